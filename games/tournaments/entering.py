"""Joining a tournament, leaving it, and coming back."""

from typing import Any

from django.db.models import Q
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import Block, User
from games.matches import origins
from games.matches.refusals import RefusedError, TableRefusal
from games.tournaments import changing, live, rounds
from games.tournaments.models import STAYING, Entrant, Presence, Tournament

MOST_ENTRANTS = 1000


def join(tournament_id: str, user: User) -> None:
    """To be seated from the next round on, for the first time or again. Joining twice is harmless."""
    with changing.locked(tournament_id) as tournament:
        entrant = tournament.entrants.filter(player=user).first()
        is_in = entrant is not None and entrant.presence == Presence.IN
        if not is_in and (refusal := why_not(tournament, user)):
            raise refusal
        entrant = entrant or newcomer(tournament, player=user)
        entrant.presence, entrant.asked_in_round = Presence.IN, tournament.round
        entrant.save()
        live.update(tournament, [entrant])
        start_if_awaited(tournament)


def why_not(tournament: Tournament, user: User | None) -> RefusedError | None:
    """What stops someone who is not in from coming in."""
    if tournament.is_over:
        return RefusedError(TableRefusal.TABLE_CLOSED, _("This tournament is over."))
    if user and tournament.entrants.filter(player=user, presence=Presence.REMOVED).exists():
        return RefusedError(TableRefusal.NOT_WELCOME, _("The host removed you from this tournament."))
    if user and tournament.host and Block.stands_between(tournament.host, user):
        return RefusedError(TableRefusal.NOT_WELCOME, _("You cannot join this tournament."))
    if user and user.is_bot and not tournament.bot_accounts:
        return RefusedError(TableRefusal.NOT_ELIGIBLE, _("This tournament is not open to bot accounts."))
    if not tournament.has_rounds_to_come:
        return RefusedError(
            TableRefusal.ALREADY_STARTED, _("The last round has begun, so it is too late to join.")
        )
    others = tournament.entrants.filter(presence__in=STAYING)
    if (others.exclude(player=user) if user else others).count() >= MOST_ENTRANTS:
        reason = ngettext(
            "This tournament is full: it holds %(most)d player.",
            "This tournament is full: it holds %(most)d players.",
            MOST_ENTRANTS,
        ) % {"most": MOST_ENTRANTS}
        return RefusedError(TableRefusal.TABLE_FULL, reason)
    return None


def newcomer(tournament: Tournament, **who: Any) -> Entrant:
    """Not yet saved, and level with all who have nothing."""
    ahead = tournament.entrants.filter(Q(points__gt=0) | Q(opponents_points__gt=0))
    return Entrant(tournament=tournament, place=1 + ahead.exclude(presence=Presence.REMOVED).count(), **who)


def start_if_awaited(tournament: Tournament) -> None:
    """After a break, since people who are late come together."""
    if tournament.is_delayed and not tournament.next_round_at and rounds.has_enough_players(tournament):
        rounds.begin_break(tournament)


def leave(tournament_id: str, user: User) -> None:
    """They keep their points, and may finish the match that they are in. Leaving twice is harmless."""
    with changing.locked(tournament_id) as tournament:
        changing.require_unfinished(tournament)
        if (entrant := tournament.entrants.filter(player=user).first()) and entrant.presence in STAYING:
            withdraw(tournament, entrant)


def withdraw(tournament: Tournament, entrant: Entrant) -> None:
    """Whoever has not played leaves no trace."""
    if entrant.sittings.exists():
        entrant.presence = Presence.LEFT
        entrant.save(update_fields=["presence"])
        live.update(tournament, [entrant])
    else:
        entrant.delete()
        if entrant.player:
            origins.recheck_watchers(tournament.origin, entrant.player)
