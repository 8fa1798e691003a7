"""The caller's own settings, vacation and notifications."""

from datetime import datetime

from django.utils.translation import gettext as _
from msgspec import Struct
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import faces, languages
from accounts.models import User, is_time_zone
from games.api import inputs
from games.api.pagination import CURSOR, paginated
from games.api.schema import documented, page_of, ref
from games.api.views.base import Route
from games.engine.automatic import AutoMoves
from games.friends import privacy
from games.friends.models import Circle, Privacy
from games.matches.changes import Change
from games.matches.clock import daily
from games.matches.refusals import invalid
from games.notifications import inbox, wording
from games.notifications.models import Kind, Notice


class Settings(Struct):
    auto_moves: AutoMoves
    time_zone: str | None
    language: str | None
    face: str
    invited_by: Circle
    seen_online_by: Circle


class Vacation(Struct):
    until: datetime | None
    seconds_left: int


class Notification(Struct):
    kind: Kind
    change: Change | None
    match: str | None
    text: str
    detail: str
    at: datetime
    read: bool


class MySettings(Route):
    permission_classes = [IsAuthenticated]

    @documented("get_settings", ref(Settings))
    def get(self, request: Request) -> Response:
        """The caller's automatic moves over days, time zone, language, face and privacy."""
        return Response(_settings_of(self.user))

    @documented("change_settings", ref(Settings), body=ref(inputs.NewSettings))
    def patch(self, request: Request) -> Response:
        """Change any of them."""
        wanted = self.body(inputs.NewSettings)
        if wanted.face is not None and wanted.face not in faces.SPOKEN_NAMES:
            raise invalid(_("A face is one of these: %(faces)s.") % {"faces": ", ".join(faces.SPOKEN_NAMES)})
        if wanted.language and not languages.is_offered(wanted.language.lower()):
            codes = ", ".join(dict(languages.offered()))
            raise invalid(_("A language is one of these: %(codes)s.") % {"codes": codes})
        if wanted.time_zone is not None:
            if not is_time_zone(wanted.time_zone):
                raise invalid(_("That is not a time zone. Name one like Europe/Paris."))
            self.user.time_zone = wanted.time_zone
            self.user.save(update_fields=["time_zone"])
        if wanted.language is not None:
            self.user.language = wanted.language.lower()
            self.user.save(update_fields=["language"])
        privacy.choose(self.user, invited_by=wanted.invited_by, seen_online_by=wanted.seen_online_by)
        if wanted.face:
            self.user.chosen_face = wanted.face
            self.user.save(update_fields=["chosen_face"])
        if wanted.auto_moves:
            daily.set_auto_moves(self.user, wanted.auto_moves)
        return Response(_settings_of(self.user))


class MyVacation(Route):
    permission_classes = [IsAuthenticated]

    @documented("get_vacation", ref(Vacation))
    def get(self, request: Request) -> Response:
        """When the caller's vacation ends, if they are on one, and what is left of this year's."""
        return Response(_vacation_of(self.user))

    @documented("start_vacation", ref(Vacation), body=ref(inputs.NewVacation))
    def post(self, request: Request) -> Response:
        """Stop the caller's clocks in all their matches over days."""
        daily.start_vacation(self.user, self.body(inputs.NewVacation).days)
        return Response(_vacation_of(self.user))

    @documented("end_vacation", ref(Vacation))
    def delete(self, request: Request) -> Response:
        """Come back early."""
        daily.end_vacation(self.user)
        return Response(_vacation_of(self.user))


class MyNotifications(Route):
    permission_classes = [IsAuthenticated]

    @documented("list_notifications", page_of(Notification), query=inputs.Notifications, parameters=[CURSOR])
    def get(self, request: Request) -> Response:
        """What the site has to tell the caller, newest first. Only with `all` can `match` be null."""
        notices = inbox.with_matches(self.user)
        if not self.query(inputs.Notifications).all:
            notices = notices.exclude(match=None)
        return paginated(request, notices, "-at", lambda page: list(map(_shown, page)))


def _settings_of(player: User) -> Settings:
    chosen = Privacy.of(player)
    return Settings(
        daily.auto_moves_of(player),
        player.time_zone or None,
        player.language or None,
        player.face,
        invited_by=Circle(chosen.invited_by),
        seen_online_by=Circle(chosen.seen_online_by),
    )


def _vacation_of(player: User) -> Vacation:
    return Vacation(daily.vacation_until(player), int(daily.vacation_left(player).total_seconds()))


def _shown(notice: Notice) -> Notification:
    return Notification(
        kind=Kind(notice.kind),
        change=Change(notice.change) if notice.change else None,
        match=notice.match_id,
        text=wording.headline(notice),
        detail=wording.detail(notice),
        at=notice.at,
        read=notice.read,
    )
