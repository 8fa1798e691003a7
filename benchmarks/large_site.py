"""Queues, ratings pages and the admin, with 100,000 players and a million results and events."""

import tempfile
from collections import Counter
from pathlib import Path
from random import Random

import httpx

from benchmarks.measuring import insert, milliseconds, report, report_pages, use_database_of
from tests.support.server import Server, wait_for

PLAYERS = 100_000
RESULTS = 1_000_000
# Player 1 is the busiest, with this many.
BUSIEST_PLAYERS_RESULTS = 5000
TICKETS = 2000
ADMIN_PAGES = [
    "",
    "matches/match/",
    "matches/match/?status__exact=finished",
    "matches/match/?q=p2",
    f"matches/match/{1:014}/events/",
    "accounts/user/?q=p123",
    "ranking/rating/",
]


def seed() -> None:
    from accounts.models import User
    from games.matches.models import Event, Match, Seat
    from games.ranking import careers
    from games.ranking.counting import Counts
    from games.ranking.models import Ledger, Pairing, Performance, Rating, RatingChange, Result

    rng, every = Random(0), RESULTS // BUSIEST_PLAYERS_RESULTS
    pairs = [rng.sample(range(2, PLAYERS + 1), 2) for _ in range(RESULTS)]
    for pair in pairs[::every]:
        pair[rng.randrange(2)] = 1
    ids = [(order, f"{order:014}") for order in range(1, RESULTS + 1)]
    seats = [(*ids[index], seat, pair[seat]) for index, pair in enumerate(pairs) for seat in (0, 1)]
    played = Counter(player for *_, player in seats)
    long_ago = "2020-01-01T00:00Z"

    insert(User, "id username name_key search_key", ((n, *[f"p{n}"] * 3) for n in range(1, PLAYERS + 1)))
    finished = {"status": "finished", "seq": 1, "ranked": True, "public": True}
    insert(Match, "id", ((match,) for _, match in ids), **finished)
    insert(Seat, "match_id number place player_id", ((m, seat, seat + 1, who) for _, m, seat, who in seats))
    insert(
        Event,
        "match_id",
        ((match,) for _, match in ids),
        seq=1,
        at=long_ago,
        format=1,
        type="passed",
        data={"seat": 0},
    )
    insert(Pairing, "match_id", ((match,) for _, match in ids), pool_id=1, at=long_ago)
    insert(Result, "id order match_id", ((order, order, match) for order, match in ids), places=[1, 2])
    insert(
        Performance,
        "result_id order player_id place wins",
        ((order, order, who, seat + 1, 1 - seat) for order, _, seat, who in seats),
        company="ranked",
        **dict.fromkeys(Counts.__struct_fields__, 1),
    )
    ratings = ((who, who, rng.gauss(1500, 150), count) for who, count in played.items())
    insert(Rating, "id player_id mu matches", ratings, pool_id=1)
    changes = ((who, order, seat, rng.gauss(1500, 150)) for order, _, seat, who in seats)
    insert(RatingChange, "rating_id result_id seat mu", changes, mu_before=1500, sigma=100)
    careers.recount(User.objects.all())
    Ledger.objects.create(pk=1, results=RESULTS)


def measure_grouping() -> None:
    from games.ranking import matchmaking
    from games.ranking.models import Pool, Ticket

    pool = Pool.objects.get(slug="duel")
    insert(Ticket, "player_id", ((player,) for player in range(1, TICKETS + 1)), pool=pool)
    report(
        f"Grouping {TICKETS} tickets", [milliseconds(lambda: matchmaking.tables_for(pool)) for _ in range(20)]
    )
    Ticket.objects.all().delete()


def measure_seating(server: Server) -> None:
    def seat_two() -> None:
        for player in (players := [server.player(), server.player()]):
            player.http.post("pools/duel/ticket/").raise_for_status()
        times.append(
            milliseconds(lambda: wait_for(lambda: players[0].http.get("pools/duel/ticket/").json()["match"]))
        )

    times: list[float] = []
    for _ in range(20):
        seat_two()
    report("From the second ticket to the match", times)


def measure_pages(server: Server) -> None:
    from django.test import Client

    from games.ranking.models import Rating

    # The last on the ladder, whose own place takes the longest to count.
    viewer = Rating.objects.earliest("mu").player
    viewer.is_staff = viewer.is_superuser = True
    viewer.save()
    (browser := Client()).force_login(viewer)
    client = httpx.Client(base_url=server.url, cookies={"sessionid": browser.cookies["sessionid"].value})
    anyone = Random(1).sample(range(2, PLAYERS), 100)
    for path in ("/leaderboards/duel/", "/players/p2/"):
        client.get(path)
    report_pages("Leaderboard, top", client, ["/leaderboards/duel/"] * 100)
    report_pages("Leaderboard, any page", client, [f"/leaderboards/duel/?after={place}" for place in anyone])
    report_pages("Profile", client, [f"/players/p{player}/" for player in anyone])
    report_pages(f"Profile with {BUSIEST_PLAYERS_RESULTS} matches", client, ["/players/p1/"] * 100)
    report_pages("Search for a name", client, [f"/api/v1/players/?search={player}" for player in anyone])
    report_pages("Search that fits everyone", client, ["/api/v1/players/?search=p"] * 20)
    for page in ADMIN_PAGES:
        report_pages(f"/admin/{page}", client, [f"/admin/{page}"] * 20)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder))
        use_database_of(server)
        seed()
        measure_grouping()
        with server:
            measure_pages(server)
            measure_seating(server)


if __name__ == "__main__":
    main()
