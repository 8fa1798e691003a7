"""Challenging named players for a rating."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from accounts.models import User
from frontend.views.common import for_players, player_or_404
from games.matches.models import Status
from games.matches.queries import listings
from games.matches.refusals import RefusedError
from games.ranking import challenges, queue, repeats
from games.ranking.models import Pool


@for_players
def challenge(request: HttpRequest, user: User, username: str) -> HttpResponse:
    player, slug, problem = player_or_404(username), request.POST.get("pool", ""), ""
    others = [name for name in request.POST.getlist("other") if name.strip()]
    if request.method == "POST":
        try:
            return redirect("match", match_id=_offer(user, challenges.open_pool(slug), player, others))
        except RefusedError as refusal:
            problem = refusal.message
    offers = [
        {
            "pool": pool,
            "weight": repeats.weight_of_next(pool.pk, [user.pk, player.pk]),
            "others": ([*(others if pool.slug == slug else []), *[""] * pool.seats])[: pool.seats - 2],
        }
        for pool in Pool.objects.filter(is_open=True).order_by("seats", "pk")
    ]
    context = {
        "player": player,
        "offers": offers,
        "problem": problem,
        "may_challenge": queue.may_queue(user),
        "may_be_challenged": queue.may_queue(player) and player != user,
    }
    return render(request, "ranked/challenge.html", context)


def _offer(user: User, pool: Pool, player: User, others: list[str]) -> str:
    """A second press, or Back, leads to the duel that is already waiting, whoever offered it."""
    waiting = listings.open_seats_of(user).filter(match__status=Status.WAITING, match__pairing__pool=pool)
    if pool.seats == 2 and (seat := waiting.filter(match__seats__player=player).first()):
        return seat.match_id
    return challenges.challenge(user, pool, [player.username, *others]).id
