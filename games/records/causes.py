"""Working back from events to the commands that could have caused them."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

import msgspec

from games.engine import commands as cmd
from games.engine import events as ev
from games.engine.automatic import AutoMoves, automatic_move
from games.engine.cards import shown
from games.engine.decide import Decision, decide, decide_for_server
from games.engine.options import Pace
from games.engine.state import State
from games.engine.table.absence import is_away

# A move's own event can come after `player_returned`, and `uno_window_closed` or a jumper's `turn_began`.
LOOKAHEAD = 3

_SERVER_COMMANDS: dict[type, type[cmd.ServerCommand]] = {
    ev.RoundDealt: cmd.Deal,
    ev.UnoGraceEnded: cmd.AdvanceWindow,
    ev.UnoWindowClosed: cmd.AdvanceWindow,
    ev.TimedOut: cmd.TimeOut,
    ev.TimeCalled: cmd.CallTime,
    ev.StandInSeated: cmd.SeatStandIn,
    ev.SeatChangedHands: cmd.HandOver,
    ev.MatchResumed: cmd.EndPause,
    ev.ClockExtended: cmd.ExtendClock,
    ev.MatchAborted: cmd.Abort,
    ev.ResultAnnulled: cmd.Annul,
}
_SEAT_COMMANDS: dict[type, str] = {
    ev.CardPlayed: "play",
    ev.CardsDrawn: "draw",
    ev.PileShuffled: "draw",
    ev.LauncherPressed: "draw",
    ev.RowMatched: "match",
    ev.CardPlaced: "place",
    ev.Passed: "pass",
    ev.Challenged: "challenge",
    ev.ColorChosen: "choose_color",
    ev.UnoCalled: "call_uno",
    ev.UnoCaught: "catch",
    ev.EntropyAdded: "add_entropy",
    ev.Forfeited: "resign",
    ev.PlayerReturned: "take_seat",
    ev.MatchPaused: "pause",
    ev.MatchResumed: "resume",
}


def preamble(state: State, upcoming: Sequence[ev.Event]) -> int:
    """How many of the next events could rightly come before a move's own."""
    returns = [ev.PlayerReturned(seat) for seat in state.seats if is_away(state, seat)]
    count = int(upcoming[0] in returns)
    if state.window and state.pace == Pace.DAILY:
        count += ev.UnoWindowClosed(state.window.seat) in upcoming[count : count + 1]
    return count


def decisions(state: State, event: ev.Event) -> Iterator[Decision]:
    """What the rules make of each command that ``event`` hints at."""
    seat = getattr(event, "seat", state.turn)
    if kind := _SERVER_COMMANDS.get(type(event)):
        yield decide_for_server(state, kind(*(getattr(event, name) for name in kind.__struct_fields__)))
    if seat is None or seat not in state.seats:
        return
    for command in _seat_commands(event):
        if seat not in state.bots:
            yield decide(state, seat, command)
        if _server_may_make(state, seat, command):
            yield decide(state, seat, command, own=False)


def _server_may_make(state: State, seat: int, command: cmd.SeatCommand) -> bool:
    if state.is_played_by_bot(seat):
        return isinstance(command, cmd.Move)
    return command == automatic_move(state, seat, AutoMoves.ONLY_CARD)


def _seat_commands(event: ev.Event) -> Sequence[cmd.SeatCommand]:
    if kind := _SEAT_COMMANDS.get(type(event)):
        # An event names its card, color, target or value just as its command does.
        fields = msgspec.to_builtins(event) | {"type": kind}
        if isinstance(event, ev.CardPlayed):
            fields["card"] = shown(event.card, event.side)
        with suppress(msgspec.ValidationError):
            return list(dict.fromkeys(cmd.parse_command(fields | {"uno": uno}) for uno in (True, False)))
    return []
