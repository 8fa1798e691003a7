from typing import Any

import msgspec
from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from frontend.templatetags.durations import duration
from games.engine import options
from games.engine.editions.classic import CUSTOM_WILDS
from games.engine.options import CustomCard, Pace, Rules
from games.matches import speech
from games.matches.lobby.creating import TableSettings
from games.matches.option_texts import CUSTOM_EFFECTS, OPTIONS
from games.matches.refusals import RefusedError
from games.text import one_line

_RANGES = {"target": (0, options.MAX_TARGET), "hand_size": (options.MIN_HAND_SIZE, options.MAX_HAND_SIZE)}


class NewTableForm(forms.Form):
    seats = forms.TypedChoiceField(
        label=_("Seats"),
        help_text=_("Yours included. You can change this, and add bots, in the lobby."),
        coerce=int,
        initial=4,
        choices=[(count, count) for count in range(options.MIN_SEATS, options.MAX_SEATS + 1)],
    )
    turn_seconds = forms.TypedChoiceField(
        label=_("Turn clock"),
        help_text=_("When time runs out, a card is drawn for you. Standard is no clock against bots alone."),
        coerce=int,
        required=False,
        empty_value=None,
        choices=[
            ("", _("Standard (30 seconds)")),
            (15, _("15 seconds")),
            (60, _("1 minute")),
            (120, _("2 minutes")),
            (0, _("No clock")),
        ],
    )
    public = forms.BooleanField(
        label=_("Public table"), help_text=_("Listed for anyone to join or watch."), required=False
    )
    reactions_only = forms.BooleanField(
        label=_("Reactions only"), help_text=_("No typed chat. Good when children play."), required=False
    )
    preset_name = forms.CharField(label=_("Save these rules as"), max_length=30, required=False)

    def __init__(
        self, data: Any = None, *, rules: Rules, pace: Pace, host: User | None = None, **kwargs: Any
    ) -> None:
        super().__init__(data, initial=_initial_values(rules), **kwargs)
        self.pace, self._host = pace, host
        if pace == Pace.DAILY:
            self.fields["turn_seconds"] = _daily_clock_field()
        self.fields |= {name: _option_field(name) for name in OPTIONS}
        for number, card in enumerate(CUSTOM_WILDS, start=1):
            self.fields[f"{card}_effect"] = forms.ChoiceField(
                label=gettext("Custom wild %(number)d") % {"number": number},
                choices=[("", _("Not in the deck")), *CUSTOM_EFFECTS.items()],
                required=False,
            )
            self.fields[f"{card}_text"] = forms.CharField(
                label=gettext("Words on wild %(number)d") % {"number": number},
                max_length=options.MAX_CARD_TEXT,
                required=False,
                validators=[self._may_write],
            )

    def clean(self) -> None:
        for card in CUSTOM_WILDS:
            if self.cleaned_data.get(f"{card}_text") and not self.cleaned_data.get(f"{card}_effect"):
                self.add_error(f"{card}_effect", _("Choose what this card does, or clear its words."))
        if not self.errors:
            for conflict in options.conflicts(self.rules(), self.cleaned_data["seats"], self.pace):
                self.add_error(conflict.option, conflict.reason(gettext))
        if "save" in self.data and not self.data.get("preset_name", "").strip():
            self.add_error("preset_name", _("Give these rules a name."))
        if self.errors:
            self.fields[next(iter(self.errors))].widget.attrs["autofocus"] = True

    def _may_write(self, text: str) -> None:
        try:
            speech.require_may_write_on_cards(self._host)
        except RefusedError as refusal:
            raise forms.ValidationError(refusal.message) from refusal

    def rules(self) -> Rules:
        data = self.cleaned_data
        cards = [
            CustomCard(data[f"{card}_effect"], one_line(data[f"{card}_text"]))
            for card in CUSTOM_WILDS
            if data[f"{card}_effect"]
        ]
        return Rules(custom_cards=tuple(cards), **{name: data[name] for name in OPTIONS})

    def settings(self) -> TableSettings:
        data = self.cleaned_data
        return TableSettings(
            self.rules(),
            pace=self.pace,
            turn_seconds=data["turn_seconds"],
            public=data["public"],
            reactions_only=data["reactions_only"],
        )

    def option_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in OPTIONS]

    def custom_card_fields(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        return [(self[f"{card}_effect"], self[f"{card}_text"]) for card in CUSTOM_WILDS]


def _initial_values(rules: Rules) -> dict[str, Any]:
    values = msgspec.structs.asdict(rules)
    for card, custom in zip(CUSTOM_WILDS, rules.custom_cards, strict=False):
        values |= {f"{card}_effect": custom.effect, f"{card}_text": custom.text}
    return values


def _daily_clock_field() -> forms.Field:
    return forms.TypedChoiceField(
        label=_("Turn clock"),
        help_text=_("When time runs out, a card is drawn for you."),
        coerce=int,
        initial=24 * 3600,
        choices=[(hours * 3600, duration(hours * 3600)) for hours in (12, 24, 48, 72, 120, 168)],
    )


def _option_field(name: str) -> forms.Field:
    label, help_text, choices = OPTIONS[name]
    if choices:
        return forms.ChoiceField(label=label, help_text=help_text, choices=list(choices.items()))
    if name in _RANGES:
        least, most = _RANGES[name]
        return forms.IntegerField(label=label, help_text=help_text, min_value=least, max_value=most)
    return forms.BooleanField(label=label, help_text=help_text, required=False)
