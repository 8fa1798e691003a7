from datetime import UTC, datetime, timedelta
from typing import Any

import msgspec
from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import URLPattern, path, reverse
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.matches import log, moderating
from games.matches.descriptions import option_texts
from games.matches.descriptions.catalogue import edition_choices
from games.matches.models import FormerHolder, Match, Seat, Status
from games.matches.queries.access import with_seats
from games.matches.queries.history import of_edition
from games.matches.queries.holders import former_holders_of
from games.matches.queries.seat_names import seat_names
from games.matches.refusals import RefusedError, TableRefusal
from games.records.entries import as_seen_by, in_full
from groundwork.lists import with_commas
from groundwork.text import one_line
from wildcall.admin.base import ActionsAdmin, ReasonForm, address_of, link, require_impartial

_EVENTS_PER_PAGE = 200


class ExtensionForm(ReasonForm):
    minutes = forms.IntegerField(min_value=1, max_value=14 * 24 * 60, initial=5)


class EditionFilter(admin.SimpleListFilter):
    title, parameter_name = _("edition"), "edition"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return edition_choices()

    def queryset(self, request: HttpRequest, queryset: QuerySet[Match]) -> QuerySet[Match]:
        slug = self.value()
        return queryset.filter(of_edition(slug)) if slug else queryset


