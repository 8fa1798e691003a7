"""What the host may do at a waiting table."""

from django.utils.translation import gettext as _

from accounts.models import User
from accounts.rates import PerMinute
from games.engine.options import MIN_SEATS, Pace, conflicts
from games.matches.changes import Change
from games.matches.descriptions.option_texts import sentence_for
from games.matches.live import presence
from games.matches.lobby.creating import bot_seat, invited_seat, open_seat, require_insider
from games.matches.lobby.room import Room, changing
from games.matches.models import Seat
from games.matches.refusals import RefusedError, TableRefusal, invalid
from groundwork.bidi import isolated

INVITATIONS = PerMinute("invitations", 60)


def start(match_id: str, host: User) -> None:
    with changing(match_id, host=host) as room:
        present = presence.at(room.match).seats
        room.start()
        # Over days, nobody is expected to sit and wait.
        if not room.match.is_daily:
            away = [seat.player for seat in room.seats if seat.player and seat.number not in present]
            room.tell([player for player in away if player != host], Change.STARTED_WHILE_AWAY)


def add_bot(match_id: str, host: User, level: str) -> None:
    with changing(match_id, host=host) as room:
        _fill_a_seat(room, bot_seat(level))


def invite(match_id: str, host: User, name: str) -> None:
    if not INVITATIONS.spend(host.pk):
        raise RefusedError(TableRefusal.THROTTLED, _("That is a lot of invitations at once. Wait a minute."))
    with changing(match_id, host=host) as room:
        seat = invited_seat(host, name)
        assert seat.player is not None
        require_insider(room.match.origin, seat)
        if room.seat_of(seat.player):
            raise invalid(_("%(name)s already has a seat.") % {"name": isolated(seat.player.name)})
        _fill_a_seat(room, seat)
        room.match.admissions.filter(player=seat.player).delete()


def add_seat(match_id: str, host: User) -> None:
    with changing(match_id, host=host) as room:
        _append(room, open_seat())


def remove(match_id: str, host: User, seat_id: str) -> None:
    """Empty a seat, or take an empty one away. A player who is removed stays out until let back in."""
    with changing(match_id, host=host) as room:
        seat = _seat(room, seat_id)
        if seat.is_open:
            if not can_lose_a_seat(room.match.rules.teams, len(room.seats)):
                raise invalid(_("This table cannot have fewer seats."))
            room.seats.remove(seat)
            return
        if seat.player and seat.invited:
            room.tell([seat.player], Change.UNINVITED)
        elif seat.player and seat.player != host:
            room.match.admissions.update_or_create(player=seat.player, defaults={"barred": True})
            room.tell([seat.player], Change.REMOVED)
        room.vacate(seat)


def let_back_in(match_id: str, host: User, username: str) -> None:
    with changing(match_id, host=host) as room:
        player = User.objects.named(username)
        if player and room.match.admissions.filter(player=player, barred=True).update(barred=False):
            room.tell([player], Change.LET_BACK_IN)


def move_up(match_id: str, host: User, seat_id: str) -> None:
    """Swap a seat with the one before it, which is also how partners are arranged."""
    with changing(match_id, host=host) as room:
        seats, position = room.seats, room.seats.index(_seat(room, seat_id))
        seats[position - 1], seats[position] = seats[position], seats[position - 1]


def can_lose_a_seat(teams: bool, seats: int) -> bool:
    return not teams and seats > MIN_SEATS


def _seat(room: Room, seat_id: str) -> Seat:
    # Rows are new after every change, so a click on an outdated page cannot hit the wrong person.
    for seat in room.seats:
        if str(seat.pk) == seat_id:
            return seat
    raise RefusedError(TableRefusal.SEAT_CHANGED)


def _fill_a_seat(room: Room, seat: Seat) -> None:
    if vacant := room.first_open_seat():
        room.seats[room.seats.index(vacant)] = seat
    else:
        _append(room, seat)


def _append(room: Room, seat: Seat) -> None:
    for conflict in conflicts(room.match.rules, len(room.seats) + 1, Pace(room.match.pace)):
        reason = sentence_for(conflict, room.match.rules.box)
        raise invalid(_("This table cannot have more seats. %(reason)s") % {"reason": reason})
    room.seats.append(seat)
    room.match.host_starts |= not room.match.is_daily
