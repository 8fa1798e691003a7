"""What all see alike of a tournament. Templates cache it by revision, so a part is read only if drawn."""

from functools import cached_property
from itertools import groupby
from math import ceil
from typing import NamedTuple, cast

from django.core.cache import cache
from django.db.models import QuerySet
from django.utils import timezone

from games.matches.models import Status
from games.tournaments import live, rounds, standings
from games.tournaments.models import Entrant, Sitting, Table, Tournament

_FACES_ON_A_STEP = 3
# However many people look, about this many a second ask for the page's parts.
_REFRESHES_A_SECOND = 100
# A hall that is joining must not wait behind those who watch it fill.
_REFRESHES_A_SECOND_WHILE_GATHERING = 20
# They stay in sight while a big screen turns the pages of the standings.
_LEADERS = 3
_LONGEST_COUNTDOWN_SECONDS = 3600


class Room(NamedTuple):
    """How many of each are shown. None is all."""

    players: int | None = None
    rows: int | None = None
    tables: int | None = None


class Page(NamedTuple):
    number: int
    of: int
    part: slice


class Counts(NamedTuple):
    players: int
    players_at_tables: int
    tables: int
    tables_in_play: int


class Step(NamedTuple):
    place: int
    points: int
    entrants: list[Entrant]
    more: int


class Board:
    """What there is no ``room`` for is on further pages, and ``turns`` is how often they have been turned."""

    def __init__(self, tournament: Tournament, room: Room, turns: int = 0) -> None:
        self._tournament, self._room = tournament, room
        self.topic = live.topic_of(tournament)
        revision = f"{tournament.pk}:{tournament.revision}"
        self.counts = cast(Counts, cache.get_or_set(f"tournament_counts:{revision}", self._count, 60))
        self.page_of_rows = _page(self.counts.players - _LEADERS, room.rows and room.rows - _LEADERS, turns)
        self.page_of_tables = _page(self.counts.tables, room.tables, turns)
        self.version = f"{revision}:{room}:{self.page_of_rows.number}:{self.page_of_tables.number}"

    def _count(self) -> Counts:
        in_play = rounds.tables_in_play(self._tournament)
        return Counts(
            players=standings.field_of(self._tournament).count(),
            players_at_tables=Sitting.objects.filter(table__in=in_play).count(),
            tables=standings.tables_of(self._tournament).count(),
            tables_in_play=in_play.count(),
        )

    @property
    def seconds_between_refreshes(self) -> int:
        """Whoever is still at a table is not looking."""
        looking = max(0, self.counts.players - self.counts.players_at_tables)
        return looking // (
            _REFRESHES_A_SECOND if self._tournament.round else _REFRESHES_A_SECOND_WHILE_GATHERING
        )

    @property
    def is_far_off(self) -> bool:
        """Too far for anybody to wait on the page."""
        tournament = self._tournament
        is_timed = tournament.status == Status.WAITING and tournament.starts_at is not None
        return is_timed and not tournament.is_delayed and self.seconds_to_go is None

    @property
    def seconds_to_go(self) -> int | None:
        """Until the next round, if that is soon. A browser's own clock may be wrong."""
        tournament = self._tournament
        is_coming = tournament.status == Status.WAITING and not tournament.is_delayed
        if (due := tournament.next_round_at or (tournament.starts_at if is_coming else None)) is None:
            return None
        seconds = max(0, ceil((due - timezone.now()).total_seconds()))
        return seconds if seconds <= _LONGEST_COUNTDOWN_SECONDS else None

    @cached_property
    def latest_players(self) -> list[Entrant]:
        """So that each newcomer sees their face come up."""
        return list(standings.field_of(self._tournament).order_by("-pk")[: self._room.players])[::-1]

    @cached_property
    def rows(self) -> list[standings.Row]:
        field = standings.field_of(self._tournament)
        shown = [*field[:_LEADERS], *field[_LEADERS:][self.page_of_rows.part]]
        return standings.rows_of(self._tournament, shown)

    @property
    def rounds_so_far(self) -> range:
        return range(1, self._tournament.round + 1)

    @cached_property
    def tables(self) -> list[Table]:
        return list(standings.tables_of(self._tournament)[self.page_of_tables.part])

    @property
    def removed(self) -> QuerySet[Entrant]:
        return standings.removed_from(self._tournament)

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


def _page(items: int, room: int | None, turns: int) -> Page:
    """After the last page comes the first again."""
    if room is None or items <= room:
        return Page(1, 1, slice(None))
    pages = ceil(items / room)
    index = turns % pages
    return Page(index + 1, pages, slice(index * room, (index + 1) * room))
