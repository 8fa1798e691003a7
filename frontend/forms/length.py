"""How long a match lasts, as one choice, where the rules have three options that can be combined."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from django import forms
from django.utils.translation import gettext_lazy as _

from frontend import estimates
from games.engine import options
from games.engine.options import Pace, Rules
from games.matches.clock.speeds import BOT_SPEEDS, BotSpeed
from games.matches.descriptions.option_texts import OPTIONS

_ONE_ROUND = "one_round"
# Each but the first is also the option that says how many, and its field.
_KINDS = {
    _ONE_ROUND: _("One round"),
    "rounds": _("Rounds"),
    "minutes": _("Minutes"),
    "target": _("To a score"),
}
_BOUNDS = {
    "rounds": (options.MIN_ROUNDS, options.MAX_ROUNDS),
    "minutes": (1, options.MAX_MINUTES),
    "target": (0, options.MAX_TARGET),
}
_USUAL = {"rounds": 3, "minutes": 10, "target": 500}


class LengthRow(NamedTuple):
    kind: str
    label: str
    is_chosen: bool
    number: forms.BoundField | None
    estimate: str


class LengthForm(forms.Form):
    """Only the number beside the chosen kind counts, so no other can be at fault.

    The form that extends this one has the ``seats``.
    """

    length = forms.ChoiceField(label=_("Length"), choices=list(_KINDS.items()), required=False)
    bot_speed = forms.TypedChoiceField(
        label=_("Speed of bots"),
        help_text=_("How quickly any bots move, and how long the scores show between rounds."),
        choices=BOT_SPEEDS,
        coerce=BotSpeed,
        initial=BotSpeed.BRISK.value,
        required=False,
        empty_value=BotSpeed.RELAXED,
    )

    def __init__(self, data: Any = None, *, initial: Mapping[str, Any], rules: Rules, pace: Pace) -> None:
        super().__init__(data, initial={**initial, **_initial_length(rules)})
        self.pace, self.edition = pace, rules.box
        self.kinds = [kind for kind in _KINDS if kind != "minutes" or pace == Pace.LIVE]
        for name, (least, most) in _BOUNDS.items():
            field = forms.IntegerField(label=OPTIONS[name].label, min_value=least, max_value=most)
            # With no limits of its own, since the browser would hold all three to them.
            field.widget, field.required = forms.TextInput({"inputmode": "numeric"}), self._is_chosen(name)
            self.fields[name] = field

    def clean(self) -> None:
        for name in _BOUNDS:
            if not self._is_chosen(name):
                self.errors.pop(name, None)

    def chosen_length(self) -> dict[str, int]:
        kind = self.cleaned_data["length"] or "target"
        return _options_for(kind, self.cleaned_data.get(kind, 0))

    def length_rows(self) -> list[LengthRow]:
        chosen = self["length"].value() or "target"
        return [
            LengthRow(
                kind,
                str(_KINDS[kind]),
                kind == chosen,
                None if kind == _ONE_ROUND else self[kind],
                self._estimate(kind),
            )
            for kind in self.kinds
        ]

    def _is_chosen(self, kind: str) -> bool:
        return self.is_bound and kind == (self.data.get("length") or "target")

    def _estimate(self, kind: str) -> str:
        """Empty while anything that it depends on is wrong."""
        try:
            seats, speed = self._as_shown("seats"), self._as_shown("bot_speed")
            count = 0 if kind == _ONE_ROUND else self._as_shown(kind)
        except forms.ValidationError:
            return ""
        if count is None or seats > self.edition.max_seats:
            return ""
        rules = Rules(edition=self.edition.slug, **_options_for(kind, count))
        return estimates.in_words(rules, seats, self.pace, speed)

    def _as_shown(self, name: str) -> Any:
        return self.fields[name].clean(self[name].value())


def _options_for(kind: str, count: int) -> dict[str, Any]:
    """A match of minutes has the highest target that there is, so that it is the time that ends it."""
    unset = {"target": options.MAX_TARGET if kind == "minutes" else 0, "rounds": 0, "minutes": 0}
    return unset if kind == _ONE_ROUND else unset | {kind: count}


def _initial_length(rules: Rules) -> dict[str, Any]:
    kind = next((name for name in ("minutes", "rounds", "target") if getattr(rules, name)), _ONE_ROUND)
    usual = _USUAL | {"target": Rules(edition=rules.edition).target or _USUAL["target"]}
    return usual | ({kind: getattr(rules, kind)} if kind in usual else {}) | {"length": kind}
