"""Filtering a player's matches, for the history page and the API alike."""

import re
from functools import reduce
from operator import and_, or_
from typing import Any

import msgspec
from django import forms
from django.db.models import Count, Exists, OuterRef, Q, QuerySet, Subquery
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy
from django_filters import filters
from django_filters.filterset import FilterSet

from accounts import names
from accounts.models import User
from games.engine.editions import EDITIONS
from games.engine.options import DEFAULT_EDITION, LENGTH_OPTIONS, OPTION_NAMES, Rules
from games.matches.descriptions.catalogue import edition_choices
from games.matches.descriptions.option_texts import OPTIONS
from games.matches.models import PACES, Match, Seat, Status
from games.matches.queries.listings import ON_THE_CLOCK
from games.matches.queries.seat_names import BOT_NAMES
from games.matches.queries.teams import opponents_of


def of_edition(slug: str) -> Q:
    return _has_option("edition", slug)


def _has_option(name: str, value: object) -> Q:
    """A match from before an option existed was played with its classic default."""
    stored = Q(options__has_key=name) & Q(
        **{f"options__{name}": msgspec.json.decode(msgspec.json.encode(value))}
    )
    return stored | ~Q(options__has_key=name) if value == getattr(Rules(), name) else stored


def _is_official(name: str) -> Q:
    """Whether the option has the default of the match's own edition."""
    defaults = {slug: getattr(Rules(edition=slug), name) for slug in EDITIONS}
    if len(set(defaults.values())) == 1:
        return _has_option(name, defaults[DEFAULT_EDITION])
    return reduce(or_, (of_edition(slug) & _has_option(name, default) for slug, default in defaults.items()))


# The length of a match is no house rule.
_OFFICIAL = {name: _is_official(name) for name in OPTION_NAMES if name not in LENGTH_OPTIONS}
_BY_THE_BOOK = reduce(and_, _OFFICIAL.values())
_ONE_ROUND = Q(options__target=0) & _has_option("rounds", 0)
_RULES = {"official": _BY_THE_BOOK, "house": ~_BY_THE_BOOK, "one_round": _ONE_ROUND} | {
    name: ~is_official for name, is_official in _OFFICIAL.items()
}
_RULE_LABELS = {name: text.label for name, text in OPTIONS.items()} | {
    "official": _("Official rules"),
    "house": _("Any house rule"),
    "one_round": _("One round"),
    "custom_cards": _("Custom wilds"),
}
_DATE_INPUT = forms.DateInput({"type": "date"})


class MatchFilter(FilterSet):
    """Dates are those of the current time zone."""

    opponent = filters.CharFilter(method="_against")
    opponent_contains = filters.CharFilter(method="_against_any_like", max_length=names.MAX_LENGTH)
    edition = filters.ChoiceFilter(
        label=_("Edition"),
        method="_of_edition",
        empty_label=pgettext_lazy("a filter that is not set", "Any"),
        choices=edition_choices(),
    )
    rules = filters.ChoiceFilter(
        label=_("Rules"),
        method="_under",
        empty_label=pgettext_lazy("a filter that is not set", "Any"),
        choices=[(name, _RULE_LABELS[name]) for name in _RULES],
    )
    result = filters.ChoiceFilter(
        label=_("Result"),
        method="_ended",
        empty_label=pgettext_lazy("a filter that is not set", "Any"),
        choices=[("won", _("Won")), ("lost", _("Lost"))],
    )
    since = filters.DateFilter(
        "created_at", "date__gte", label=pgettext_lazy("a date", "From"), widget=_DATE_INPUT
    )
    until = filters.DateFilter(
        "created_at", "date__lte", label=pgettext_lazy("a date", "To"), widget=_DATE_INPUT
    )
    status = filters.ChoiceFilter(choices=Status.choices)
    pace = filters.ChoiceFilter(choices=PACES)
    ranked = filters.ChoiceFilter(method="_ranked", choices=[("true", "true"), ("false", "false")])
    turn = filters.ChoiceFilter(method="_on_turn", choices=[("mine", "mine")])

    def __init__(self, data: Any, player: User, matches: QuerySet[Match]) -> None:
        super().__init__(data, matches)
        self._player = player

    def _against(self, matches: QuerySet[Match], name: str, opponent: str) -> QuerySet[Match]:
        return self._with_opponent(matches, _is_named(opponent))

    def _against_any_like(self, matches: QuerySet[Match], name: str, part: str) -> QuerySet[Match]:
        return self._with_opponent(matches, _is_named(part) | _has_in_name(part))

    def _of_edition(self, matches: QuerySet[Match], name: str, slug: str) -> QuerySet[Match]:
        return matches.filter(of_edition(slug))

    def _under(self, matches: QuerySet[Match], name: str, rules: str) -> QuerySet[Match]:
        return matches.filter(_RULES[rules])

    def _ended(self, matches: QuerySet[Match], name: str, result: str) -> QuerySet[Match]:
        return self._with_seat(matches, Q(place=1) if result == "won" else Q(place__gt=1))

    def _ranked(self, matches: QuerySet[Match], name: str, ranked: str) -> QuerySet[Match]:
        return matches.filter(ranked=ranked == "true")

    def _on_turn(self, matches: QuerySet[Match], name: str, turn: str) -> QuerySet[Match]:
        return self._with_seat(matches, ON_THE_CLOCK)

    def _with_opponent(self, matches: QuerySet[Match], condition: Q) -> QuerySet[Match]:
        bots_so_far = Seat.objects.filter(match=OuterRef("match"), number__lte=OuterRef("number")).exclude(
            bot=""
        )
        nth_bot = Subquery(bots_so_far.values("match").annotate(count=Count("pk")).values("count"))
        opponents = opponents_of(self._player).alias(nth_bot=nth_bot)
        return matches.filter(Exists(opponents.filter(condition, match=OuterRef("pk"))))

    def _with_seat(self, matches: QuerySet[Match], condition: Q) -> QuerySet[Match]:
        return matches.filter(
            Exists(Seat.objects.filter(condition, match=OuterRef("pk"), player=self._player))
        )


class HistoryFilter(MatchFilter):
    """The page's: people type part of a name, where programs give a whole one."""

    opponent = filters.CharFilter(
        label=_("Opponent"),
        method="_against_any_like",
        max_length=names.MAX_LENGTH,
        help_text=_("Any part of a name, or “bot” for any house bot."),
    )


def _is_named(name: str) -> Q:
    key = names.key_of(name)
    named = Q(player__in=User.objects.all_named(name)) | Q(player__nickname__iexact=names.tidy(name))
    return named | ~Q(bot="") if key == "bot" else named


def _has_in_name(part: str) -> Q:
    """In the name that pages show, which for a guest or a deleted account is not the username."""
    key = names.key_of(part)
    accounts = Q(player__name_key__contains=key, player__is_guest=False, player__is_deleted=False)
    guests = Q(player__nickname__regex="".join(map(_in_any_case, names.tidy(part))))
    if key in names.key_of(User(is_guest=True).name):
        guests |= Q(player__is_guest=True, player__nickname="", player__is_deleted=False)
    bots = {nth: name for nth, name in enumerate(BOT_NAMES, start=1) if key in names.key_of(name)}
    by_order = Q(nth_bot__in=list(bots), bot_name="") & ~Q(bot="")
    return accounts | guests | by_order | Q(bot_name__in=list(bots.values()))


def _in_any_case(letter: str) -> str:
    """As a pattern. A database may know the cases of ASCII alone."""
    return f"({'|'.join(map(re.escape, sorted({letter, letter.lower(), letter.upper()})))})"
