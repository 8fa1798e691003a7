"""What must hold wherever links lead, for a visitor, a guest and an account."""

import html
import re

import pytest

from accounts.models import SiteSettings
from tests.support.clubs import club_of
from tests.support.factories import GuestFactory, UserFactory, dealt_match, waiting_match
from tests.support.tournaments import made, play_round, started

VISITORS = {"nobody": lambda: None, "guest": GuestFactory, "account": UserFactory}


@pytest.fixture(params=VISITORS)
def crawl(request, client, ana, settings):
    settings.EMAIL_IS_SET_UP = True
    waiting = ["/", "/tv/", f"/join/{waiting_match(ana).code}/", "/accounts/password/reset/"]
    club_of(ana)
    play_round(tournament := started([ana, UserFactory()], public=True, rounds=1))
    waiting += [f"/t/screen/{tournament.screen_key}/", f"/t/{made(ana).pk}/"]
    if player := VISITORS[request.param]():
        client.force_login(player)
        club_of(ana, player, private=True)
        waiting.append(f"/m/{dealt_match([player, ana], ['R1', 'G1']).id}/")

    def pages():
        found = {}
        while waiting:
            if (path := waiting.pop()) not in found:
                found[path] = client.get(path, follow=True, HTTP_ACCEPT="text/html,*/*")
                links = re.findall(r'<a [^>]*href="(/[^"?#]*)', found[path].text)
                waiting.extend(map(html.unescape, links))
        assert len(found) > 10
        return found

    return pages


@pytest.mark.slow
def test_with_sign_up_closed_no_page_leads_to_it(crawl):
    SiteSettings.objects.create(signup_open=False)
    assert [path for path, page in crawl().items() if re.search("/signup/|[Ss]ign up", page.text)] == []


@pytest.mark.slow
def test_no_page_is_kept_for_the_back_button(crawl):
    assert [path for path, page in crawl().items() if "no-store" not in page["Cache-Control"]] == []


def test_an_answer_of_the_api_is_not_kept_if_it_was_opened_in_a_tab(client, ana):
    client.force_login(ana)
    assert "no-store" in client.get("/api/v1/me/", HTTP_ACCEPT="text/html,*/*")["Cache-Control"]
