"""Ranked matches played on a cluster while its parts are killed, and the audit of what that left behind."""

import hashlib
import json
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random
from typing import NamedTuple
from uuid import uuid4

import httpx
import psycopg
import redis
from websockets.exceptions import WebSocketException

from games.records import export
from games.records.verify import verify
from tests.support.server import wait_for

FAULTS = ["web", "worker", "beat", "redis", "flush", "postgres"]
# How long a client waits for an answer before it tries the other web process.
_SILENCE = 3
_GIVES_UP_AFTER = 180


class Outcome(NamedTuple):
    matches: int
    faults: int
    acknowledged: int
    events_seen: int
    resent: int
    reconnections: int


class Client:
    """Queues, plays one match, and remembers everything that it was told. It trusts no connection."""

    def __init__(self, player, ports, seed):
        self.player, self._ports, self._rng = player, ports, Random(seed)
        self._give_up_at = time.monotonic() + _GIVES_UP_AFTER
        self.match_id, self.seat, self.events, self.acks = None, None, [], {}
        self.resent = self.connections = 0
        self._latest, self._unanswered = None, None

    def run(self):
        while self.match_id is None:
            self._despite_faults(self._ask_for_a_match)
        while self._latest is None or self._latest["status"] == "playing" or self._unanswered:
            self._despite_faults(self._play)

    def _despite_faults(self, step):
        assert time.monotonic() < self._give_up_at, f"Stuck in match {self.match_id}: {self._latest}"
        with suppress(OSError, WebSocketException, httpx.HTTPError):
            step(self._rng.choice(self._ports))
        time.sleep(0.2)

    def _ask_for_a_match(self, port):
        ticket = self.player.http.post(f"http://127.0.0.1:{port}/api/v1/pools/duel/ticket/", timeout=_SILENCE)
        self.match_id = ticket.raise_for_status().json()["match"]

    def _play(self, port):
        self.connections += 1
        with self.player.socket(
            self.match_id, len(self.events), port, open_timeout=_SILENCE, close_timeout=0.1
        ) as socket:
            if self._unanswered:
                self.resent += 1
                socket.send(json.dumps(self._unanswered))
            while self._latest is None or self._latest["status"] == "playing" or self._unanswered:
                self._hear(json.loads(socket.recv(_SILENCE)))
                if not self._unanswered and (command := self._next_command()):
                    self._unanswered = command | {"id": uuid4().hex, "seen": self._latest["seq"]}
                    socket.send(json.dumps(self._unanswered))

    def _hear(self, message):
        if message["type"] == "update":
            self.events += message["events"]
            self._latest, self.seat = message, message["view"]["seat"]
        elif message["type"] == "ack":
            self.acks[message["id"]], self._unanswered = message["seq"], None
        elif message["type"] == "refused" and message["error"]["code"] == "server_error":
            raise ConnectionError
        elif message["type"] == "refused":
            self._unanswered = None

    def _next_command(self):
        if self._latest is None or any(seq > self._latest["seq"] for seq in self.acks.values()):
            return None
        view = self._latest["view"]
        if "add_entropy" in view["table_commands"]:
            return {"type": "add_entropy", "value": self._rng.randbytes(16).hex()}
        # A lone pass is left to the workers, so that every match depends on them.
        if view["legal"] in ([], [{"type": "pass"}]):
            return None
        time.sleep(self._rng.uniform(0.05, 0.2))
        return view["legal"][0] | {"uno": True}


def run(cluster, *, faults, matches_per_fault, seed):
    rng, clients = Random(seed), []
    pool = {"options": {"target": 0, "hand_size": 4}, "turn_seconds": 120}
    cluster.backstage("update", model="ranking.Pool", where={"slug": "duel"}, values=pool)
    order = [fault for _ in range(faults) for fault in rng.sample(FAULTS, len(FAULTS))][:faults]
    players = [[cluster.player() for _ in range(2 * matches_per_fault)] for _ in order]
    for fault, wave in zip(order, players, strict=True):
        playing = [Client(player, list(cluster.web_ports.values()), rng.random()) for player in wave]
        with ThreadPoolExecutor(len(playing)) as threads:
            runs = [threads.submit(client.run) for client in playing]
            # Mostly in mid-play, but sometimes in matchmaking or rating.
            wanted = rng.randrange(12 * matches_per_fault)
            while sum(len(client.acks) for client in playing) < wanted and not all(
                run.done() for run in runs
            ):
                time.sleep(0.01)
            _inflict(cluster, fault, rng)
            for finished in runs:
                finished.result()
        clients += playing
    _audit(cluster, clients)
    return Outcome(
        matches=len({client.match_id for client in clients}),
        faults=faults,
        acknowledged=sum(len(client.acks) for client in clients),
        events_seen=sum(len(client.events) for client in clients),
        resent=sum(client.resent for client in clients),
        reconnections=sum(client.connections - 1 for client in clients),
    )


def _inflict(cluster, fault, rng):
    if fault == "flush":
        redis.from_url(cluster.parts["redis"].url).flushall()
        return
    part = cluster.parts[rng.choice(list(cluster.web_ports)) if fault == "web" else fault]
    part.kill()
    time.sleep(rng.uniform(0.2, 1.5))
    part.launch()
    part.wait_until_ready()


def _audit(cluster, clients):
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
        assert sorted(rated) == [(client.player.id, 1, 1) for client in clients]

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
