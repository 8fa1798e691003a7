from functools import partial

from django.conf import settings
from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.utils.functional import SimpleLazyObject

from accounts.models import SiteSettings, User
from frontend.time_zones import zone_of
from games.matches.queries import listings
from games.notifications import inbox


def site(request: HttpRequest) -> dict[str, object]:
    context: dict[str, object] = {
        "email_is_set_up": settings.EMAIL_IS_SET_UP,
        "site_settings": SimpleLazyObject(SiteSettings.current),
        "viewer_zone": partial(zone_of, request),
    }
    if isinstance(user := getattr(request, "user", None), User):
        if not user.time_zone:
            # Sets the cookie that the page's script needs to tell us the time zone.
            get_token(request)
        # Not called here: only a template that shows a count pays for it.
        context |= {
            "count_waiting": listings.waiting_on(user).count,
            "count_unread": inbox.unread(user).count,
        }
    return context
