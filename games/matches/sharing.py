"""A link that opens a match's replay, and nothing else of it. Any of its players can make or withdraw it."""

from django.db import transaction

from accounts.guests import Claim, guest_claimed
from games.matches.changes import Change, tell
from games.matches.models import ReplayLink
from games.matches.queries.access import Viewer, with_seats
from games.matches.refusals import RefusedError, TableRefusal


def link_of(viewer: Viewer) -> ReplayLink | None:
    viewer.require_seat()
    return ReplayLink.objects.filter(match=viewer.match).first()


@transaction.atomic
def share(viewer: Viewer) -> ReplayLink:
    """A match has one link at a time, so that one withdrawal ends it for everybody."""
    viewer.require_seat()
    if not viewer.match.seq:
        raise RefusedError(TableRefusal.NOT_STARTED)
    maker = viewer.require_user()
    link, is_new = ReplayLink.objects.get_or_create(match=viewer.match, defaults={"made_by": maker})
    if is_new:
        _tell_the_others(viewer, Change.REPLAY_SHARED)
    return link


@transaction.atomic
def withdraw(viewer: Viewer) -> None:
    if link := link_of(viewer):
        link.delete()
        _tell_the_others(viewer, Change.REPLAY_WITHDRAWN)


def viewer_by_link(key: str) -> Viewer:
    """Nobody in particular, whoever is logged in: the link shows everyone the same."""
    if (match := with_seats().filter(replay_link__key=key).first()) is None:
        raise RefusedError(TableRefusal.NOT_FOUND)
    # Its address would let a stranger into a tournament, or tell them of a private club.
    match.origin = None
    return Viewer(match, user=None, seat=None, is_member=False)


def _tell_the_others(viewer: Viewer, change: Change) -> None:
    # Anyone can watch a public match as it is.
    if not viewer.match.public:
        tell(
            [seat.player for seat in viewer.match.seats.all() if seat.player != viewer.user],
            change,
            viewer.match,
        )


@guest_claimed.listen
def _hand_over(claim: Claim) -> None:
    guest, account = claim
    ReplayLink.objects.filter(made_by=guest).update(made_by=account)
