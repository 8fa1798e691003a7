"""Where django-allauth meets Wildcall's names, guests, links and mail."""

from typing import Any
from urllib.parse import urlsplit

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.models import EmailAddress
from allauth.core import ratelimit
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _

from accounts import guests, letters, links
from accounts.models import Letter, SiteSettings, User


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

    def send_confirmation_mail(self, request: HttpRequest, emailconfirmation: Any, signup: bool) -> None:
        address = emailconfirmation.email_address
        if not ratelimit.consume(request, action="confirmation_mail", key=address.email):
            wait = _("Too many links have been asked for %(address)s. Wait ten minutes, then ask again.")
            messages.error(request, wait % {"address": address.email})
            return
        link = links.absolute(reverse("account_confirm_email", args=[emailconfirmation.key]), request)
        self._write(Letter.Kind.CONFIRMATION, "email_confirmation", address.user, address.email, link)

    def send_password_reset_mail(self, user: Any, email: str, context: dict[str, Any]) -> None:
        link = links.absolute(urlsplit(context["password_reset_url"]).path, self.request)
        self._write(Letter.Kind.PASSWORD_RESET, "password_reset_key", user, email, link)

    def _write(self, kind: Letter.Kind, template: str, player: User, address: str, link: str) -> None:
        context = {"player": player, "link": link, "home": links.absolute(reverse("home"), self.request)}
        with translation.override(player.language or translation.get_language()):
            letters.write(player, kind, self.render_mail(f"account/email/{template}", address, context))
