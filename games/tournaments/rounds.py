"""From one round to the next. The caller holds the tournament's lock."""

from datetime import timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.models import User
from games.engine.options import MIN_SEATS
from games.matches.changes import Change
from games.matches.models import Connection, Status
from games.tournaments import changing, live, signals, tables
from games.tournaments.models import Ending, Entrant, Presence, Table, Tournament


def advance(tournament: Tournament) -> None:
    """Do what is due, if anything still is. Safe to run twice, or late."""
    due = changing.deadline(tournament)
    if due is None or due > timezone.now():
        return
    if (tournament.round or tournament.starts_at) and has_enough_players(tournament):
        seat_next(tournament)
    elif tournament.round:
        changing.tell(tournament, changing.people_of(tournament), Change.TOURNAMENT_RAN_OUT)
        end(tournament, Ending.TOO_FEW)
    elif tournament.next_round_at:
        # The second player of a delayed start has left again.
        tournament.next_round_at = None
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
    # An account can be made a bot's after it has joined.
    tournament.entrants.filter(_unwelcome(tournament), presence=Presence.IN).update(presence=Presence.LEFT)
    tournament.status, tournament.round = Status.PLAYING, tournament.round + 1
    tournament.next_round_at, tournament.is_delayed = None, False
    tables.start(tournament, list(_ready(tournament).select_related("player")))
    changing.tell(tournament, _not_waiting_for_it(tournament), Change.TOURNAMENT_STARTED)
    live.update(tournament)


def close_if_played(tournament: Tournament) -> None:
    """Once every table of the round is scored, the break begins, or the tournament ends."""
    is_in_a_round = tournament.status == Status.PLAYING and tournament.next_round_at is None
    if not is_in_a_round or tables_in_play(tournament).exists():
        return
    if tournament.has_rounds_to_come:
        begin_break(tournament)
    else:
        end(tournament, tournament.ending)


def begin_break(tournament: Tournament) -> None:
    tournament.next_round_at = timezone.now() + timedelta(seconds=tournament.break_seconds)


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
    there = tournament.entrants.filter(Q(player__is_active=True) | ~Q(bot=""), presence=Presence.IN)
    return there.exclude(_unwelcome(tournament))


def _unwelcome(tournament: Tournament) -> Q:
    return Q(pk__in=[]) if tournament.bot_accounts else Q(player__is_bot=True)


def _not_waiting_for_it(tournament: Tournament) -> list[User | None]:
    """Those with the site closed, or at a match elsewhere. Any other page takes them to their table."""
    if tournament.round == 1 and tournament.starts_at:
        return changing.people_of(tournament)
    elsewhere = Connection.objects.filter(expires_at__gt=timezone.now()).exclude(
        match__origin=tournament.origin
    )
    unaware = _ready(tournament).filter(Q(player__attendance=None) | Q(player__in=elsewhere.values("player")))
    return [entrant.player for entrant in unaware.select_related("player")]
