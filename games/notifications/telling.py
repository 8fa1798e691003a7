"""Storing the notice of a change that was made to someone. It shows at once, and until they have read it."""

from collections.abc import Iterable
from datetime import timedelta

from django.conf import settings
from django.db.models import Case, F, When
from django.utils import timezone

from accounts.models import User
from games.engine import events as ev
from games.matches import signals
from games.matches.changes import Change, News, OldNews, settling, tell, tell_table, telling
from games.matches.models import Match, Origin
from games.notifications.models import Channel, Kind, Notice, Preferences
from games.notifications.phrases import PHRASES

# Before e-mail and push, so that someone who is on the site can read it there.
_GRACE = timedelta(seconds=20)

# Within each of these, only the latest is still true.
_ADMISSION = {Change.REMOVED, Change.LET_BACK_IN, Change.UNINVITED}
_HOSTING = {Change.MADE_HOST, Change.REPLACED_AS_HOST}
_ABSENCE = {
    Change.STARTED_WHILE_AWAY,
    Change.TURN_MISSED,
    Change.STAND_IN_AFTER_TIMEOUTS,
    Change.STAND_IN_ASKED_FOR,
    Change.STAND_IN_AT_ONCE,
}
_MEMBERSHIP = {
    Change.REMOVED_FROM_CLUB,
    Change.LET_BACK_INTO_CLUB,
    Change.MADE_CLUB_ADMIN,
    Change.INHERITED_CLUB,
    Change.NO_LONGER_CLUB_ADMIN,
}
_HANDOVERS = {
    Change.SEAT_GIVEN,
    Change.SEAT_DECLINED,
    Change.SEAT_WENT_TO_ANOTHER,
    Change.REPLACED_BY_A_PERSON,
    Change.REPLACED_BY_A_BOT,
}
# These say what someone can still do at the table.
_WHILE_IT_LASTS = [
    Change.STARTED_WHILE_AWAY,
    Change.STAND_IN_AT_ONCE,
    Change.SEATED_WITH_BLOCKED,
    Change.SEAT_ASKED_FOR,
    Change.SEAT_GIVEN,
    Change.SEAT_DECLINED,
    Change.SEAT_WENT_TO_ANOTHER,
]
_IN_A_TOURNAMENT = {
    Change.TOURNAMENT_STARTED,
    Change.TOURNAMENT_DELAYED,
    Change.TOURNAMENT_LAPSED,
    Change.TOURNAMENT_CALLED_OFF,
    Change.TOURNAMENT_CUT_SHORT,
    Change.TOURNAMENT_RAN_OUT,
    Change.TOURNAMENT_LEFT_OUT,
    Change.TOURNAMENT_REMOVED,
    Change.TOURNAMENT_LET_BACK_IN,
    Change.TOURNAMENT_HIDDEN,
    Change.TOURNAMENT_STOPPED,
}
_SUBJECTS = [
    _MEMBERSHIP | {Change.CLUB_CLOSED, Change.CLUB_CLOSED_BY_MODERATOR},
    {Change.SEASON_WON, Change.SEASON_ENDED, Change.SEASON_AWARDED, Change.SEASON_TAKEN_BACK},
    {Change.GAME_NIGHT_SOON, Change.GAME_NIGHT_MOVED},
    _ADMISSION | _HOSTING | {Change.TABLE_EXPIRED, Change.TABLE_CLOSED},
    _ABSENCE | _HANDOVERS | {Change.FORFEITED},
    {Change.SEAT_ASKED_FOR},
    {Change.SETTINGS_CHANGED, Change.REMATCH_TAKEN_OVER},
    {Change.REPLAY_SHARED, Change.REPLAY_WITHDRAWN},
    {Change.QUEUE_BANNED, Change.DEPARTURE_FORGIVEN},
    {Change.MUTED, Change.UNMUTED},
    _IN_A_TOURNAMENT,
    {Change.BANNED, Change.BAN_LIFTED},
]


@telling.listen
def _store(news: News) -> None:
    change, people, match, reason, until, origin = news
    _settle(match, next((subject for subject in _SUBJECTS if change in subject), ()), people, origin)
    kind = PHRASES[change].kind
    # What goes on at a live table is stale by the time that an e-mail is read.
    is_sent_out = match is None or match.is_daily or kind == Kind.MODERATED
    due_at = timezone.now() + _GRACE * settings.PAUSE_SCALE if is_sent_out else None
    preferences = Preferences.objects.in_bulk([player.pk for player in people])
    Notice.objects.bulk_create(
        Notice(
            player=player,
            match=match,
            origin=origin,
            kind=kind,
            change=change,
            reason=reason,
            until=until,
            due_at=due_at,
            in_site=preferences.get(player.pk, Preferences()).wants(kind, Channel.SITE),
        )
        for player in people
    )


@signals.appending.listen
def _tell_of_absence(appending: signals.Appending) -> None:
    match, entries, head = appending
    happened = {type(entry.event) for entry in entries}
    for entry in entries:
        match entry.event:
            case ev.TimedOut(seat) if match.is_daily and ev.StandInSeated not in happened:
                tell(_at(match, seat), Change.TURN_MISSED, match)
            case ev.StandInSeated(seat) if not happened & {ev.Forfeited, ev.MatchAborted, ev.MatchEnded}:
                why = Change.STAND_IN_AFTER_TIMEOUTS if ev.TimedOut in happened else Change.STAND_IN_ASKED_FOR
                tell(_at(match, seat), Change.STAND_IN_AT_ONCE if head.state.strict else why, match)
            case ev.Forfeited(seat, "timeouts"):
                tell(_at(match, seat), Change.FORFEITED, match)
            case ev.MatchAborted("everyone_left"):
                tell_table(match, Change.ABANDONED)


@signals.appending.listen
def _settle_what_play_has_overtaken(appending: signals.Appending) -> None:
    match, entries, _head = appending
    for entry in entries:
        match entry.event:
            case ev.MatchStarted() if match.host_id and match.notices.exists():
                _settle(
                    match,
                    [*_HOSTING, Change.SETTINGS_CHANGED, Change.REMATCH_TAKEN_OVER],
                    User.objects.filter(seats__match=match),
                )
            case ev.PlayerReturned(seat):
                _settle(match, _ABSENCE, _at(match, seat))
            case ev.MatchEnded() | ev.MatchAborted():
                _settle(match, _WHILE_IT_LASTS, User.objects.filter(notices__match=match))
                if match.origin_id:
                    players = User.objects.filter(seats__match=match)
                    _settle(None, [Change.TOURNAMENT_STARTED], players, match.origin)


@settling.listen
def _settle_old_news(old: OldNews) -> None:
    _settle(old.match, old.changes, old.people)


@signals.reseating.listen
def _settle_for_those_let_in(reseating: signals.Reseating) -> None:
    match, seats = reseating
    _settle(match, [*_ADMISSION, Change.INVITATION_DECLINED], [seat.player for seat in seats if seat.player])


def _settle(
    match: Match | None, changes: Iterable[Change], people: Iterable[User], origin: Origin | None = None
) -> None:
    """They stay in the list of notifications, but are no longer shown on pages or sent."""
    now = timezone.now()
    notices = Notice.objects.filter(player__in=people, match=match, origin=origin, change__in=changes)
    notices.update(read=True, until=Case(When(until__gt=now, then=now), default=F("until")))


def _at(match: Match, seat: int) -> Iterable[User]:
    return User.objects.filter(seats__match=match, seats__number=seat)
