import pytest

from games.chat.models import Report
from games.matches.lobby import seating
from tests.api.conftest import error_of
from tests.support.factories import started_match


@pytest.fixture
def match(ana, ben):
    return started_match([ana, ben], public=True)


def heard(api, user, match):
    return [
        line["text"] or line["reaction"]
        for line in api(user, f"GET matches/{match.id}/chat/").json()["results"]
    ]


def test_members_chat_and_passers_by_neither_read_nor_write(api, match, ana, ben, cy):
    route = f"POST matches/{match.id}/chat/"
    api(ana, route, {"text": " <b>hi</b>\0\n there "})
    api(ben, route, {"reaction": "wow"})
    assert error_of(api(cy, route, {"text": "psst"})) == (403, "not_seated")
    assert heard(api, cy, match) == heard(api, None, match) == []
    seating.admit(match, cy)
    assert heard(api, cy, match) == ["wow", "<b>hi</b> there"]


@pytest.mark.parametrize("body", [{}, {"text": "  "}, {"text": "x" * 301}, {"reaction": "rude"}])
def test_a_bad_message_is_refused(api, match, ana, body):
    assert error_of(api(ana, f"POST matches/{match.id}/chat/", body)) == (400, "invalid")


@pytest.mark.parametrize("whole_site", [True, False])
def test_a_table_or_the_whole_site_can_be_reactions_only(api, ana, ben, settings, whole_site):
    settings.REACTIONS_ONLY = whole_site
    match = started_match([ana, ben], reactions_only=not whole_site)
    assert error_of(api(ana, f"POST matches/{match.id}/chat/", {"text": "hi"})) == (403, "reactions_only")
    api(ana, f"POST matches/{match.id}/chat/", {"reaction": "hello"})
    assert heard(api, ben, match) == ["hello"]


def test_a_block_hides_someones_messages_until_it_is_lifted(api, match, ana, ben):
    api(ben, f"POST matches/{match.id}/chat/", {"text": "hi"})
    api(ana, "PUT me/blocks/ben/")
    assert (heard(api, ana, match), heard(api, ben, match)) == ([], ["hi"])
    api(ana, "DELETE me/blocks/ben/")
    assert heard(api, ana, match) == ["hi"]


def test_only_someone_at_the_table_can_be_reported(api, match, ana, ben, cy):
    route = f"POST matches/{match.id}/reports/"
    assert error_of(api(ana, route, {"username": "cy"})) == (400, "invalid")
    api(ana, route, {"username": "ben", "reason": "rude"})
    assert list(Report.objects.values_list("reporter", "reported", "reason")) == [(ana.pk, ben.pk, "rude")]