@admin.register(Match)
class MatchAdmin(ActionsAdmin):
    list_display = ["id", "players", "edition", "status", "pace", "ranked", "public", "created_at"]
    list_filter = ["status", EditionFilter, "pace", "ranked", "created_at"]
    search_fields = ["id"]
    search_help_text = _("A match's id, a player's whole name, or a date such as 2030-12-31.")
    ordering = ["-created_at"]
    sortable_by = ["created_at"]
    actions = ["abort", "extend_clock", "annul", "erase_card_text", "watch"]
    # Not `due_at`: how soon the server will act can tell what a hand holds.
    fields = [
        "id",
        "status",
        "seating",
        "comings_and_goings",
        "edition",
        "rules_in_force",
        "pace",
        "turn_seconds",
        "ranked",
        "public",
        "created_at",
        "updated_at",
        "record",
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Match]:
        return with_seats()

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return lookup == EditionFilter.parameter_name or super().lookup_allowed(lookup, value, request)

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Match], search_term: str
    ) -> tuple[QuerySet[Match], bool]:
        """Only by what an index can find."""
        if not (term := one_line(search_term)):
            return queryset, False
        if day := _day_in(term):
            return queryset.filter(created_at__gte=day, created_at__lt=day + timedelta(days=1)), False
        seats = Seat.objects.filter(player__in=User.objects.all_named(term))
        return queryset.filter(Q(pk=term.lower()) | Q(pk__in=seats.values("match"))), False

    def get_urls(self) -> list[URLPattern]:
        events = self.admin_site.admin_view(self.events)
        return [path("<slug:match_id>/events/", events, name="matches_match_events"), *super().get_urls()]

    def has_moderate_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("matches.moderate_match")

    def actions_for(self, obj: Match) -> list[str]:
        wanted = {
            "abort": not obj.is_over,
            "extend_clock": obj.status == Status.PLAYING and obj.turn_seconds,
            "annul": obj.status == Status.FINISHED and (obj.ranked or obj.origin_id),
            "erase_card_text": any(card.text for card in obj.rules.custom_cards),
            "watch": obj.seq and not obj.public,
        }
        return [name for name, applies in wanted.items() if applies]

    @admin.display(description=_("players"))
    def players(self, match: Match) -> str:
        return with_commas(seat_names(match))

    @admin.display(description=_("edition"))
    def edition(self, match: Match) -> str:
        return gettext(match.rules.box.name)

    @admin.display(description=_("seats"))
    def seating(self, match: Match) -> str:
        rows = (
            (seat.number, link(address_of(seat.player), name) if seat.player else name, seat.score)
            for seat, name in zip(match.seats.all(), seat_names(match), strict=True)
        )
        return format_html_join("", "<div>{}: {} ({})</div>", rows)

    @admin.display(description=_("changes of seat"))
    def comings_and_goings(self, match: Match) -> str:
        left, asks = gettext("%(name)s, until event %(seq)d"), gettext("%(name)s has asked for it")
        rows = [
            (each.seat, left % {"name": each.name, "seq": each.until_seq})
            for each in former_holders_of(match)
        ]
        rows += [(each.seat, asks % {"name": each.player.name}) for each in match.seat_requests.all()]
        return format_html_join("", "<div>{}: {}</div>", rows)

    @admin.display(description=_("rules"))
    def rules_in_force(self, match: Match) -> str:
        lines = option_texts.describe(match.rules)
        rows = ((line.title, f"“{line.detail}”" if line.card and line.detail else "") for line in lines)
        return format_html_join("", "<div>{} {}</div>", rows)

    @admin.display(description=pgettext_lazy("links to a match's log and replay", "record"))
    def record(self, match: Match) -> str:
        events = link(reverse("admin:matches_match_events", args=[match.id]), _("Event log"))
        replay = link(reverse("replay", args=[match.id]), _("Replay"))
        return format_html("{} · {}", events, replay) if match.public and match.seq else events

    def events(self, request: HttpRequest, match_id: str) -> HttpResponse:
        """What a spectator sees, until the match has ended."""
        if not self.has_view_permission(request):
            raise PermissionDenied
        match = get_object_or_404(with_seats(), pk=match_id)
        page = Paginator(range(match.seq), _EVENTS_PER_PAGE).get_page(request.GET.get("page"))
        entries = log.read(match.id, max(0, page.start_index() - 1), page.end_index())
        shown = [in_full(entry) if match.has_ended else as_seen_by(None, entry) for entry in entries]
        names, former = seat_names(match), former_holders_of(match)
        context = self.admin_site.each_context(request) | {
            "title": gettext("Event log of %(match)s") % {"match": match.id},
            "match": match,
            "page": page,
            "rows": [_readable(event, _names_at(event["seq"], names, former)) for event in shown],
        }
        return render(request, "admin/event_log.html", context)

    @admin.action(description=_("Abort"), permissions=["moderate"])
    def abort(self, request: HttpRequest, matches: QuerySet[Match]) -> HttpResponse:
        def do(match: Match, reason: str) -> str:
            require_impartial(request, *_players_of(match))
            moderating.abort(match, reason)
            return gettext("Aborted. %(reason)s") % {"reason": reason}

        return self.confirm_and_do(request, matches, ReasonForm, do)

    @admin.action(description=_("Extend the clock"), permissions=["moderate"])
    def extend_clock(self, request: HttpRequest, matches: QuerySet[Match]) -> HttpResponse:
        def do(match: Match, reason: str, minutes: int) -> str:
            require_impartial(request, *_players_of(match))
            moderating.extend_clock(match, 60 * minutes, reason)
            return gettext("Clock extended by %(minutes)d min. %(reason)s") % {
                "minutes": minutes,
                "reason": reason,
            }

        return self.confirm_and_do(request, matches, ExtensionForm, do)

    @admin.action(description=_("Annul the result"), permissions=["moderate"])
    def annul(self, request: HttpRequest, matches: QuerySet[Match]) -> HttpResponse:
        def do(match: Match, reason: str) -> str:
            require_impartial(request, *_players_of(match))
            moderating.annul(match, reason)
            return gettext("Result annulled. %(reason)s") % {"reason": reason}

        return self.confirm_and_do(request, matches, ReasonForm, do)

    @admin.action(description=_("Erase the words on its cards"), permissions=["moderate"])
    def erase_card_text(self, request: HttpRequest, matches: QuerySet[Match]) -> HttpResponse:
        def do(match: Match, reason: str) -> str:
            require_impartial(request, *_players_of(match))
            moderating.censor_cards(match, reason)
            return gettext("Words on cards erased. %(reason)s") % {"reason": reason}

        return self.confirm_and_do(request, matches, ReasonForm, do)

    @admin.action(description=_("Replay as a spectator"), permissions=["moderate"])
    def watch(self, request: HttpRequest, matches: QuerySet[Match]) -> HttpResponse:
        """A private match does not exist even for staff, until they let themselves in, which is logged."""
        match = get_object_or_404(matches[:1])
        if not match.seq:
            # Coming in also lifts a bar, and here that would get back a seat.
            self.message_user(request, RefusedError(TableRefusal.NOT_STARTED).message, messages.ERROR)
            return redirect(address_of(match))
        match.admissions.update_or_create(player_id=request.user.pk, defaults={"barred": False})
        self.log_change(request, match, gettext("Came in as a spectator."))
        return redirect("replay", match_id=match.id)


def _players_of(match: Match) -> list[User | None]:
    return [seat.player for seat in match.seats.all()]


def _names_at(seq: int, names: list[str], former: list[FormerHolder]) -> list[str]:
    earlier = {holder.seat: holder.name for holder in reversed(former) if seq < holder.until_seq}
    return [earlier.get(seat, name) for seat, name in enumerate(names)]


def _day_in(term: str) -> datetime | None:
    try:
        return datetime.strptime(term, "%Y-%m-%d").replace(tzinfo=UTC) if "0001" < term < "9999" else None
    except ValueError:
        return None


def _readable(event: dict[str, Any], seats: list[str]) -> dict[str, Any]:
    def put(name: str, value: Any) -> Any:
        if name in ("target", "dealer", "winner", "suspect"):
            return seats[value]
        return (
            value
            if isinstance(value, str)
            else msgspec.json.encode(value).decode().replace('"', "").replace(",", ", ")
        )

    seq, at, kind, seat = (event.pop(name, None) for name in ("seq", "at", "type", "seat"))
    details = [(name, put(name, value)) for name, value in event.items() if value not in (None, ())]
    return {
        "seq": seq,
        "at": at,
        "type": kind.replace("_", " "),
        "who": "" if seat is None else seats[seat],
        "details": details,
    }
