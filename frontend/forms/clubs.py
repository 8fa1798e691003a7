from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from frontend.forms.new_table import NewTableForm
from games.clubs.models import MAX_ABOUT, MAX_NAME, Club, SeasonLength
from games.clubs.running import Profile


class ClubForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=MAX_NAME)
    about = forms.CharField(
        label=_("A line about it"), help_text=_("Optional."), max_length=MAX_ABOUT, required=False
    )
    private = forms.BooleanField(
        label=_("Private"),
        help_text=_(
            "People join by its link, and nobody else can tell that it exists. "
            "Otherwise anyone can find it, see its members and join."
        ),
        initial=True,
        required=False,
    )
    season_length = forms.ChoiceField(
        label=_("A season lasts"),
        help_text=_("Seasons follow the calendar, and each has a champion. An admin can end one early."),
        choices=SeasonLength.choices,
        initial=SeasonLength.QUARTER,
    )

    def profile(self) -> Profile:
        data = self.cleaned_data
        return Profile(data["name"], data["about"], data["private"], SeasonLength(data["season_length"]))


class HouseRulesForm(NewTableForm):
    """A club's tables are for its members, so none is public, and their bots keep the usual speed."""

    def __init__(self, data: Any, club: Club, **table: Any) -> None:
        super().__init__(data, seats=club.seats, **table)
        del self.fields["public"]
        self.fields["bot_speed"].widget = forms.HiddenInput()
        self.initial["bot_speed"] = None
        self.initial["reactions_only"] = club.reactions_only
        if self.pace == club.pace:
            self.initial["turn_seconds"] = club.turn_seconds

    def clean(self) -> None:
        self.cleaned_data["public"] = False
        super().clean()
