"""A match's own address: its lobby until it starts, then its table."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from accounts import guests
from frontend.previews import tags
from frontend.views import practice
from frontend.views.common import explains_refusals, form_target, go_to, is_htmx
from frontend.views.lobby import render_lobby
from games.api import codec, replays, wire
from games.chat.models import MAX_LENGTH, Reaction
from games.matches.clock import changing_speed
from games.matches.clock.speeds import BOT_SPEEDS
from games.matches.descriptions import option_texts
from games.matches.lobby import evenings, rematches
from games.matches.models import Status
from games.matches.queries.access import viewer_of
from games.matches.refusals import RefusedError, TableRefusal
from games.notifications import inbox
from games.ranking.models import Pool


@require_safe
@gzip_page
@ensure_csrf_cookie
@explains_refusals
def match(request: HttpRequest, match_id: str) -> HttpResponse:
    viewer = viewer_of(match_id, request.user)
    guests.renew_cookie(request)
    if viewer.user:
        inbox.note_opened(viewer.user, viewer.match)
    if viewer.match.status == Status.WAITING:
        return render_lobby(request, viewer)
    if not viewer.match.seq:
        raise RefusedError(TableRefusal.TABLE_CLOSED)
    if is_htmx(request):
        return go_to(request, "match", match_id=match_id)

    shown = wire.match_for(viewer)
    rule_lines = option_texts.describe(viewer.match.rules)
    data = {
        "match": shown,
        "username": viewer.user.username if viewer.user else None,
        "blocked": list(viewer.user.blocks.values_list("blocked__username", flat=True))
        if viewer.user
        else [],
        "rule_lines": rule_lines,
        "former_holders": wire.former_holders_of(viewer.match),
        "recap": replays.recap(viewer, shown.seq),
    }
    context = {
        "viewer": viewer,
        "preview": tags.of_match(viewer.match),
        "seed_hash": shown.view.seed_hash,
        "match": viewer.match,
        "table": shown.table,
        "has_hints": viewer.seat is not None and viewer.match.is_practice,
        "pool": Pool.objects.filter(pairings__match=viewer.match).first() if viewer.match.ranked else None,
        "rule_lines": rule_lines,
        "bot_speeds": BOT_SPEEDS,
        "is_alone": changing_speed.may_change(viewer),
        "reactions": Reaction.choices,
        "max_message_length": MAX_LENGTH,
        "data": codec.as_plain_data(data),
    }
    return render(request, "table/page.html", context | practice.context_for(viewer))


@form_target
@explains_refusals
def rematch(request: HttpRequest, match_id: str) -> HttpResponse:
    viewer = viewer_of(match_id, request.user)
    user = viewer.require_user()
    # As after Back. Another rematch would split the group in two.
    if not viewer.match.is_practice and (latest := evenings.gone_on_to(viewer.match)):
        messages.info(request, _("That rematch has been played. This is the group's latest match."))
        return go_to(request, "match", match_id=latest.id)
    rematches.offer_or_accept(match_id, user, to_change="change" in request.POST)
    offer = rematches.offer_for(viewer_of(match_id, user))
    if "change" in request.POST and offer.status == "joined":
        return go_to(request, "table_settings", match_id=offer.match)
    if offer.status == "watch":
        messages.warning(request, _("The rematch has no seat left for you, so you are watching it."))
    elif offer.status == "closed":
        messages.warning(request, _("The rematch has no seat for you."))
    return go_to(request, "match", match_id=offer.match or match_id)
