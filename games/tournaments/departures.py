"""What becomes of someone's tournaments when they sign up, leave a club, are banned or are erased."""

from django.db.models import F, Q, QuerySet
from django.utils.translation import gettext as _

from accounts.bans import access_ended
from accounts.guests import Claim, guest_claimed
from accounts.models import User
from games.clubs import signals as clubs
from games.clubs.models import Club
from games.matches.changes import Change
from games.matches.models import UNFINISHED
from games.tournaments import changing, entering, moderating, rounds
from games.tournaments.models import STAYING, Ending, Presence, Tournament


def erase(player: User) -> None:
    """Their results stay, since other people's places depend on them. Their words go."""
    _take_out_of(Tournament.objects.all(), player)
    for tournament_id in _ids(Tournament.objects.filter(author=player)):
        with changing.locked(tournament_id) as tournament:
            moderating.set_name(tournament, _("Tournament"))
            moderating.erase_words_on_cards(tournament)
    # So that no page goes on showing their name.
    _involving(player).update(revision=F("revision") + 1)


@access_ended.listen
def _take_out_if_banned(player: User) -> None:
    if User.objects.filter(pk=player.pk, is_active=False).exists():
        _take_out_of(Tournament.objects.all(), player)


@clubs.departed.listen
def _take_out_of_a_private_clubs(departure: clubs.Departure) -> None:
    # Anybody may play in an open club's tournament.
    if departure.club.is_private:
        _take_out_of(departure.club.tournaments.all(), departure.player)


@clubs.hidden.listen
def _hide(club: Club) -> None:
    club.tournaments.update(public=False)
    members = club.memberships.values("player")
    unfinished = club.tournaments.filter(status__in=UNFINISHED)
    involved = User.objects.filter(
        Q(entries__tournament__in=unfinished) | Q(pk__in=unfinished.values("host"))
    )
    for outsider in involved.exclude(pk__in=members).distinct():
        for tournament in unfinished.filter(pk__in=_involving(outsider)):
            changing.tell(tournament, [outsider], Change.TOURNAMENT_HIDDEN)
        _take_out_of(unfinished, outsider)


@guest_claimed.listen
def _hand_over(claim: Claim) -> None:
    guest, account = claim
    Tournament.objects.filter(author=guest).update(author=account)
    for tournament_id in _ids(_involving(guest)):
        with changing.locked(tournament_id) as tournament:
            if tournament.host_id == guest.pk:
                tournament.host = account
            entry = tournament.entrants.filter(player=guest)
            # Nobody has two places, so where both have entered, the guest's stays the guest's.
            if not tournament.entrants.filter(player=account).exists():
                entry.update(player=account)
            elif not tournament.is_over and (entrant := entry.filter(presence__in=STAYING).first()):
                entering.withdraw(tournament, entrant)


def _take_out_of(tournaments: QuerySet[Tournament], player: User) -> None:
    for tournament_id in _ids(tournaments.filter(pk__in=_involving(player), status__in=UNFINISHED)):
        with changing.locked(tournament_id) as tournament:
            if entrant := tournament.entrants.filter(player=player, presence__in=STAYING).first():
                entering.withdraw(tournament, entrant)
            if tournament.host_id == player.pk:
                _find_another_host(tournament)


def _find_another_host(tournament: Tournament) -> None:
    """Whoever joined first. With nobody, rounds that have begun run out by themselves."""
    people = tournament.entrants.filter(presence=Presence.IN, player__is_active=True, player__is_bot=False)
    successor = people.order_by("pk").first()
    tournament.host = successor.player if successor else None
    changing.tell(tournament, [tournament.host], Change.TOURNAMENT_HANDED_OVER)
    if successor is None and not tournament.round:
        rounds.end(tournament, Ending.NEVER_STARTED)


def _involving(player: User) -> QuerySet[Tournament]:
    return Tournament.objects.filter(Q(host=player) | Q(pk__in=player.entries.values("tournament")))


def _ids(tournaments: QuerySet[Tournament]) -> list[str]:
    """In one order, so that two who lock several cannot deadlock."""
    return list(tournaments.order_by("pk").values_list("pk", flat=True))
