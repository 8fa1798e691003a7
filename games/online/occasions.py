"""What matches and accounts give a socket to look at. A move gives nothing: sockets follow the feed."""

from accounts.bans import access_ended
from accounts.guests import Claim, guest_claimed
from accounts.models import User
from games.matches import signals
from games.matches.models import Match, Seat
from games.online import sending

PUBLIC_TABLES = "tables"


def lobby_of(match_id: str) -> str:
    """The topic for those who hold its code, but may not open its socket yet."""
    return f"lobby.{match_id}"


@signals.reseating.listen
def _note_seats(reseating: signals.Reseating) -> None:
    match, seats = reseating
    sending.refresh(seat.player_id for seat in seats if seat.player_id)
    sending.announce(lobby_of(match.id))
    if match.public:
        sending.announce(PUBLIC_TABLES)


@signals.rematching.listen
def _note_rematch(previous: Match) -> None:
    sending.announce(lobby_of(previous.id))


@signals.appending.listen
def _note_start_and_end(appending: signals.Appending) -> None:
    match, entries, head = appending
    has_started = entries[0].seq == 1
    if has_started:
        seats = Seat.objects.filter(match=match).exclude(player=None)
        sending.refresh(seats.values_list("player", flat=True), match_id=match.id)
    if match.public and (has_started or head.state.is_over):
        sending.announce(PUBLIC_TABLES)


@access_ended.listen
def _close_sockets(user: User) -> None:
    sending.doubt(user.pk)


@guest_claimed.listen
def _hand_over(claim: Claim) -> None:
    sending.doubt(claim.guest.pk)
    sending.refresh([claim.account.pk])
