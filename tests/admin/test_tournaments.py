import pytest

from games.engine.options import CustomCard, Rules
from games.tournaments import tasks
from games.tournaments.models import Entrant
from tests.support.news import logged_in, news_on_pages
from tests.support.tournaments import current, made, matches_of, play_round, started, table_of_results


def test_a_moderator_finds_it_and_takes_its_words_off_every_page(moderator, ana, ben):
    rules = Rules(target=0, custom_cards=(CustomCard("swap_hands", "Rude card"),))
    tournament = started([ana, ben], name="Rude cup", rules=rules)
    [match] = matches_of(tournament)
    assert "Rude cup" in moderator.get("/admin/tournaments/tournament/?q=rude").text
    page = moderator.get(f"/admin/tournaments/tournament/{tournament.pk}/change/").text
    assert (match.id in page, tournament.screen_key in page) == (True, False)

    moderator.act("erase_card_text", tournament)
    moderator.act("rename", tournament, name="Cup")
    for path in (f"/t/{tournament.pk}/", f"/m/{match.id}/", "/matches/"):
        assert "Rude" not in logged_in(ana).get(path).text
    assert any("to Cup. The reason given: “Because.”" in news for news in news_on_pages(tournament.host))


def test_stopping_it_stops_its_tables_and_tells_its_people(moderator, ana, ben):
    tournament = started([ana, ben])
    moderator.act("stop", tournament)
    tasks.sweep()
    assert (current(tournament).status, matches_of(tournament)[0].status) == ("aborted", "aborted")
    assert news_on_pages(ana)[0].startswith("A moderator stopped Friday night")
    assert "is over" in moderator.act("stop", tournament)
    assert "concerns you" in moderator.act("stop", started([ana, moderator.user]))


def test_standings_are_rebuilt_and_follow_an_annulment(moderator, ana, ben):
    tournament = started([ana, ben], rounds=1)
    play_round(tournament)
    Entrant.objects.update(points=0)
    moderator.act("rebuild_standings", tournament)
    tasks.sweep()
    assert table_of_results(tournament) == {"ana": (1, 12), "ben": (2, 0)}
    moderator.act("annul", matches_of(tournament)[0])
    tasks.sweep()
    assert table_of_results(tournament) == {"ana": (1, 0), "ben": (1, 0)}


@pytest.mark.parametrize("action", ["rename", "stop", "erase_card_text"])
def test_a_moderator_leaves_a_tournament_that_they_host_to_another(moderator, action):
    assert "concerns you" in moderator.act(action, made(moderator.user), name="Cup")
