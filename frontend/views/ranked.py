"""Choosing a pool, and waiting in its queue."""

from typing import NamedTuple

import msgspec
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.csrf import ensure_csrf_cookie
from django.views.decorators.http import require_safe

from frontend.views.common import explains_refusals, form_target, is_htmx, user_of
from games.api import codec, ranked_wire
from games.bots import DEFAULT_LEVEL
from games.matches.clock.speeds import BotSpeed
from games.matches.lobby import creating
from games.ranking import leaving, queue
from games.ranking.models import Pool, Rating, Ticket


class PoolCard(NamedTuple):
    pool: Pool
    waiting: int
    rating: Rating | None
    ticket: Ticket | None

    @property
    def missing(self) -> int:
        return self.pool.seats - self.waiting


@require_safe
def pools(request: HttpRequest) -> HttpResponse:
    user = user_of(request)
    ratings = {rating.pool_id: rating for rating in Rating.objects.filter(player=user, against_bots=False)}
    tickets = {ticket.pool_id: ticket for ticket in Ticket.objects.filter(~queue.lapsed(), player=user)}
    context = {
        "cards": [
            PoolCard(pool, queue.line_of(pool).waiting, ratings.get(pool.pk), tickets.get(pool.pk))
            for pool in Pool.objects.filter(is_open=True)
        ],
        "topic": queue.TOPIC,
        "may_queue": queue.may_queue(user),
        "banned_until": user and leaving.banned_until(user),
    }
    return render(request, "ranked/pool_cards.html" if is_htmx(request) else "ranked/pools.html", context)


@form_target
@explains_refusals
def join(request: HttpRequest, slug: str) -> HttpResponse:
    if (user := user_of(request)) is None or user.is_guest:
        return redirect("ranked")
    queue.join(get_object_or_404(Pool, slug=slug, is_open=True), user)
    return redirect("queue", slug=slug)


@form_target
@explains_refusals
def practice(request: HttpRequest, slug: str) -> HttpResponse:
    """A round of the pool's game against bots, whose table keeps the place in the queue."""
    pool, user = get_object_or_404(Pool, slug=slug, is_open=True), user_of(request)
    if user is None or (ticket := queue.ticket_of(pool, user)) is None or ticket.match_id:
        return redirect("queue", slug=slug)
    # With no clock of any kind, so that it can be left at any moment and taken up again.
    rules = msgspec.structs.replace(pool.rules, target=0, rounds=0, minutes=0)
    bots = [creating.bot_seat(DEFAULT_LEVEL) for _seat in range(pool.seats - 1)]
    match = creating.create_match(user, creating.TableSettings(rules, bot_speed=BotSpeed.BRISK), bots)
    return redirect("match", match_id=match.id)


@require_safe
@ensure_csrf_cookie
def waiting(request: HttpRequest, slug: str) -> HttpResponse:
    pool, user = get_object_or_404(Pool, slug=slug, is_open=True), user_of(request)
    if user is None or (ticket := queue.ticket_of(pool, user)) is None:
        return redirect("ranked")
    context = {
        "pool": pool,
        "data": codec.as_plain_data(ranked_wire.ticket_of(ticket)),
    }
    return render(request, "ranked/queue.html", context)
