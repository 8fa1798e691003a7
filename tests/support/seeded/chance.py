"""Every draw starts afresh from one seed, so none depends on the process or on what it did before."""

import hashlib
import os
from pkgutil import resolve_name
from random import Random
from types import SimpleNamespace
from unittest.mock import patch

from games.engine.commands import AddEntropy, Deal
from games.matches.clock.deadlines import MoveFor

SEED = hashlib.sha256(os.environ.get("TEST_SEED", "0").encode()).hexdigest()
_ENTROPY = AddEntropy("00" * 16)


def fix():
    secrets = SimpleNamespace(token_hex=lambda size: SEED)
    for target, fixed in {
        "games.matches.log.writer.secrets": secrets,
        "games.matches.practice.starting.secrets": secrets,
        "games.matches.clock.deadlines.chance": _by_the_cards,
        "games.matches.clock.bot_turns.chance": _by_the_cards,
        "games.ranking.matchmaking.shuffle": lambda seats: Random(SEED).shuffle(seats),
        "games.puzzles.run.Random": lambda player: Random(SEED),
        "accounts.faces.random": SimpleNamespace(choice=lambda faces: Random(SEED).choice(faces)),
    }.items():
        patch(target, fixed).start()
    wrap("games.tournaments.seating.seat", lambda seat, field, size, _id: seat(field, size, SEED))
    wrap("games.matches.log.writer.decide", _with_fixed_entropy)
    wrap("games.matches.clock.deadlines._waits", _with_entropy_for_latecomers)


def wrap(target, wrapper):
    """``wrapper`` is called instead of that function, with the function as its first argument."""
    real = resolve_name(target)
    patch(target, lambda *arguments: wrapper(real, *arguments)).start()


def _by_the_cards(head, purpose):
    """The real one goes by the time of the last move."""
    return Random(f"{head.state.seed}:{head.state.turn}:{head.state.hands}:{purpose}")


def _with_fixed_entropy(decide, state, seat, command):
    return decide(state, seat, _ENTROPY if isinstance(command, AddEntropy) else command)


def _with_entropy_for_latecomers(waits, head, *circumstances):
    """Or the deal would depend on whose page had loaded in time."""
    state = head.state
    late = [seat for seat in state.seats if not (state.round or state.entropy[seat] or seat in state.bots)]
    for seconds, action in waits(head, *circumstances):
        yield seconds, MoveFor(late[0], _ENTROPY) if late and isinstance(action, Deal) else action
