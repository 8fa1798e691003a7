"""What all see alike of a tournament. Templates cache it by revision, so a part is read only if drawn."""

from functools import cached_property
from itertools import groupby
from math import ceil
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils import timezone

from games.matches.models import Status
from games.tournaments import changing, live, rounds, standings
from games.tournaments.models import Entrant, Presence, Table, Tournament

_FACES_ON_A_STEP = 3
# However many people look, about this many a second ask for the page's parts.
_REFRESHES_A_SECOND = 40
_LONGEST_COUNTDOWN_SECONDS = 3600


class Room(NamedTuple):
    """How many of each are shown. None is all."""

    players: int | None = None
    rows: int | None = None
    tables: int | None = None


class Step(NamedTuple):
    place: int
    points: int
    entrants: list[Entrant]
    more: int


class Board:
    def __init__(self, tournament: Tournament, room: Room) -> None:
        self._tournament, self._room = tournament, room
        self.topic = live.topic_of(tournament)
        self.version = f"{tournament.pk}:{tournament.revision}:{room}"

    @cached_property
    def size(self) -> int:
        return standings.field_of(self._tournament).count()

    @cached_property
    def tables_in_play(self) -> int:
        return rounds.tables_in_play(self._tournament).count()

    @property
    def seconds_between_refreshes(self) -> int:
        return ceil(self.size / _REFRESHES_A_SECOND)

    @property
    def seconds_to_go(self) -> int | None:
        """Until the next round, if that is soon. A browser's own clock may be wrong."""
        due = changing.deadline(self._tournament)
        if (
            due is None
            or self._tournament.is_delayed
            or not (self._tournament.round or self._tournament.starts_at)
        ):
            return None
        seconds = max(0, ceil((due - timezone.now()).total_seconds()))
        return seconds if seconds <= _LONGEST_COUNTDOWN_SECONDS else None

    @cached_property
    def latest_players(self) -> list[Entrant]:
        """So that each newcomer sees their face come up."""
        return list(standings.field_of(self._tournament).order_by("-pk")[: self._room.players])[::-1]

    @cached_property
    def rows(self) -> list[standings.Row]:
        return standings.rows_of(self._tournament, self._room.rows)

    @property
    def rounds_so_far(self) -> range:
        return range(1, self._tournament.round + 1)

    @cached_property
    def tables(self) -> list[Table]:
        return list(standings.tables_of(self._tournament)[: self._room.tables])

    @cached_property
    def table_count(self) -> int:
        return standings.tables_of(self._tournament).count()

    @property
    def removed(self) -> QuerySet[Entrant]:
        return self._tournament.entrants.filter(presence=Presence.REMOVED).select_related("player")

    @cached_property
    def podium(self) -> list[Step]:
        """Nobody stands on it without having scored."""
        if self._tournament.status != Status.FINISHED:
            return []
        best = list(standings.field_of(self._tournament).filter(place__lte=3, points__gt=0))
        steps = [list(level) for _place, level in groupby(best, key=lambda entrant: entrant.place)]
        return [
            Step(level[0].place, level[0].points, level[:_FACES_ON_A_STEP], len(level[_FACES_ON_A_STEP:]))
            for level in steps
        ]
