"""A round's tables: what ``seating`` needs to know of the field, and a match for each table of its plan."""

from collections import Counter, defaultdict
from itertools import groupby

from accounts.models import Block
from games.bots import DEFAULT_LEVEL
from games.engine.options import MIN_SEATS
from games.matches import changes
from games.matches.clock.speeds import BotSpeed
from games.matches.lobby.creating import TableSettings, start_together
from games.matches.models import Match, Seat
from games.matches.queries.seat_names import BOT_NAMES
from games.tournaments import seating
from games.tournaments.models import Entrant, Sitting, Table, Tournament


def start(tournament: Tournament, entrants: list[Entrant]) -> None:
    field = {contender.id: contender for contender in _contenders(tournament, entrants)}
    plan = seating.seat(list(field.values()), tournament.table_size, f"{tournament.pk}:{tournament.round}")
    by_id = {entrant.pk: entrant for entrant in entrants}
    matches = _start_matches(tournament, [[by_id[pk] for pk in table] for table in plan])
    for match, table in zip(matches, plan, strict=True):
        # Nobody learns of a block against them.
        blockers = [by_id[pk].player for pk in table if field[pk].blocked.intersection(table)]
        changes.tell(blockers, changes.Change.SEATED_WITH_BLOCKED, match)


def _contenders(tournament: Tournament, entrants: list[Entrant]) -> list[seating.Contender]:
    met: dict[int, Counter[int]] = defaultdict(Counter)
    odd_tables: Counter[int] = Counter()
    sittings = Sitting.objects.filter(table__tournament=tournament).order_by("table_id")
    for _table, rows in groupby(sittings.values_list("table", "entrant"), key=lambda row: row[0]):
        together = [entrant for _table, entrant in rows]
        odd_tables.update(together if len(together) != tournament.table_size else [])
        for entrant in together:
            met[entrant].update(other for other in together if other != entrant)

    by_player = {entrant.player_id: entrant.pk for entrant in entrants if entrant.player_id}
    blocked = defaultdict(set)
    for blocker, other in Block.objects.filter(blocker__in=by_player).values_list("blocker", "blocked"):
        if other in by_player:
            blocked[by_player[blocker]].add(by_player[other])
    return [
        seating.Contender(
            entrant.pk,
            entrant.points,
            odd_tables[entrant.pk],
            met[entrant.pk],
            frozenset(blocked[entrant.pk]),
        )
        for entrant in entrants
    ]


def _start_matches(tournament: Tournament, plan: list[list[Entrant]]) -> list[Match]:
    settings = TableSettings(
        tournament.rules,
        turn_seconds=tournament.turn_seconds,
        public=tournament.public,
        bot_speed=BotSpeed.BRISK,
        origin=tournament.origin,
    )
    least = tournament.table_size if settings.rules.teams else MIN_SEATS
    matches = start_together(settings, [_seats(table, least) for table in plan], author=tournament.author)
    tables = Table.objects.bulk_create(
        Table(tournament=tournament, round=tournament.round, number=number, match=match)
        for number, match in enumerate(matches, start=1)
    )
    Sitting.objects.bulk_create(
        Sitting(table=table, entrant=entrant, seat=seat)
        for table, entrants in zip(tables, plan, strict=True)
        for seat, entrant in enumerate(entrants)
    )
    return matches


def _seats(entrants: list[Entrant], least: int) -> list[Seat]:
    """Made up to ``least`` by bots that are not in the standings."""
    seats = [Seat(player=entrant.player, bot=entrant.bot, bot_name=entrant.bot_name) for entrant in entrants]
    spare_names = [name for name in reversed(BOT_NAMES) if all(seat.bot_name != name for seat in seats)]
    return seats + [
        Seat(bot=DEFAULT_LEVEL, bot_name=name) for name in spare_names[: max(0, least - len(seats))]
    ]
