"""The zone in which pages show and filter dates. The API and the admin keep to UTC."""

from zoneinfo import ZoneInfo

from django.http import HttpRequest

from accounts.models import User, is_time_zone

# Set by `pages/site.js`, for those who have no zone in their settings.
_COOKIE = "time_zone"


def zone_of(request: HttpRequest) -> ZoneInfo:
    if isinstance(user := getattr(request, "user", None), User) and user.time_zone:
        return user.zone
    browsers = request.COOKIES.get(_COOKIE, "")
    return ZoneInfo(browsers if is_time_zone(browsers) else "UTC")
