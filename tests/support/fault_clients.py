"""The players of the fault run. They trust no connection, and remember everything that they were told."""

import json
import time
from random import Random
from uuid import uuid4

import httpx
from websockets.exceptions import InvalidStatus, WebSocketException

from games.engine.editions import EDITIONS

# How long a client waits for an answer before it tries the other web process.
_SILENCE = 3
# Longer to be let in, since giving up on a busy site only adds to its work.
_KNOCKING = 15
_GIVES_UP_AFTER = 180
_MOST_EVENTS = 10_000


def short_match(rng):
    return {"edition": rng.choice(list(EDITIONS)), "target": 0, "hand_size": 4}


class Client:
    """Queues, and plays one ranked match, unless it is given a match."""

    def __init__(self, player, ports, seed, match_id=None):
        self.player, self._ports, self._rng = player, ports, Random(seed)
        self._give_up_at = time.monotonic() + _GIVES_UP_AFTER
        self.match_id, self.seat, self.events, self.acks = match_id, None, [], {}
        self.resent = self.connections = self.turned_away = 0
        self._latest, self._unanswered = None, None

    def run(self):
        while self.match_id is None:
            self._despite_faults(self._ask_for_a_match)
            time.sleep(0.2)
        self._despite_faults(self._play)

    @property
    def view(self):
        return self._latest["view"]

    def _despite_faults(self, step):
        while True:
            assert time.monotonic() < self._give_up_at, f"Stuck in match {self.match_id}: {self._latest}"
            wait = 0.2
            try:
                return step(self._rng.choice(self._ports))
            except (httpx.HTTPStatusError, InvalidStatus) as refusal:
                if refusal.response.status_code == 503 and "Retry-After" in refusal.response.headers:
                    self.turned_away += 1
                    wait = float(refusal.response.headers["Retry-After"])
            except (OSError, WebSocketException, httpx.HTTPError):
                pass
            time.sleep(wait)

    def _call(self, method, port, route, **body):
        address = f"http://127.0.0.1:{port}/api/v1/{route}"
        return self.player.http.request(method, address, timeout=_KNOCKING, **body).raise_for_status().json()

    def _ask_for_a_match(self, port):
        self.match_id = self._call("POST", port, "pools/duel/ticket/")["match"]

    def _play(self, port):
        self.connections += 1
        with self.player.socket(
            self.match_id, len(self.events), port, open_timeout=_KNOCKING, close_timeout=0.1
        ) as socket:
            if self._unanswered:
                self.resent += 1
                socket.send(json.dumps(self._unanswered))
            while self._latest is None or self._latest["status"] == "playing" or self._unanswered:
                self._hear(json.loads(socket.recv(_SILENCE)))
                assert len(self.events) < _MOST_EVENTS, f"Match {self.match_id} does not end."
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
        view = self.view
        if "add_entropy" in view["table_commands"]:
            return {"type": "add_entropy", "value": self._rng.randbytes(16).hex()}
        # A lone pass is left to the workers, so that every match depends on them.
        if view["legal"] in ([], [{"type": "pass"}]):
            return None
        time.sleep(self._rng.uniform(0.05, 0.2))
        # Two who always made the first legal move could pass the same cards round for ever.
        plays = [move for move in view["legal"] if "card" in move]
        return self._rng.choice(plays or view["legal"][:1]) | {"uno": True}


class Newcomer(Client):
    """Plays three bots instead of queueing."""

    def run_after(self, seconds):
        time.sleep(seconds)
        self.run()

    def clients_for_lost_matches(self):
        """A request whose answer was lost may have made a match too, which waits for its player."""
        self._give_up_at = time.monotonic() + _GIVES_UP_AFTER
        playing = self._despite_faults(
            lambda port: self._call("GET", port, "me/matches/?status=playing")["results"]
        )
        return [Newcomer(self.player, self._ports, self._rng.random(), match["id"]) for match in playing]

    def _ask_for_a_match(self, port):
        table = {"opponents": [{"bot": "normal"}] * 3, "rules": short_match(self._rng)}
        self.match_id = self._call("POST", port, "matches/", json=table)["id"]


class Entrant(Client):
    """Follows a tournament to its end. ``rounds`` has a client for each table at which it was seated."""

    def __init__(self, player, ports, seed, route):
        super().__init__(player, ports, seed)
        self.route, self.rounds = route, []

    def run(self):
        while (now := self._despite_faults(self._look))["status"] == "playing":
            if now["my_match"] not in [None, *(client.match_id for client in self.rounds)]:
                self.rounds.append(Client(self.player, self._ports, self._rng.random(), now["my_match"]))
                self.rounds[-1].run()
                self._give_up_at = time.monotonic() + _GIVES_UP_AFTER
            time.sleep(0.2)

    def _look(self, port):
        return self._call("GET", port, self.route)
