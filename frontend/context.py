from django.conf import settings
from django.http import HttpRequest

from accounts.models import User
from games.matches import listings
from games.notifications import inbox


def site(request: HttpRequest) -> dict[str, object]:
    context: dict[str, object] = {"email_is_set_up": settings.EMAIL_IS_SET_UP}
    if isinstance(user := getattr(request, "user", None), User):
        # Not called here: only a template that shows a count pays for it.
        context |= {
            "count_waiting": listings.waiting_on(user).count,
            "count_unread": inbox.unread(user).count,
        }
    return context
