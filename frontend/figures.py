"""Statistics put into words, a tile to each."""

from typing import NamedTuple

from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils.translation import gettext as _

from games.engine.options import Rules
from games.ranking.counting import Counts
from games.ranking.statistics import SiteFigures, Stats


class Figure(NamedTuple):
    label: str
    value: str
    detail: str = ""


def figures_of(stats: Stats, rules: Rules) -> list[Figure]:
    if not stats.matches:
        return []
    return [
        _against_chance(_("Matches won"), stats.wins, stats.wins_by_chance, stats.matches),
        _against_chance(_("Rounds won"), stats.round_wins, stats.round_wins_by_chance, stats.rounds),
        # Translators: The longest run of wins.
        Figure(_("Win streak"), intcomma(stats.streak), _("Best: %s") % intcomma(stats.best_streak)),
        *_of_play(stats, rules),
    ]


def site_figures(site: SiteFigures, rules: Rules) -> list[Figure]:
    return [
        Figure(_("Players"), intcomma(site.players), _("Guests not counted")),
        Figure(_("Matches finished"), intcomma(site.matches)),
        Figure(_("Cards played"), intcomma(site.totals.cards_played), _("By people")),
        *_of_play(site.totals, rules),
    ]


def _of_play(counts: Counts, rules: Rules) -> list[Figure]:
    written = {name: intcomma(getattr(counts, name)) for name in Counts.__struct_fields__}
    points = Figure(_("Points scored"), intcomma(counts.points), _("Rounds won: %(round_wins)s") % written)
    bluffing = [
        Figure(
            _("Challenges won"),
            _share(counts.challenges_won, counts.challenges),
            _("%(challenges_won)s of %(challenges)s") % written,
        ),
        Figure(
            _("Wild draw cards bluffed"),
            _share(counts.bluffs, counts.draw_fours),
            _("%(bluffs)s of %(draw_fours)s · exposed: %(bluffs_exposed)s") % written,
        ),
    ]
    call = {"call": _(rules.box.call)}
    calling = [
        Figure(
            _("“%(call)s” called") % call,
            _share(counts.uno_calls, counts.uno_calls + counts.uno_misses),
            _("Made: %(uno_calls)s · missed: %(uno_misses)s · caught: %(times_caught)s") % written,
        ),
        Figure(_("Catches"), intcomma(counts.catches), _("Of others who forgot “%(call)s”") % call),
    ]
    has_bluffs = any(face.limited for face in rules.box.printed.values())
    return [points, *(bluffing if has_bluffs else []), *calling]


def _against_chance(label: str, won: int, by_chance: float, played: int) -> Figure:
    # Translators: As in "3 of 10 · chance gives 25%": what luck alone would win.
    detail = _("%(won)s of %(played)s · chance gives %(share)s")
    parts = {"won": intcomma(won), "played": intcomma(played), "share": _share(by_chance, played)}
    return Figure(label, _share(won, played), detail % parts if played else "")


def _share(part: float, whole: int) -> str:
    # Translators: A percentage. %% is the sign.
    return _("%(percent)d%%") % {"percent": round(part / whole * 100)} if whole else "\N{EN DASH}"
