from typing import Any

from allauth.account import forms as allauth
from django import forms
from django.utils.translation import gettext_lazy as _

from accounts import names
from accounts.models import User


class NameField(forms.CharField):
    default_validators = [names.validate]

    def to_python(self, value: Any) -> str:
        return names.tidy(super().to_python(value) or "")


class SignupForm(allauth.SignupForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["username"] = NameField(
            label=_("Name"),
            help_text=_("What other players see."),
            widget=forms.TextInput({"autocomplete": "username", "autofocus": True}),
        )
        self.fields["password1"].help_text = _("At least 8 characters.")
        self.fields["email"].label = _("E-mail (optional)")
        self.fields["email"].help_text = _("Without one, a forgotten password cannot be reset.")
        self.order_fields(["username", "password1", "email"])


class LoginForm(allauth.LoginForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["login"].label = _("Name or e-mail")

    def clean_login(self) -> str:
        typed: str = super().clean_login()
        user = User.objects.named(typed)
        return user.username if user else typed


class GuestForm(forms.Form):
    nickname = NameField(label=_("Your name"), widget=forms.TextInput({"autocomplete": "nickname"}))
