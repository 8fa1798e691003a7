"""What anyone may do at a waiting table: find it, sit down, watch or leave."""

from accounts.models import Block, User
from games.engine.commands import Abort
from games.matches import origins
from games.matches.changes import Change
from games.matches.codes import as_a_code
from games.matches.lobby import evenings
from games.matches.lobby.room import changing
from games.matches.log import writer
from games.matches.models import Match
from games.matches.queries import limits
from games.matches.queries.access import Viewer, with_seats
from games.matches.refusals import RefusedError, TableRefusal


def find_by_code(typed: str) -> Match | None:
    """After a match, it finds that one."""
    code = as_a_code(typed)
    return with_seats().filter(code=code).first() or evenings.resting_at(code)


def join(match_id: str, user: User) -> None:
    """Accept an invitation or take an open seat. Joining twice is harmless."""
    if Match.objects.filter(pk=match_id, seats__player=user, seats__invited=False).exists():
        return
    limits.require_room_for_a_match(user)
    with changing(match_id) as room:
        if (seat := room.seat_of(user)) is None:
            require_welcome(room.match, user)
            seat = room.first_open_seat()
        if seat is None:
            raise RefusedError(TableRefusal.TABLE_FULL)
        seat.player, seat.invited = user, False


def admit(match: Match, user: User) -> None:
    """Let in someone who holds the invitation, as a spectator."""
    require_welcome(match, user)
    match.admissions.get_or_create(player=user)


def leave(match_id: str, user: User) -> None:
    """Give up a seat, or decline an invitation. A table that everyone has left closes."""
    with changing(match_id) as room:
        if (seat := room.seat_of(user)) is None:
            raise RefusedError(TableRefusal.NOT_SEATED)
        # A challenge closes instead, which everybody is told.
        if seat.invited and room.match.host and not room.match.ranked:
            room.tell([room.match.host], Change.INVITATION_DECLINED)
        room.vacate(seat)


def drop(viewer: Viewer) -> None:
    """Abandon a match against bots, with no result."""
    viewer.require_seat()
    if viewer.match.ranked:
        raise RefusedError(TableRefusal.RANKED)
    if not viewer.match.is_practice:
        raise RefusedError(TableRefusal.OTHERS_PLAYING)
    writer.submit_for_server(viewer.match, Abort("dropped"))


def is_welcome(match: Match, user: User) -> bool:
    barred = match.admissions.filter(player=user, barred=True).exists() or origins.shuts_out(
        match.origin, user
    )
    # At a private table the host chooses the company.
    if barred or (match.public and match.seats.filter(Block.keeps_from(user, "player")).exists()):
        return False
    return not (match.host and Block.stands_between(match.host, user))


def require_welcome(match: Match, user: User) -> None:
    if not is_welcome(match, user):
        raise RefusedError(TableRefusal.NOT_WELCOME)
