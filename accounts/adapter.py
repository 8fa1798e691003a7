"""Where django-allauth meets Wildcall's names and guests."""

import logging
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from django.http import HttpRequest

from accounts import guests
from accounts.models import User

logger = logging.getLogger(__name__)


class AccountAdapter(DefaultAccountAdapter):
    def clean_username(self, username: str, shallow: bool = False) -> str:
        return User.objects.claimable_name(username)

    def login(self, request: HttpRequest, user: Any) -> None:
        if isinstance(request.user, User) and request.user.is_guest:
            guests.claim(request.user, user)
        super().login(request, user)

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        try:
            super().send_mail(template_prefix, email, context)
        except OSError:
            # The account exists by now; a mail outage must not turn signing up into an error page.
            logger.exception("An account e-mail could not be sent.")
