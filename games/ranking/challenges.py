"""Rated matches between people who chose each other. Each waits, unchangeable, until all have accepted."""

from collections.abc import Sequence

from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import Block, User
from games.matches import signals
from games.matches.lobby import creating
from games.matches.models import Match
from games.matches.refusals import RefusedError, TableRefusal, invalid
from games.ranking import queue
from games.ranking.models import Pairing, Pool
from groundwork.bidi import isolated


def open_pool(slug: str) -> Pool:
    pools = {pool.slug: pool for pool in Pool.objects.filter(is_open=True)}
    if slug not in pools:
        raise invalid(_("There is no such pool. Choose from: %(pools)s.") % {"pools": ", ".join(pools)})
    return pools[slug]


@transaction.atomic
def challenge(host: User, pool: Pool, names: Sequence[str]) -> Match:
    queue.require_may_play(pool, host)
    if len(names) != (needed := pool.seats - 1):
        reason = ngettext(
            "A challenge in %(pool)s names %(count)d player.",
            "A challenge in %(pool)s names %(count)d players.",
            needed,
        )
        raise invalid(reason % {"pool": pool.title, "count": needed})
    seats = [creating.invited_seat(host, name) for name in names]
    for player in (seat.player for seat in seats if seat.player):
        if not queue.may_queue(player):
            reason = _("%(name)s is a guest or a bot, and only people with an account have a rating.")
            raise invalid(reason % {"name": isolated(player.name)})
    match = creating.create_match(host, pool.table_settings(), seats)
    match.ranked = True
    match.save(update_fields=["ranked"])
    Pairing.objects.create(match=match, pool=pool, is_challenge=True)
    return match


@signals.reseating.listen
def _check_those_who_have_accepted(reseating: signals.Reseating) -> None:
    """A refusal undoes the acceptance, and the challenge goes on waiting."""
    match, seats = reseating
    if not match.ranked or match.is_over:
        return
    if not (pool := match.pairing.pool).is_open:
        raise invalid(_("An admin has closed this pool, so the challenge cannot be played."))
    accepted = User.objects.filter(pk__in=[seat.player_id for seat in seats if seat.is_taken])
    # As in joining a queue, or someone could start two live matches at once.
    players = list(accepted.order_by("pk").select_for_update(no_key=True))
    ids = {player.pk for player in players}
    if any(pair <= ids for pair in Block.pairs_with(ids)):
        raise RefusedError(TableRefusal.NOT_WELCOME)
    for player in players:
        if len(players) == len(seats) and pool.is_live:
            queue.leave_live_queues(player)
        if not (player.is_active and _may_play(pool, player)):
            reason = _("%(name)s is in another live ranked match, or may not play for a rating just now.")
            raise invalid(reason % {"name": isolated(player.name)})


def _may_play(pool: Pool, player: User) -> bool:
    """The reason is not for the others to know."""
    try:
        queue.require_may_play(pool, player)
    except RefusedError:
        return False
    return True
