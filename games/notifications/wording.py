"""What a notice says. It is built from names, places and times, so it cannot give away a card."""

from django.urls import reverse
from django.utils import formats, timezone
from django.utils.translation import gettext as _

from games.engine.options import DEFAULT_EDITION
from games.matches.changes import Change
from games.matches.clock import deadline_inputs
from games.matches.descriptions import differences
from games.matches.models import Match, Status
from games.matches.queries.teams import line_up
from games.matches.refusals import wait_until
from games.notifications.models import Kind, Notice
from games.notifications.phrases import PHRASES
from groundwork.bidi import isolated
from groundwork.lists import with_commas


def headline(notice: Notice) -> str:
    match = notice.match
    partner, names = line_up(match, match.seat_of(notice.player)) if match else (None, [])
    # Only an invitation says "with"; the rest say "against".
    if partner and notice.kind == Kind.INVITATION:
        names = [*names, partner]
    return _sentence(notice) % {
        "origin": isolated(notice.origin),
        "names": with_commas(map(isolated, names)),
        "me": isolated(notice.player.name),
    }


def detail(notice: Notice) -> str:
    """Why, and what the player can do."""
    if notice.kind == Kind.INVITATION and notice.match and notice.match.rules.edition != DEFAULT_EDITION:
        return _("The game is %(edition)s.") % {"edition": _(notice.match.rules.box.name)}
    if not notice.change:
        return _deadline(notice)
    if notice.change == Change.SETTINGS_CHANGED and notice.match:
        return " ".join([*differences.since_made(notice.match), _advice(notice)])
    reason = notice.reason and _("The reason given: “%(reason)s”") % {"reason": isolated(notice.reason)}
    return f"{reason} {_advice(notice)}".strip()


def page(notice: Notice) -> str:
    """The address at which to act on it, if there is one."""
    name = PHRASES[Change(notice.change)].page if notice.change else "match"
    if name == "origin":
        return notice.origin.path if notice.origin else ""
    return name and reverse(name, args=[notice.match_id] if name in ("match", "replay") else [])


def path(notice: Notice) -> str:
    """Where an e-mail or a push leads."""
    return page(notice) or reverse("notifications")


def _sentence(notice: Notice) -> str:
    if notice.change:
        return str(PHRASES[Change(notice.change)].headline)
    assert notice.match is not None
    mine = notice.match.seat_of(notice.player)
    if notice.kind == Kind.ENDED and notice.match.status == Status.ABORTED:
        return _("Your match against %(names)s was called off, and does not count")
    if notice.kind == Kind.ENDED and mine and mine.place == 1:
        if _shares_first_place(notice.match):
            return _("You tied for first place against %(names)s")
        return _("You won against %(names)s")
    return {
        Kind.TURN: _("Your turn against %(names)s"),
        Kind.TIME_LOW: _("Time is running low against %(names)s"),
        Kind.INVITATION: _("You are invited to play with %(names)s"),
        Kind.STARTED: _("Your match against %(names)s has started"),
        Kind.ENDED: _("Your match against %(names)s has ended"),
    }[Kind(notice.kind)]


def _shares_first_place(match: Match) -> bool:
    firsts = [seat.number for seat in match.seats.all() if seat.place == 1]
    return len({number % 2 for number in firsts} if match.rules.teams else firsts) > 1


def _advice(notice: Notice) -> str:
    advice = str(PHRASES[Change(notice.change)].advice)
    if notice.until is None:
        return _("It was given no end date.") if notice.change == Change.BANNED else advice
    return (
        advice % {"wait": wait_until(notice.until)}
        if notice.until > timezone.now()
        else _("This no longer applies.")
    )


def _deadline(notice: Notice) -> str:
    """In the player's own time zone. Empty unless their clock is running."""
    match = notice.match if notice.kind in (Kind.TURN, Kind.TIME_LOW) else None
    if match is None or not (ends := deadline_inputs.clock_ends_in([match]).get(match.id)):
        return ""
    local = timezone.localtime(ends, notice.player.zone)
    # Translators: A format for Django's date filter. This one gives "Mon 3 May, 14:05".
    time = formats.date_format(local, _("D j M, H:i"))
    return _("Move by %(time)s.") % {"time": f"{time} {local.tzname()}"}
