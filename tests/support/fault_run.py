"""Matches played on a cluster while its parts are killed, and the audit of what that left behind."""

import hashlib
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle
from random import Random
from typing import NamedTuple

import psycopg
import redis

from games.records import export
from games.records.verify import verify
from tests.support.fault_clients import Client, Entrant, Newcomer, short_match
from tests.support.server import wait_for

FAULTS = ["web", "worker", "beat", "redis", "flush", "postgres"]
_RUSH_SECONDS = 3
_ROUNDS = 2


class Outcome(NamedTuple):
    matches: int
    ranked: int
    against_bots: int
    editions: int
    tournaments: int
    faults: int
    acknowledged: int
    events_seen: int
    resent: int
    reconnections: int
    turned_away: int


def run(cluster, *, faults, matches_per_fault, people_per_rush, people_per_tournament, seed):
    """Ranked matches are under way at every fault, and in turn a tournament or a rush."""
    rng, ports = Random(seed), list(cluster.web_ports.values())
    clients, all_ranked, all_entrants = [], [], []
    order = [fault for _ in range(faults) for fault in rng.sample(FAULTS, len(FAULTS))][:faults]
    players = [[cluster.player() for _ in range(2 * matches_per_fault)] for _ in order]
    crowd = [cluster.player() for _ in range(people_per_rush)]
    field = [cluster.player() for _ in range(people_per_tournament)]
    for fault, wave, rush in zip(order, players, cycle([[], crowd])):
        pool = {"options": short_match(rng), "turn_seconds": 120}
        cluster.backstage("update", model="ranking.Pool", where={"slug": "duel"}, values=pool)
        ranked = [Client(player, ports, rng.random()) for player in wave]
        newcomers = [Newcomer(player, ports, rng.random()) for player in rush]
        entrants = [] if rush else _start_tournament(field, ports, rng)
        clients += _play_through(cluster, fault, ranked, newcomers, entrants, rng)
        all_ranked += ranked
        all_entrants += entrants
    _audit(cluster, clients, all_ranked)
    for entrant in all_entrants:
        _audit_standing(entrant)
    return Outcome(
        matches=len({client.match_id for client in clients}),
        ranked=len({client.match_id for client in all_ranked}),
        against_bots=sum(isinstance(client, Newcomer) for client in clients),
        editions=len({client.view["rules"]["edition"] for client in clients}),
        tournaments=len({entrant.route for entrant in all_entrants}),
        faults=faults,
        acknowledged=sum(len(client.acks) for client in clients),
        events_seen=sum(len(client.events) for client in clients),
        resent=sum(client.resent for client in clients),
        reconnections=sum(client.connections - 1 for client in clients),
        turned_away=sum(client.turned_away for client in clients),
    )


def _start_tournament(players, ports, rng):
    plan = {
        "name": "Cup",
        "rules": short_match(rng),
        "rounds": _ROUNDS,
        "break_seconds": 1,
        "turn_seconds": 120,
    }
    host = players[0]
    route = f"tournaments/{host.http.post('tournaments/', json=plan).raise_for_status().json()['id']}/"
    for player in players:
        player.http.post(f"{route}join/").raise_for_status()
    host.http.post(f"{route}start/").raise_for_status()
    return [Entrant(player, ports, rng.random(), route) for player in players]


def _play_through(cluster, fault, ranked, newcomers, entrants, rng):
    """Return a client for each seat that was played."""
    with ThreadPoolExecutor(len(ranked + newcomers + entrants)) as threads:
        runs = [threads.submit(client.run) for client in ranked + entrants]
        # Mostly in mid-play, but sometimes in matchmaking or rating.
        wanted = rng.randrange(6 * len(ranked))
        while sum(len(client.acks) for client in ranked) < wanted and not all(run.done() for run in runs):
            time.sleep(0.01)
        if newcomers:
            runs += [threads.submit(client.run_after, rng.uniform(0, _RUSH_SECONDS)) for client in newcomers]
            time.sleep(rng.uniform(0.2, 1) * _RUSH_SECONDS)
        _inflict(cluster, fault, rng)
        for finished in runs:
            finished.result()
        latecomers = [client for newcomer in newcomers for client in newcomer.clients_for_lost_matches()]
        list(threads.map(Client.run, latecomers))
    return ranked + newcomers + latecomers + [client for entrant in entrants for client in entrant.rounds]


def _inflict(cluster, fault, rng):
    if fault == "flush":
        redis.from_url(cluster.parts["redis"].url).flushall()
        return
    part = cluster.parts[rng.choice(list(cluster.web_ports)) if fault == "web" else fault]
    part.kill()
    time.sleep(rng.uniform(0.2, 1.5))
    part.launch()
    part.wait_until_ready()


def _audit_standing(entrant):
    """They sat at one table in each round, and have the points for their places there."""
    tournament = entrant.player.http.get(entrant.route).json()
    assert (tournament["status"], tournament["ending"], len(entrant.rounds)) == ("finished", None, _ROUNDS)
    [standing] = [line for line in tournament["standings"] if line["username"] == entrant.player.name]
    for points, client in zip(standing["rounds"], entrant.rounds, strict=True):
        others = list(client.view["places"])
        mine = others.pop(client.seat)
        assert points == 12 * sum((mine < other) + (mine == other) / 2 for other in others) / len(others)


def _audit(cluster, clients, ranked):
    with psycopg.connect(cluster.parts["postgres"].url, autocommit=True) as database:

        def rows(query, *values):
            return database.execute(query, values).fetchall()

        match_ids = {client.match_id for client in clients}
        assert set(rows("SELECT id, status FROM matches_match")) == {(one, "finished") for one in match_ids}
        wait_for(lambda: not rows('SELECT 1 FROM ranking_result WHERE "order" IS NULL'), "the ratings")
        rated = rows(
            "SELECT player_id, matches, count(*) FROM ranking_rating rating "
            "JOIN ranking_ratingchange ON rating_id = rating.id GROUP BY rating.id"
        )
        assert sorted(rated) == [(client.player.id, 1, 1) for client in ranked]

        for client in clients:
            log = client.player.events(client.match_id)
            assert client.events == log
            assert len(
                verify(export.read(client.player.http.get(f"matches/{client.match_id}/export/").content))
            ) == len(log)
            for command_id, seq in client.acks.items():
                key = hashlib.sha256(f"{client.seat}:{command_id}".encode()).hexdigest()[:32]
                assert rows(
                    "SELECT seq FROM matches_event WHERE match_id = %s AND command_key = %s",
                    client.match_id,
                    key,
                ) == [(seq,)]
        # Nor was anything stored that was never acknowledged, since every command was sent until answered.
        acknowledged = sum(len(client.acks) for client in clients)
        assert rows("SELECT count(*) FROM matches_event WHERE command_key <> ''") == [(acknowledged,)]
    assert [name for name, part in cluster.parts.items() if part.process.poll() is not None] == []
