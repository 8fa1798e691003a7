"""The ready-made sets of rules."""

from typing import NamedTuple

import msgspec
from django.utils.translation import gettext as _

from accounts.models import User
from games.engine.options import CustomCard, Pace, Rules


class Preset(NamedTuple):
    key: str
    name: str
    summary: str
    rules: Rules
    saved_id: int | None = None


def presets_for(user: User | None, pace: Pace) -> list[Preset]:
    # Over days, 500 points would take months.
    is_live = pace == Pace.LIVE
    official = Rules() if is_live else Rules(target=0)
    modern = Rules(
        target=official.target,
        shuffle_hands=True,
        custom_cards=(
            CustomCard("swap_hands"),
            CustomCard("everyone_draws_two"),
            CustomCard("skip_everyone"),
        ),
    )
    party = Rules(target=0, shuffle_hands=True, stacking="any", jump_in=is_live, seven_zero=True)
    built_in = [
        Preset(
            "official",
            _("Official"),
            _("By the book, to 500 points.") if is_live else _("One round, by the book."),
            official,
        ),
        Preset("modern", _("Modern 112"), _("Shuffle Hands and three custom wilds."), modern),
        Preset("quick", _("Quick round"), _("One round, five cards each."), Rules(target=0, hand_size=5)),
        Preset(
            "party",
            _("Party"),
            _("One round of stacking, jump-in and seven-zero.")
            if is_live
            else _("One round of stacking and seven-zero."),
            party,
        ),
    ]
    return built_in + [
        Preset(f"saved-{row.pk}", row.name, _("Saved by you."), msgspec.convert(row.options, Rules), row.pk)
        for row in (user.presets.all() if user else ())
    ]
