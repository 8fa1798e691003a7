from django import forms
from django.utils.translation import gettext_lazy as _

from games.bots import DEFAULT_LEVEL, LEVELS
from games.engine.editions import EDITIONS
from games.engine.options import DEFAULT_EDITION, MAX_SEATS, Rules
from games.matches.clock.speeds import BOT_SPEEDS, BotSpeed
from games.matches.lobby.creating import TableSettings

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
    bot_speed = forms.TypedChoiceField(
        label=_("Speed"),
        coerce=BotSpeed,
        initial=BotSpeed.BRISK.value,
        choices=BOT_SPEEDS,
        required=False,
        empty_value=BotSpeed.BRISK,
    )
    target = forms.TypedChoiceField(
        label=_("Length"),
        coerce=int,
        choices=[(0, _("One round")), (250, _("250 points")), (500, _("500 points"))],
        required=False,
        empty_value=None,
    )

    def clean_bots(self) -> int:
        return int(self.cleaned_data["bots"] or _USUAL_BOTS)

    def settings(self) -> TableSettings:
        wanted = self.cleaned_data
        rules = Rules(edition=wanted["edition"] or DEFAULT_EDITION, target=wanted["target"] or 0)
        return TableSettings(rules, bot_speed=wanted["bot_speed"])
