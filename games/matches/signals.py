"""What matches tell the apps above them. Inside this app, modules call each other."""

from typing import Literal, NamedTuple

from games.engine.state import State
from games.matches.log.head import Head
from games.matches.models import Match, Seat
from games.records.entries import Entry
from groundwork.signals import Signal


class Appending(NamedTuple):
    """``head`` is the match after ``entries``."""

    match: Match
    entries: list[Entry]
    head: Head


class Conclusion(NamedTuple):
    """A match has ended, was aborted, or has had its result annulled. ``state`` says which."""

    match: Match
    state: State


class Reseating(NamedTuple):
    """A waiting table has changed, or a seat has changed hands."""

    match: Match
    seats: list[Seat]


class Timing(NamedTuple):
    what: Literal["player_move", "server_move", "lateness"]
    seconds: float
    times: int = 1


# These are sent inside the transaction, for storing work that must not be lost.
appending = Signal[Appending]()
concluded = Signal[Conclusion]()
reseating = Signal[Reseating]()
# Carries the match that has just been given a rematch.
rematching = Signal[Match]()

timed = Signal[Timing]()
