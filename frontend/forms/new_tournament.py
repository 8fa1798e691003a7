from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from msgspec.structs import replace

from accounts.models import User
from frontend.forms.new_table import NewTableForm
from frontend.templatetags.durations import duration
from games.clubs import access as clubs
from games.clubs.models import Club
from games.engine.options import MAX_TARGET, MIN_SEATS, Pace, Rules
from games.tournaments import creating
from games.tournaments.models import MAX_NAME_LENGTH

_USUAL = creating.Plan("")
_TIME_LIMITS = {5, 10, 15, 20, 30, 60}


def _counts(least: int, most: int) -> list[tuple[int, int]]:
    return [(count, count) for count in range(least, most + 1)]


class NewTournamentForm(NewTableForm):
    """A table's form, whose ``seats`` are the size of every table. Times are in the current time zone."""

    name = forms.CharField(label=_("Name of the tournament"), max_length=MAX_NAME_LENGTH)
    seats = forms.TypedChoiceField(
        label=_("Players at a table"), coerce=int, choices=_counts(MIN_SEATS, creating.MAX_TABLE_SIZE)
    )
    # A match has `rounds` of its own.
    round_count = forms.TypedChoiceField(
        label=_("Rounds"), coerce=int, choices=_counts(1, creating.MAX_ROUNDS), initial=_USUAL.rounds
    )
    starts_at = forms.DateTimeField(
        label=pgettext_lazy("noun: when it begins", "Start"),
        help_text=_("Leave it empty to start it yourself."),
        required=False,
        widget=forms.DateTimeInput({"type": "datetime-local"}),
    )
    weekly = forms.BooleanField(
        label=_("Repeat every week"),
        help_text=_("On that day and at that time, with a reminder and a calendar file."),
        required=False,
    )
    break_seconds = forms.TypedChoiceField(
        label=_("Break between rounds"),
        coerce=int,
        choices=lambda: [(seconds, duration(seconds)) for seconds in (15, 30, 60, 120, 300, 900)],
        initial=_USUAL.break_seconds,
    )
    time_limit = forms.IntegerField(
        label=_("Time limit of a match"),
        help_text=_("Then everybody gets one more turn, so that no table holds up the rest."),
        min_value=1,
        max_value=max(_TIME_LIMITS),
    )
    public = forms.BooleanField(
        label=_("Public tournament"), help_text=_("Listed for anyone to join or watch."), required=False
    )
    bot_accounts = forms.BooleanField(
        label=_("Open to bot accounts"),
        help_text=_("People can enter programs of their own."),
        required=False,
    )
    club = forms.ModelChoiceField(
        Club.objects.none(),
        label=_("Club"),
        help_text=_("Its matches count for the club's season."),
        empty_label=pgettext_lazy("no club", "None"),
        to_field_name="slug",
        required=False,
    )

    def __init__(
        self, data: Any, *, rules: Rules, host: User | None, seats: int | None, club: Club | None
    ) -> None:
        untimed = replace(rules, minutes=0, target=0 if rules.target == MAX_TARGET else rules.target)
        size = min(seats or _USUAL.table_size, creating.MAX_TABLE_SIZE)
        super().__init__(data, rules=untimed, pace=Pace.LIVE, host=host, seats=size)
        self.kinds.remove("minutes")
        minutes = rules.minutes or creating.DEFAULT_MINUTES
        self.initial = {**self.initial, "time_limit": minutes, "club": club}
        fields: dict[str, Any] = self.fields
        fields["club"].queryset = clubs.clubs_of(host)
        fields["seats"].widget.choices = fields["seats"].choices
        fields["time_limit"].widget = forms.Select(
            choices=[(limit, duration(60 * limit)) for limit in sorted(_TIME_LIMITS | {minutes})]
        )
        clock = fields["turn_seconds"]
        clock.choices = [(seconds, label) for seconds, label in clock.choices if seconds != 0]
        clock.help_text = _("When someone's time runs out, a bot takes their seat until they are back.")

    def clean(self) -> None:
        if self.cleaned_data.get("weekly") and self.cleaned_data.get("starts_at", True) is None:
            self.add_error("starts_at", _("To repeat it every week, say when the first one starts."))
        super().clean()

    def rules(self) -> Rules:
        return replace(super().rules(), minutes=self.cleaned_data["time_limit"])

    def plan(self) -> creating.Plan:
        data = self.cleaned_data
        return creating.Plan(
            name=data["name"],
            rules=self.rules(),
            table_size=data["seats"],
            rounds=data["round_count"],
            turn_seconds=data["turn_seconds"],
            break_seconds=data["break_seconds"],
            starts_at=data["starts_at"],
            public=data["public"],
            club=data["club"],
            bot_accounts=data["bot_accounts"],
        )
