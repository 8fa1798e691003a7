import pytest

from games.matches.models import Match
from games.ranking import matchmaking, queue
from tests.support.factories import PoolFactory, dealt_match
from tests.support.ranked import match_of

STRIP = 'id="queued"'


@pytest.fixture
def pool(client, ana):
    client.force_login(ana)
    return PoolFactory(seats=3, options={"edition": "flip", "rounds": 3, "minutes": 5})


def test_practice_is_one_unrated_round_of_the_pools_game_with_no_clock(client, pool, ana):
    queue.join(pool, ana)
    table = client.post(f"/ranked/{pool.slug}/practice/").url
    match = Match.objects.get()
    assert (match.ranked, match.turn_seconds, match.seats.count()) == (False, 0, 3)
    assert (match.rules.edition, match.rules.is_for_points, match.rules.minutes) == ("flip", False, 0)
    assert STRIP in client.get(table).text
    assert STRIP in client.get(f"{table}replay/").text
    assert queue.line_of(pool).waiting == 1


def test_with_no_ticket_there_is_no_practice_and_no_strip(client, pool, ana):
    queue.join(pool, ana)
    pool.tickets.update(seen_at=pool.tickets.get().seen_at - 2 * queue.LAPSES_AFTER)
    assert client.post(f"/ranked/{pool.slug}/practice/", follow=True).request["PATH_INFO"] == "/ranked/"
    assert STRIP not in client.get(f"/m/{dealt_match([ana, None], ['R1', 'G1']).id}/").text


def test_a_table_with_people_holds_no_place(client, pool, ana, ben):
    queue.join(pool, ana)
    assert STRIP not in client.get(f"/m/{dealt_match([ana, ben], ['R1', 'G1']).id}/").text


def test_a_practice_table_leads_to_a_match_that_was_just_made_until_that_has_been_opened(client, pool, ana):
    practice = f"/m/{dealt_match([ana, None], ['R1', 'G1']).id}/"
    queue.join(pool, ana)
    matchmaking.seat_together(pool, [ana.pk], bots="normal")
    assert STRIP in client.get(practice).text
    client.get(f"/m/{match_of(pool, ana).id}/")
    assert STRIP not in client.get(practice).text


def test_the_ranked_page_says_where_people_wait_and_how_many_more_it_takes(client, pool, ben):
    assert "waiting now" not in client.get("/ranked/").text
    queue.join(pool, ben)
    cards = client.get("/ranked/", headers={"HX-Request": "true"}).text
    assert "1 waiting now" in cards
    assert "2 more players make a table." in cards
