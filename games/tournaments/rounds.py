"""From one round to the next. The caller holds the tournament's lock."""

from collections import Counter, defaultdict
from datetime import timedelta
from itertools import groupby

from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.models import Block, User
from games.bots import DEFAULT_LEVEL
from games.engine.options import MIN_SEATS
from games.matches.changes import Change
from games.matches.clock.speeds import BotSpeed
from games.matches.lobby.creating import TableSettings, start_together
from games.matches.models import Connection, Seat, Status
from games.matches.queries.seat_names import BOT_NAMES
from games.tournaments import changing, live, seating, signals
from games.tournaments.models import Ending, Entrant, Presence, Sitting, Table, Tournament


def advance(tournament: Tournament) -> None:
    """Do what is due, if anything still is. Safe to run twice, or late."""
    due = changing.deadline(tournament)
    if due is None or due > timezone.now():
        return
    if tournament.status == Status.PLAYING and has_enough_players(tournament):
        seat_next(tournament)
    elif tournament.status == Status.PLAYING:
        changing.tell(tournament, changing.people_of(tournament), Change.TOURNAMENT_RAN_OUT)
        end(tournament, Ending.TOO_FEW)
    elif tournament.starts_at and has_enough_players(tournament):
        seat_next(tournament)
    elif tournament.starts_at and not tournament.is_delayed:
        tournament.is_delayed = True
        changing.tell(tournament, changing.people_of(tournament), Change.TOURNAMENT_DELAYED)
    else:
        changing.tell(tournament, changing.people_of(tournament), Change.TOURNAMENT_LAPSED)
        end(tournament, Ending.TOO_FEW if tournament.starts_at else Ending.NEVER_STARTED)


def has_enough_players(tournament: Tournament) -> bool:
    """House bots do not play on by themselves."""
    ready = _ready(tournament)
    return ready.count() >= MIN_SEATS and ready.filter(bot="").exists()


def seat_next(tournament: Tournament) -> None:
    entrants = {entrant.pk: entrant for entrant in _ready(tournament).select_related("player")}
    tournament.status, tournament.round = Status.PLAYING, tournament.round + 1
    tournament.next_round_at, tournament.is_delayed = None, False
    seed = f"{tournament.pk}:{tournament.round}"
    plan = seating.seat(_contenders(tournament, list(entrants.values())), tournament.table_size, seed)
    _start_tables(tournament, [[entrants[pk] for pk in table] for table in plan])
    changing.tell(tournament, _not_waiting_for_it(tournament), Change.TOURNAMENT_STARTED)
    live.update(tournament)


def close_if_played(tournament: Tournament) -> None:
    """Once every table of the round is scored, the break begins, or the tournament ends."""
    is_in_a_round = tournament.status == Status.PLAYING and tournament.next_round_at is None
    if not is_in_a_round or tables_in_play(tournament).exists():
        return
    if tournament.has_rounds_to_come:
        tournament.next_round_at = timezone.now() + timedelta(seconds=tournament.break_seconds)
    else:
        end(tournament, tournament.ending)


def end(tournament: Tournament, ending: str) -> None:
    has_result = tournament.round and ending != Ending.MODERATOR
    tournament.status = Status.FINISHED if has_result else Status.ABORTED
    tournament.ending, tournament.ended_at = ending, timezone.now()
    tournament.next_round_at, tournament.is_delayed = None, False
    live.update(tournament)
    signals.ended.send(tournament)


def tables_in_play(tournament: Tournament) -> QuerySet[Table]:
    return tournament.tables.filter(round=tournament.round, is_scored=False)


def _ready(tournament: Tournament) -> QuerySet[Entrant]:
    return tournament.entrants.filter(Q(player__is_active=True) | ~Q(bot=""), presence=Presence.IN)


def _not_waiting_for_it(tournament: Tournament) -> list[User | None]:
    """Any other page takes a player to their table by itself. A match elsewhere is not broken into."""
    if tournament.round == 1 and tournament.starts_at:
        return changing.people_of(tournament)
    elsewhere = Connection.objects.filter(expires_at__gt=timezone.now()).exclude(
        match__origin=tournament.origin
    )
    busy = _ready(tournament).filter(player__in=elsewhere.values("player"))
    return [entrant.player for entrant in busy.select_related("player")]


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


def _start_tables(tournament: Tournament, plan: list[list[Entrant]]) -> None:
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


def _seats(entrants: list[Entrant], least: int) -> list[Seat]:
    """Made up to ``least`` by bots that are not in the standings."""
    seats = [Seat(player=entrant.player, bot=entrant.bot, bot_name=entrant.bot_name) for entrant in entrants]
    spare_names = [name for name in reversed(BOT_NAMES) if all(seat.bot_name != name for seat in seats)]
    return seats + [
        Seat(bot=DEFAULT_LEVEL, bot_name=name) for name in spare_names[: max(0, least - len(seats))]
    ]
