import re
import secrets
from collections.abc import Iterable
from typing import Any

from allauth.account import forms as allauth
from django import forms
from django.contrib.auth.password_validation import validate_password
from django.core.cache import cache
from django.http import HttpRequest
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts import faces, guests, names
from accounts.models import User
from accounts.rates import PerMinute
from groundwork.bidi import isolated

_DELETION_TRIES = PerMinute("deletion", 5)
_TICKET_SECONDS = 60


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


class AppearanceForm(forms.Form):
    """How someone appears at a table. Only a guest has a nickname."""

    nickname = NameField(label=_("Your name"), widget=forms.TextInput({"autocomplete": "nickname"}))
    face = forms.ChoiceField(
        label=_("Your face"),
        choices=faces.choices,
        required=False,
        error_messages={"invalid_choice": _("Pick one of these faces.")},
    )

    def apply_to(self, user: User) -> None:
        user.nickname = self.cleaned_data.get("nickname") or user.nickname
        user.chosen_face = self.cleaned_data["face"] or user.chosen_face
        user.save(update_fields=["nickname", "chosen_face"])


class Introduction(AppearanceForm):
    """Asks whoever has no name yet for a name and a face. `parts/introduction.html` draws it.

    Both are filled in, with ones that none of the ``others`` there has, so that one press is enough.
    """

    # Tells a second press of one form, sent before the first has brought a cookie, from another person.
    ticket = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(
        self,
        request: HttpRequest,
        others: Iterable[User | None] = (),
        allowance: PerMinute = guests.NEW_GUESTS,
    ) -> None:
        self._request, self._allowance = request, allowance
        self.is_needed = guests.needs_a_name(request.user)
        is_answered = self.is_needed and request.method == "POST"
        self._username = _username_for(request.POST.get("ticket", "")) if is_answered else ""
        company = [one for one in others if one and one != request.user and one.username != self._username]
        self._taken = {names.key_of(one.name) for one in company}
        named_after = {face for face, name in faces.choices() if names.key_of(str(name)) in self._taken}
        face = getattr(request.user, "chosen_face", "") or faces.suggest(
            avoiding=named_after | {one.face for one in company}
        )
        name = str(faces.SPOKEN_NAMES[face])
        # In a crowd, every face's name is taken.
        nickname = f"{name} {100 + secrets.randbelow(900)}" if face in named_after else name
        initial = {"nickname": nickname, "face": face, "ticket": secrets.token_hex(16)}
        super().__init__(request.POST if is_answered else None, initial=initial)

    def clean_nickname(self) -> str:
        name: str = self.cleaned_data["nickname"]
        if names.key_of(name) in self._taken:
            raise forms.ValidationError(_("Somebody here already has that name. Try another."))
        return name

    def player(self) -> User | None:
        """The visitor's user, made and named if need be, or None if the form has errors to show."""
        if self.is_needed and not self.is_valid():
            return None
        user = guests.current_or_new_guest(self._request, username=self._username, allowance=self._allowance)
        if self.is_needed:
            self.apply_to(user)
        return user


def _username_for(ticket: str) -> str:
    """Kept only briefly, since until then the ticket is a key to the guest."""
    if not re.fullmatch("[0-9a-f]{32}", ticket):
        return ""
    return str(cache.get_or_set(f"ticket:{ticket}", guests.new_username, _TICKET_SECONDS))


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
            else forms.CharField(label=gettext("Type “%(name)s” to confirm") % {"name": isolated(user.name)})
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
