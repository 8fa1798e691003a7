"""A tournament, or every week of a game night, as a calendar file (RFC 5545)."""

from datetime import UTC, timedelta

from django.utils import timezone
from django.utils.translation import gettext as _
from icalendar import Alarm, Calendar, Event

from games.game_nights import arranging, reminders
from games.matches.refusals import invalid
from games.tournaments.creating import DEFAULT_MINUTES
from games.tournaments.models import Tournament

CONTENT_TYPE = "text/calendar; charset=utf-8"
# How far ahead the file says when the clocks change.
_YEARS_OF_CLOCK_CHANGES = timedelta(days=10 * 365)


def file_for(tournament: Tournament, url: str) -> bytes:
    night, event, now = arranging.night_of(tournament), Event(), timezone.now()
    if night and night.is_running:
        tournament, slot = night.latest, night.slot
        first = slot.on(slot.next_day((tournament.starts_at or now) - timedelta(seconds=1)))
        event.add("rrule", {"freq": "weekly"})
    elif tournament.starts_at:
        first = tournament.starts_at.astimezone(UTC)
    else:
        raise invalid(_("This tournament has no set time, so there is nothing to put in a calendar."))
    # That of a game night's first week, so that a later file replaces an earlier one.
    identity = night.weeks.earliest("pk").tournament_id if night else tournament.id

    for name, value in {
        "uid": f"{identity}@wildcall",
        "sequence": night.revision if night else 0,
        "dtstamp": now,
        "dtstart": first,
        "duration": _likely_length(tournament),
        "summary": tournament.name,
        "description": _("Join in at %(link)s") % {"link": url},
        "url": url,
    }.items():
        event.add(name, value)
    alarm = Alarm(action="DISPLAY", description=tournament.name)
    alarm.add("trigger", -reminders.AHEAD)
    event.add_component(alarm)
    calendar = Calendar(version="2.0", prodid="-//Wildcall//Tournaments//EN")
    calendar.add_component(event)
    day = first.date()
    calendar.add_missing_timezones(day - timedelta(days=1), day + _YEARS_OF_CLOCK_CHANGES)
    return bytes(calendar.to_ical())


def _likely_length(tournament: Tournament) -> timedelta:
    one_round = timedelta(
        minutes=tournament.rules.minutes or DEFAULT_MINUTES, seconds=tournament.break_seconds
    )
    return tournament.rounds * one_round
