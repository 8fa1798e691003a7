from typing import Any

from django import forms
from django.conf import settings
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from accounts.models import time_zones
from games.notifications.models import Channel, Kind, Preferences

_TIME = forms.TimeInput({"type": "time"}, "%H:%M")


class PreferencesForm(forms.Form):
    quiet_from = forms.TimeField(label=pgettext_lazy("a time of day", "From"), required=False, widget=_TIME)
    quiet_until = forms.TimeField(label=pgettext_lazy("a time of day", "Until"), required=False, widget=_TIME)
    time_zone = forms.ChoiceField(
        label=_("Time zone"),
        choices=time_zones,
        widget=forms.Select({"translate": "no"}),
        help_text=_("Also for the dates on pages and in e-mail."),
    )

    def __init__(self, data: Any, preferences: Preferences) -> None:
        quiet = {"quiet_from": preferences.quiet_from, "quiet_until": preferences.quiet_until}
        super().__init__(data, initial=quiet | {"time_zone": preferences.player.zone.key})
        self._preferences = preferences
        for kind in Kind:
            for channel in Channel:
                self.fields[Preferences.switch(kind, channel)] = forms.BooleanField(
                    required=False,
                    initial=preferences.wants(kind, channel),
                    disabled=channel == Channel.EMAIL and not settings.EMAIL_IS_SET_UP,
                    widget=forms.CheckboxInput({"aria-label": f"{kind.label}: {channel.label}"}),
                )

    def clean(self) -> None:
        start, end = self.cleaned_data.get("quiet_from"), self.cleaned_data.get("quiet_until")
        if not self.errors and ((start is None) != (end is None) or (start is not None and start == end)):
            self.add_error("quiet_until", gettext("Give two different times, or leave both empty."))

    def switch_rows(self) -> list[tuple[Kind, list[forms.BoundField]]]:
        return [(kind, [self[Preferences.switch(kind, channel)] for channel in Channel]) for kind in Kind]

    def save(self) -> None:
        preferences, data = self._preferences, self.cleaned_data
        switches = [field.name for _kind, row in self.switch_rows() for field in row]
        preferences.mute_only(name for name in switches if not data[name])
        preferences.quiet_from, preferences.quiet_until = data["quiet_from"], data["quiet_until"]
        preferences.save()
        preferences.player.time_zone = data["time_zone"]
        preferences.player.save(update_fields=["time_zone"])
