import pytest
from django.template import Context, Template
from django.utils import translation

from games.notifications import wording
from games.notifications.models import Kind, Notice
from tests.support.factories import GuestFactory, started_match


@pytest.mark.parametrize(
    ("language", "name", "written"),
    [("en", "Ben", "Ben"), ("en", "ليلى", "\u2068ليلى\u2069"), ("he", "Ben", "\u2068Ben\u2069")],
)
def test_a_notice_isolates_a_name_wherever_anything_runs_right_to_left(ana, language, name, written):
    notice = Notice(player=ana, kind=Kind.STARTED, match=started_match([ana, GuestFactory(nickname=name)]))
    with translation.override(language):
        assert wording.headline(notice) == f"Your match against {written} has started"


def test_an_isolated_name_stays_text():
    page = Template("{% load bidi %}{{ name|bdi }} {{ names|bdi_list }} {{ name|isolated }}")
    shown = page.render(Context({"name": "<i>", "names": ["<i>", "Bo"]}))
    assert shown == "<bdi>&lt;i&gt;</bdi> <bdi>&lt;i&gt;</bdi>, <bdi>Bo</bdi> &lt;i&gt;"
