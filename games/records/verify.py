"""Checking an exported match by playing it again from its seed."""

import re
from collections.abc import Sequence
from itertools import takewhile

import msgspec

from games.engine import events as ev
from games.engine.evolve import fold
from games.engine.options import conflicts
from games.engine.refusals import Refusal
from games.engine.shuffle import hash_seed
from games.engine.state import State
from games.records import causes
from games.records.entries import Entry, Stamp
from games.records.export import Export

_SHOWN_CHARACTERS = 60


class FaultError(ValueError):
    def __init__(self, seq: int, reason: str) -> None:
        super().__init__(f"Fault at seq {seq}: {reason}")
        self.seq = seq


def verify(export: Export) -> list[Entry]:
    """Return the log if every shuffle and move is sound, or raise the first ``FaultError``."""
    entries, unreadable = _read_entries(export)
    try:
        _play_again([entry.event for entry in entries], export)
    except FaultError as fault:
        raise (unreadable if unreadable and unreadable.seq <= fault.seq else fault) from None
    if unreadable:
        raise unreadable
    if export.seq != len(entries):
        raise FaultError(
            len(entries), f"the log ends here, but the file says that it has {export.seq} events."
        )
    return entries


def _read_entries(export: Export) -> tuple[list[Entry], FaultError | None]:
    """The entries up to the first that is out of place or no event, and what is wrong with that one."""
    entries: list[Entry] = []
    for seq, fields in enumerate(export.events, start=1):
        try:
            stamp, event = msgspec.convert(fields, Stamp), msgspec.convert(fields, ev.Event)
        except msgspec.ValidationError as problem:
            return entries, FaultError(
                seq, f"this is not a valid event ({' '.join(str(problem).split()):.200})."
            )
        if stamp.seq != seq:
            return entries, FaultError(
                seq, f"event {stamp.seq} stands here; one was dropped, added or moved."
            )
        entries.append(Entry(seq, stamp.at, event))
    return entries, None


def _play_again(events: Sequence[ev.Event], export: Export) -> None:
    state, done = _start(events, export), 1
    while done < len(events):
        decided = _next_command(state, events, done)
        state, done = fold(decided, state), done + len(decided)
    if not state.is_over:
        raise FaultError(done + 1, "the log stops before the match has ended.")


def _start(events: Sequence[ev.Event], export: Export) -> State:
    if not events or not isinstance(first := events[0], ev.MatchStarted):
        raise FaultError(1, "the log does not begin with match_started.")
    if not re.fullmatch("[0-9a-f]{64}", first.seed) or hash_seed(first.seed) != first.seed_hash:
        raise FaultError(1, "the seed does not match the hash that was published at the start.")
    for conflict in conflicts(first.rules, first.seats, first.pace):
        raise FaultError(1, f"these rules cannot be played. {conflict.reason()}")
    bots = tuple(number for number, seat in enumerate(export.seats) if seat.kind == "bot")
    described = (len(export.seats), bots, len(export.card_texts))
    if described != (first.seats, first.bots, len(first.rules.custom_cards)):
        raise FaultError(1, "the file's seats or card texts are not those of this match.")
    return fold([first])


def _next_command(state: State, events: Sequence[ev.Event], done: int) -> list[ev.Event]:
    """The events of the one command that explains what the log says next."""
    upcoming = events[done : done + causes.LOOKAHEAD]
    hinted = [list(causes.decisions(state, event)) for event in upcoming]
    accepted = [decision for decisions in hinted for decision in decisions if isinstance(decision, list)]

    def agreed(decided: list[ev.Event]) -> int:
        pairs = zip(decided, events[done : done + len(decided)], strict=False)
        return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))

    best = max(accepted, key=lambda decided: (agreed(decided) == len(decided), agreed(decided)), default=[])
    sound = agreed(best)
    if best and sound == len(best):
        return best

    # No command fits. Blame the first event that none explains, but never one that only leads up to a move.
    own = causes.preamble(state, upcoming)
    at = done + max(sound, own)
    if at == len(events):
        raise FaultError(at + 1, "the log stops in the middle of a move.")
    if sound > own or (sound == own and any(decision is best for decision in hinted[own])):
        raise FaultError(at + 1, _difference(best[sound], events[at]))
    refusal = next((f" ({decision})" for decision in hinted[own] if isinstance(decision, Refusal)), "")
    raise FaultError(at + 1, f"the rules do not allow {_name(events[at])} here{refusal}.")


def _difference(expected: ev.Event, found: ev.Event) -> str:
    if type(expected) is not type(found):
        return f"{_name(expected)} should come here, not {_name(found)}."
    field = next(
        name for name in expected.__struct_fields__ if getattr(expected, name) != getattr(found, name)
    )
    should, does = (msgspec.json.encode(getattr(event, field)).decode() for event in (expected, found))
    if max(len(should), len(does)) > _SHOWN_CHARACTERS:
        return f"`{field}` of {_name(found)} is not what the seed and the rules give."
    return f"`{field}` of {_name(found)} should be {should}, not {does}."


def _name(event: ev.Event) -> str:
    return str(event.__struct_config__.tag)
