import msgspec
from django import forms
from django.utils.translation import gettext_lazy as _

from games.bots import DEFAULT_LEVEL, LEVELS
from games.engine.editions import EDITIONS
from games.engine.options import DEFAULT_EDITION, MAX_SEATS, Rules

_LEVEL_NAMES = {
    "random": _("Random"),
    "easy": _("Easy"),
    "normal": _("Normal"),
    "hard": _("Hard"),
    "expert": _("Expert"),
}
LEVEL_CHOICES = [(level, _LEVEL_NAMES[level]) for level in LEVELS]
_USUAL_BOTS = 3


class PlayForm(forms.Form):
    """A quick match against bots. Whatever is left out is the usual."""

    edition = forms.ChoiceField(choices=lambda: [(slug, slug) for slug in EDITIONS], required=False)
    bots = forms.TypedChoiceField(
        label=_("Bots"),
        coerce=int,
        initial=_USUAL_BOTS,
        choices=[(count, count) for count in range(1, MAX_SEATS)],
        required=False,
    )
    level = forms.TypedChoiceField(
        label=_("Level"),
        initial=DEFAULT_LEVEL,
        choices=LEVEL_CHOICES,
        required=False,
        empty_value=DEFAULT_LEVEL,
    )
    target = forms.TypedChoiceField(
        label=_("Length"),
        coerce=int,
        choices=[("", _("Standard")), (500, _("500 points")), (250, _("250 points")), (0, _("One round"))],
        required=False,
        empty_value=None,
    )

    def clean_bots(self) -> int:
        return int(self.cleaned_data["bots"] or _USUAL_BOTS)

    def rules(self) -> Rules:
        official = Rules(edition=self.cleaned_data["edition"] or DEFAULT_EDITION)
        target = self.cleaned_data["target"]
        return official if target is None else msgspec.structs.replace(official, target=target)
