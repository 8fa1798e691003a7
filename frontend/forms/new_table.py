from itertools import chain
from typing import Any, cast

import msgspec
from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from frontend.forms.length import LengthForm
from frontend.templatetags.durations import duration
from games.engine import options
from games.engine.edition import Edition
from games.engine.editions.classic import CUSTOM_WILDS
from games.engine.options import CustomCard, Pace, Rules
from games.matches.descriptions import catalogue, option_texts
from games.matches.descriptions.option_texts import CUSTOM_EFFECTS, OPTIONS
from games.matches.lobby.creating import TableSettings
from games.matches.queries import who_may_write
from games.matches.refusals import RefusedError
from groundwork.text import one_line

_USUAL_SEATS = 4
_OTHER_OPTIONS = [name for name in OPTIONS if name not in options.LENGTH_OPTIONS]


def _seat_counts(most: int) -> list[tuple[int, int]]:
    return [(count, count) for count in range(options.MIN_SEATS, most + 1)]


class NewTableForm(LengthForm):
    """It offers only what the edition takes, but reads everything, so that a stale page is told why not."""

    seats = forms.TypedChoiceField(
        label=_("Seats"),
        help_text=_("Yours included. You can change this, and add bots, in the lobby."),
        coerce=int,
        choices=_seat_counts(options.MAX_SEATS),
    )
    turn_seconds = forms.TypedChoiceField(
        label=_("Turn clock"),
        help_text=_("When time runs out, your turn is taken for you. Standard is none against bots alone."),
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
        self,
        data: Any = None,
        *,
        rules: Rules,
        pace: Pace,
        host: User | None = None,
        seats: int | None = None,
    ) -> None:
        seats = min(seats or _USUAL_SEATS, rules.box.max_seats)
        super().__init__(data, initial=_initial_values(rules) | {"seats": seats}, rules=rules, pace=pace)
        self._host = host
        self._offered = catalogue.options_in(self.edition)
        self.fields["seats"].widget.choices = _seat_counts(self.edition.max_seats)
        if pace == Pace.DAILY:
            self.fields["turn_seconds"] = _daily_clock_field()
        self.fields |= {
            name: _option_field(name, self.edition, self._offered.get(name)) for name in _OTHER_OPTIONS
        }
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

    def start_from(self, table: TableSettings) -> None:
        """Show what a table has besides its rules, even a clock that only the API offers."""
        self.initial.update(pair for pair in table._asdict().items() if pair[0] in self.base_fields)
        clock = cast(forms.ChoiceField, self.fields["turn_seconds"])
        if table.turn_seconds and not clock.valid_value(table.turn_seconds):
            clock.choices = [*clock.widget.choices, (table.turn_seconds, duration(table.turn_seconds))]

    def clean(self) -> None:
        super().clean()
        for card in CUSTOM_WILDS:
            if self.cleaned_data.get(f"{card}_text") and not self.cleaned_data.get(f"{card}_effect"):
                self.add_error(f"{card}_effect", _("Choose what this card does, or clear its words."))
        if not self.errors:
            for conflict in options.conflicts(self.rules(), self.cleaned_data["seats"], self.pace):
                field = conflict.option if conflict.option in self.fields else None
                self.add_error(field, option_texts.reason_for(conflict, self.edition))
        if "save" in self.data and not self.data.get("preset_name", "").strip():
            self.add_error("preset_name", _("Give these rules a name."))
        if at_fault := [name for name in self.errors if name in self.fields]:
            self.fields[at_fault[0]].widget.attrs["autofocus"] = True

    def _may_write(self, text: str) -> None:
        try:
            who_may_write.require_may_write_on_cards(self._host)
        except RefusedError as refusal:
            raise forms.ValidationError(refusal.message) from refusal

    def rules(self) -> Rules:
        data = self.cleaned_data
        cards = [
            CustomCard(data[f"{card}_effect"], one_line(data[f"{card}_text"]))
            for card in CUSTOM_WILDS
            if data[f"{card}_effect"]
        ]
        chosen = {name: data[name] for name in _OTHER_OPTIONS if name in self._offered or data[name]}
        chosen |= self.chosen_length()
        return Rules(edition=self.edition.slug, custom_cards=tuple(cards), **chosen)

    def settings(self) -> TableSettings:
        data = self.cleaned_data
        return TableSettings(
            self.rules(),
            pace=self.pace,
            turn_seconds=data["turn_seconds"],
            public=data["public"],
            reactions_only=data["reactions_only"],
            bot_speed=data["bot_speed"],
        )

    def option_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in _OTHER_OPTIONS if name in self._offered]

    def custom_card_fields(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        cards = CUSTOM_WILDS if "custom_cards" in self._offered else ()
        return [(self[f"{card}_effect"], self[f"{card}_text"]) for card in cards]

    def errors_with_no_field_shown(self) -> list[str]:
        shown = {field.name for field in chain(self.option_fields(), *self.custom_card_fields())}
        shown |= {*self.base_fields, *self.kinds} - {"length"}
        return [str(error) for name, errors in self.errors.items() if name not in shown for error in errors]


def _initial_values(rules: Rules) -> dict[str, Any]:
    values = msgspec.structs.asdict(rules)
    for card, custom in zip(CUSTOM_WILDS, rules.custom_cards, strict=False):
        values |= {f"{card}_effect": custom.effect, f"{card}_text": custom.text}
    return values


def _daily_clock_field() -> forms.Field:
    return forms.TypedChoiceField(
        label=_("Turn clock"),
        help_text=_("When time runs out, your turn is taken for you."),
        coerce=int,
        initial=24 * 3600,
        choices=[(hours * 3600, duration(hours * 3600)) for hours in (12, 24, 48, 72, 120, 168)],
    )


def _option_field(name: str, edition: Edition, offered: catalogue.Option | None) -> forms.Field:
    label, help_text, choices = option_texts.text_of(name, edition)
    if choices:
        field = forms.ChoiceField(
            label=label, help_text=help_text, choices=list(choices.items()), required=offered is not None
        )
        if offered and offered.choices:
            field.widget.choices = [pair for pair in choices.items() if pair[0] in offered.choices]
        return field
    if offered and offered.most:
        return forms.IntegerField(
            label=label, help_text=help_text, min_value=offered.least, max_value=offered.most
        )
    return forms.BooleanField(label=label, help_text=help_text, required=False)
