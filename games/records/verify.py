"""Checking an exported match by playing it again from its seed."""

import re
from collections.abc import Sequence
from itertools import islice, takewhile

import msgspec

from games.engine import events as ev
from games.engine.evolve import fold
from games.engine.options import conflicts
from games.engine.positions import ImpossibleStartError
from games.engine.refusals import Refusal
from games.engine.shuffle import hash_seed
from games.engine.state import State
from games.engine.taking_up import require_playable
from games.records import causes
from games.records.entries import Entry, Stamp
from games.records.export import Export

_SHOWN_CHARACTERS = 60


class FaultError(ValueError):
    def __init__(self, seq: int, reason: str) -> None:
        super().__init__(f"Fault at seq {seq}: {reason}")
        self.seq = seq


class _Read(msgspec.Struct):
    """In a struct, msgspec works out the union of event types once rather than for every event."""

    stamp: Stamp
    event: ev.Event


class _Log:
    """Events are read only as play reaches them, so a file costs what is sound of it and no more."""

    def __init__(self, export: Export) -> None:
        self._unread = iter(export.events)
        self.entries: list[Entry] = []
        # The log ends at the first event that is out of place or no event.
        self.unreadable: FaultError | None = None

    def events(self, after: int, count: int) -> list[ev.Event]:
        """As many of them as there are."""
        for fields in islice(self._unread, max(0, after + count - len(self.entries))):
            if fault := self._add(fields):
                self.unreadable, self._unread = fault, iter(())
                break
        return [entry.event for entry in self.entries[after : after + count]]

    def _add(self, fields: object) -> FaultError | None:
        seq = len(self.entries) + 1
        try:
            read = msgspec.convert({"stamp": fields, "event": fields}, _Read)
        except msgspec.ValidationError as problem:
            reason = re.sub(r"\$\.(stamp|event)", "$", " ".join(str(problem).split()))
            return FaultError(seq, f"this is not a valid event ({reason:.200}).")
        if read.stamp.seq != seq:
            return FaultError(seq, f"event {read.stamp.seq} stands here; one was dropped, added or moved.")
        self.entries.append(Entry(seq, read.stamp.at, read.event))
        return None


def verify(export: Export) -> list[Entry]:
    """Return the log if every shuffle and move is sound, or raise the first ``FaultError``."""
    log = _Log(export)
    try:
        _play_again(log, export)
    except FaultError as fault:
        raise (log.unreadable if log.unreadable and log.unreadable.seq <= fault.seq else fault) from None
    if log.unreadable:
        raise log.unreadable
    if export.seq != len(log.entries):
        raise FaultError(
            len(log.entries), f"the log ends here, but the file says that it has {export.seq} events."
        )
    return log.entries


def _play_again(log: _Log, export: Export) -> None:
    state, done = _start(log.events(0, 1), export), 1
    if (second := log.events(1, 1)) and isinstance(second[0], ev.PositionSet):
        state, done = _take_up(state, second[0]), 2
    while log.events(done, 1):
        decided = _next_command(state, log, done)
        state, done = fold(decided, state), done + len(decided)
    if not state.is_over:
        raise FaultError(done + 1, "the log stops before the match has ended.")
    _require_holders_fit(log.entries, export)


def _require_holders_fit(entries: Sequence[Entry], export: Export) -> None:
    """Each handover ends one of the former holders' turns at a seat, and is to whoever is named next."""
    later = list(export.former_holders)
    for entry in entries:
        if isinstance(event := entry.event, ev.SeatChangedHands):
            former = later.pop(0) if later else None
            newcomer = next((each for each in later if each.seat == event.seat), export.seats[event.seat])
            described = former and (former.seat, former.until, newcomer.kind == "bot")
            if described != (event.seat, entry.seq, event.bot):
                raise FaultError(entry.seq, "the file's former holders are not those of this match.")
    if later:
        raise FaultError(len(entries), "the file names a former holder whose seat never changed hands.")


def _start(events: Sequence[ev.Event], export: Export) -> State:
    if not events or not isinstance(first := events[0], ev.MatchStarted):
        raise FaultError(1, "the log does not begin with match_started.")
    if not re.fullmatch("[0-9a-f]{64}", first.seed) or hash_seed(first.seed) != first.seed_hash:
        raise FaultError(1, "the seed does not match the hash that was published at the start.")
    for conflict in conflicts(first.rules, first.seats, first.pace):
        raise FaultError(1, f"these rules cannot be played. {conflict.reason()}")
    first_holders = dict(enumerate(export.seats)) | {each.seat: each for each in export.former_holders[::-1]}
    bots = tuple(number for number, holder in first_holders.items() if holder.kind == "bot")
    described = (len(export.seats), bots, len(export.card_texts))
    if described != (first.seats, first.bots, len(first.rules.custom_cards)):
        raise FaultError(1, "the file's seats or card texts are not those of this match.")
    return fold([first])


def _take_up(state: State, position: ev.PositionSet) -> State:
    """No seed accounts for it, so all that can be asked is whether it could be."""
    try:
        require_playable(state, position)
    except ImpossibleStartError as problem:
        raise FaultError(2, f"this position cannot be played. {problem!s:.200}") from None
    return fold([position], state)


def _next_command(state: State, log: _Log, done: int) -> list[ev.Event]:
    """The events of the one command that explains what the log says next."""
    upcoming = log.events(done, causes.LOOKAHEAD)
    hinted = [list(causes.decisions(state, event)) for event in upcoming]
    accepted = [decision for decisions in hinted for decision in decisions if isinstance(decision, list)]

    def agreed(decided: list[ev.Event]) -> int:
        pairs = zip(decided, log.events(done, len(decided)), strict=False)
        return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))

    best = max(accepted, key=lambda decided: (agreed(decided) == len(decided), agreed(decided)), default=[])
    sound = agreed(best)
    if best and sound == len(best):
        return best

    # No command fits. Blame the first event that none explains, but never one that only leads up to a move.
    own = causes.preamble(state, upcoming)
    at = done + max(sound, own)
    if not (rest := log.events(at, 1)):
        raise FaultError(at + 1, "the log stops in the middle of a move.")
    if sound > own or (sound == own and any(decision is best for decision in hinted[own])):
        raise FaultError(at + 1, _difference(best[sound], rest[0]))
    refusal = next((f" ({decision})" for decision in hinted[own] if isinstance(decision, Refusal)), "")
    raise FaultError(at + 1, f"the rules do not allow {_name(rest[0])} here{refusal}.")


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
