"""Adding a player, and changing their roles."""

from typing import Any

from django import forms
from django.contrib.auth.password_validation import validate_password
from django.utils.translation import gettext_lazy as _

from accounts import admins
from accounts.forms import NameField
from accounts.models import User


class NewPlayerForm(forms.ModelForm):  # type: ignore[type-arg]
    username = NameField(label=_("Name"))
    first_password = forms.CharField(
        label=_("Password"),
        help_text=_("Leave it empty, and you get a link with which the player chooses their own."),
        required=False,
        strip=False,
        validators=[validate_password],
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )

    def clean_username(self) -> str:
        return User.objects.claimable_name(self.cleaned_data["username"])

    def save(self, commit: bool = True) -> Any:
        self.instance.set_password(self.cleaned_data["first_password"] or None)
        return super().save(commit)


class RolesForm(forms.ModelForm):  # type: ignore[type-arg]
    def clean(self) -> None:
        super().clean()
        if not (self.cleaned_data.get("is_superuser") and self.cleaned_data.get("is_staff")):
            admins.require_another(self.instance)
