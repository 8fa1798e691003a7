"""The ready-made sets of rules."""

from typing import NamedTuple

import msgspec
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from msgspec.structs import replace

from accounts.models import User
from frontend.models import SavedPreset
from games.engine.options import DEFAULT_EDITION, MIN_SEATS, CustomCard, Pace, Rules, conflicts


class Preset(NamedTuple):
    key: str
    name: str
    summary: str
    rules: Rules
    saved_id: int | None = None


def presets_for(user: User | None, pace: Pace, edition: str = DEFAULT_EDITION) -> list[Preset]:
    """Those that ``edition`` can be played by, then the player's own, of any edition."""
    built_in = [preset for preset in _built_in(pace, edition) if not conflicts(preset.rules, MIN_SEATS, pace)]
    return built_in + [_saved(row) for row in (user.presets.all() if user else ())]


def chosen_among(presets: list[Preset], key: str | None) -> Preset:
    return next((preset for preset in presets if preset.key == key), presets[0])


def _built_in(pace: Pace, edition: str) -> list[Preset]:
    # Over days, 500 points would take months.
    is_live = pace == Pace.LIVE
    official = Rules(edition=edition) if is_live else Rules(edition=edition, target=0)
    one_round = replace(official, target=0)
    customs = (CustomCard("swap_hands"), CustomCard("everyone_draws_two"), CustomCard("skip_everyone"))
    return [
        Preset(
            "official",
            _("Official"),
            ngettext(
                "By the book, to %(points)d point.", "By the book, to %(points)d points.", official.target
            )
            % {"points": official.target}
            if official.target
            else _("One round, by the book."),
            official,
        ),
        Preset(
            "modern",
            _("Modern 112"),
            _("Shuffle Hands and three custom wilds."),
            replace(official, shuffle_hands=True, custom_cards=customs),
        ),
        Preset("quick", _("Quick round"), _("One round, five cards each."), replace(one_round, hand_size=5)),
        Preset(
            "party",
            _("Party"),
            _("One round of stacking, jump-in and seven-zero.")
            if is_live
            else _("One round of stacking and seven-zero."),
            replace(one_round, shuffle_hands=True, stacking="any", jump_in=is_live, seven_zero=True),
        ),
    ]


def _saved(row: SavedPreset) -> Preset:
    rules = msgspec.convert(row.options, Rules)
    summary = _("%(edition)s, saved by you.") % {"edition": _(rules.box.name)}
    return Preset(f"saved-{row.pk}", row.name, summary, rules, row.pk)
