"""What was done to the visitor, as pages show it."""

from typing import TypedDict

from django.db.models import Q
from django.http import HttpRequest
from django.middleware.csrf import get_token

from accounts.models import User
from games.matches.changes import Change
from games.notifications import inbox, wording
from games.notifications.models import Notice

# The next ones come up as these are dismissed.
_AT_ONCE = 3


class Words(TypedDict):
    id: int
    headline: str
    detail: str
    page: str


def in_words(notice: Notice) -> Words:
    return Words(
        id=notice.pk,
        headline=wording.headline(notice),
        detail=wording.detail(notice),
        page=wording.page(notice),
    )


def for_page(request: HttpRequest, *, at_table: str = "") -> list[Words]:
    """A table is not interrupted with news of other tables."""
    if not isinstance(request.user, User):
        return []
    notices = inbox.unread_changes(request.user)
    if at_table:
        # The table shows a request for a seat itself, with the buttons that answer it.
        notices = notices.filter(Q(match=at_table) | Q(match=None)).exclude(change=Change.SEAT_ASKED_FOR)
    if shown := [in_words(notice) for notice in notices[:_AT_ONCE]]:
        # Sets the cookie that dismissing one needs.
        get_token(request)
    return shown
