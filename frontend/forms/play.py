from django import forms
from django.utils.translation import gettext_lazy as _

from games.bots import DEFAULT_LEVEL, LEVELS
from games.engine.options import MAX_SEATS

_LEVEL_NAMES = {
    "random": _("Random"),
    "easy": _("Easy"),
    "normal": _("Normal"),
    "hard": _("Hard"),
    "expert": _("Expert"),
}
LEVEL_CHOICES = [(level, _LEVEL_NAMES[level]) for level in LEVELS]


class PlayForm(forms.Form):
    """A quick match against bots."""

    bots = forms.TypedChoiceField(
        label=_("Bots"), coerce=int, initial=3, choices=[(count, count) for count in range(1, MAX_SEATS)]
    )
    level = forms.ChoiceField(label=_("Level"), initial=DEFAULT_LEVEL, choices=LEVEL_CHOICES)
    target = forms.TypedChoiceField(
        label=_("Length"),
        coerce=int,
        initial=500,
        choices=[(500, _("500 points")), (250, _("250 points")), (0, _("One round"))],
    )
