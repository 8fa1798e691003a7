"""Where django-allauth meets Wildcall's names and guests."""

import logging
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.models import EmailAddress
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from accounts import guests
from accounts.models import SiteSettings, User

logger = logging.getLogger(__name__)


class AccountAdapter(DefaultAccountAdapter):
    def clean_username(self, username: str, shallow: bool = False) -> str:
        return User.objects.claimable_name(username)

    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return SiteSettings.current().signup_open

    def respond_user_inactive(self, request: HttpRequest, user: Any) -> HttpResponse:
        return render(request, "account/banned.html", {"player": user}, status=403)

    def authenticate(self, request: HttpRequest, **credentials: Any) -> Any:
        if user := User.objects.named(credentials.get("username", "")):
            credentials["username"] = user.username
        return super().authenticate(request, **credentials)

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: Any) -> str:
        """Wrong passwords count for an account. The library counts each host name and each login apart."""
        login: str = credentials.get("email", credentials.get("username", "")).lower()
        owner = EmailAddress.objects.filter(email=login).order_by("-verified", "pk").first()
        return owner.user.username.lower() if owner else login

    def login(self, request: HttpRequest, user: Any) -> None:
        if isinstance(request.user, User) and request.user.is_guest and request.user != user:
            guests.claim(request.user, user)
        super().login(request, user)

    def validate_unique_email(self, email: str) -> str:
        if EmailAddress.objects.is_verified(email):
            raise self.validation_error("email_taken")
        return email

    def can_delete_email(self, email_address: EmailAddress) -> bool:
        return True

    def send_mail(self, template_prefix: str, email: str, context: dict[str, Any]) -> None:
        try:
            super().send_mail(template_prefix, email, context)
        except OSError:
            # The account exists by now; a mail outage must not turn signing up into an error page.
            logger.exception("An account e-mail could not be sent.")
