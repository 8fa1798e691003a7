from zoneinfo import ZoneInfo

from django import forms
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from accounts.models import time_zones
from games.engine.options import MIN_SEATS
from games.game_nights.arranging import Format
from games.game_nights.models import weekdays
from games.game_nights.slots import Slot
from games.tournaments.creating import MAX_ROUNDS, MAX_TABLE_SIZE
from games.tournaments.models import MAX_NAME_LENGTH


class GameNightForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=MAX_NAME_LENGTH)
    weekday = forms.TypedChoiceField(label=_("Day"), coerce=int, choices=weekdays)
    at = forms.TimeField(
        label=pgettext_lazy("a time of day", "Time"), widget=forms.TimeInput({"type": "time"}, format="%H:%M")
    )
    zone = forms.TypedChoiceField(
        label=_("Time zone"),
        help_text=_("It keeps this time when the clocks there change."),
        coerce=ZoneInfo,
        choices=time_zones,
        widget=forms.Select({"translate": "no"}),
    )
    rounds = forms.IntegerField(label=_("Rounds"), min_value=1, max_value=MAX_ROUNDS)
    table_size = forms.IntegerField(
        label=_("Players at a table"), min_value=MIN_SEATS, max_value=MAX_TABLE_SIZE
    )

    def slot(self) -> Slot:
        return Slot(*(self.cleaned_data[name] for name in Slot._fields))

    def format(self) -> Format:
        return Format(*(self.cleaned_data[name] for name in Format._fields))
