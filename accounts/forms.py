from typing import Any

from allauth.account import forms as allauth
from django import forms
from django.contrib.auth.password_validation import validate_password
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts import names
from accounts.models import User
from accounts.rates import PerMinute

_DELETION_TRIES = PerMinute("deletion", 5)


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
        self.fields["email"].help_text = _("For a forgotten password, and to hear when it is your turn.")
        self.order_fields(["username", "password1", "email"])


class LoginForm(allauth.LoginForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["login"].label = _("Name or e-mail")


class GuestForm(forms.Form):
    nickname = NameField(label=_("Your name"), widget=forms.TextInput({"autocomplete": "nickname"}))


class LoginLinkForm(forms.Form):
    password = forms.CharField(
        label=_("New password (optional)"),
        help_text=_("Choose one if you have forgotten yours. This link works only once."),
        required=False,
        strip=False,
        validators=[validate_password],
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )

    def __init__(self, data: Any, player: User) -> None:
        super().__init__(data)
        if player.is_guest:
            del self.fields["password"]
        elif not player.has_usable_password():
            field = self.fields["password"]
            field.label, field.help_text = _("Choose a password"), _("At least 8 characters.")
            field.required = True


class DeletionForm(forms.Form):
    """Asks for the password or, from an account that has none, for its name."""

    def __init__(self, data: Any, user: User) -> None:
        super().__init__(data)
        self._user = user
        self.fields["proof"] = (
            forms.CharField(label=_("Your password"), strip=False, widget=forms.PasswordInput())
            if user.has_usable_password()
            else forms.CharField(label=gettext("Type “%(name)s” to confirm") % {"name": user.name})
        )

    def clean_proof(self) -> None:
        user, typed = self._user, self.cleaned_data["proof"]
        if not _DELETION_TRIES.spend(user.pk):
            raise forms.ValidationError(_("Too many tries. Wait a minute."))
        is_right = (
            user.check_password(typed)
            if user.has_usable_password()
            else names.key_of(typed) == names.key_of(user.name)
        )
        if not is_right:
            raise forms.ValidationError(_("That is not right."))
