"""What a notice says. It is built from names, places and times, so it cannot give away a card."""

from django.conf import settings
from django.utils import formats, timezone
from django.utils.translation import gettext as _

from games.engine.events import ClockExtended, Event, ResultAnnulled
from games.matches import circumstances, log
from games.matches.models import Status
from games.matches.naming import seat_names
from games.notifications.models import Kind, Notice


def headline(notice: Notice) -> str:
    match = notice.match
    named = [*zip(match.seats.all(), seat_names(match), strict=True)]
    names = ", ".join(name for seat, name in named if seat.player_id != notice.player_id and not seat.is_open)
    return _sentence(notice) % {"names": names}


def deadline(notice: Notice) -> str:
    """In the player's own time zone. Empty unless their clock is running."""
    is_about_turn = notice.kind in (Kind.TURN, Kind.TIME_LOW)
    if not is_about_turn or not (ends := circumstances.clock_ends_in([notice.match]).get(notice.match_id)):
        return ""
    local = timezone.localtime(ends, notice.player.zone)
    return _("Move by %(time)s.") % {"time": f"{formats.date_format(local, 'D j M, H:i')} {local.tzname()}"}


def link(path: str) -> str:
    return f"{settings.SITE_URL}{path}"


def _sentence(notice: Notice) -> str:
    match, mine = notice.match, notice.match.seat_of(notice.player)
    if notice.kind == Kind.MODERATED and not notice.seq:
        return _("A moderator closed your table before it started")
    if notice.kind == Kind.MODERATED:
        return _moderated(log.read(match.id, notice.seq - 1, notice.seq)[0].event)
    if notice.kind == Kind.ENDED and match.status == Status.ABORTED:
        return _("Your match against %(names)s was called off, and does not count")
    if notice.kind == Kind.ENDED and mine and mine.place == 1:
        return _("You won against %(names)s")
    return {
        Kind.TURN: _("Your turn against %(names)s"),
        Kind.TIME_LOW: _("Time is running low against %(names)s"),
        Kind.INVITATION: _("You are invited to play with %(names)s"),
        Kind.STARTED: _("Your match against %(names)s has started"),
        Kind.ENDED: _("Your match against %(names)s has ended"),
        Kind.STAND_IN: _("A bot is playing for you against %(names)s until you take your seat back"),
    }[Kind(notice.kind)]


def _moderated(event: Event) -> str:
    match event:
        case ClockExtended():
            return _("A moderator put more time on the clock in your match against %(names)s")
        case ResultAnnulled():
            return _("A moderator annulled the result of your match against %(names)s")
    return _("A moderator stopped your match against %(names)s")
