"""Ahead of django-allauth's own routes: those that this site wraps, and those that it does not use."""

from allauth.account import views
from django.urls import path, re_path
from django.views.generic import RedirectView

from accounts.password_queue import takes_turns
from frontend.views.common import for_accounts
from frontend.views.letters import sends_letters

urlpatterns = [
    path("login/", takes_turns(views.login), name="account_login"),
    path("signup/", sends_letters(takes_turns(views.signup)), name="account_signup"),
    path("email/", sends_letters(for_accounts(views.email)), name="account_email"),
    path("password/set/", takes_turns(for_accounts(views.password_set)), name="account_set_password"),
    path("password/change/", takes_turns(views.password_change), name="account_change_password"),
    path("password/reset/", sends_letters(views.password_reset), name="account_reset_password"),
    re_path(
        "^password/reset/key/(?P<uidb36>[0-9A-Za-z]+)-(?P<key>.+)/$",
        takes_turns(views.password_reset_from_key),
        name="account_reset_password_from_key",
    ),
    re_path("^(?:inactive|confirm-email|reauthenticate)/$", RedirectView.as_view(pattern_name="account")),
]
