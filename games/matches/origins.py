"""Who the people of an ``Origin`` are. The app that owns it keeps the roll, and says here where it is."""

from collections.abc import Collection
from typing import Any, NamedTuple

from django.db import transaction
from django.db.models import Q, QuerySet

from accounts.models import User
from games.matches.live import feed
from games.matches.models import Connection, Match, Origin


class _Roll(NamedTuple):
    rows: QuerySet[Any]
    origin: str
    player: str


_rolls: list[_Roll] = []


def admit(rows: QuerySet[Any], origin: str, player: str = "player") -> None:
    """Each row lets its ``player`` watch the matches of its ``origin``. Both are lookups from the row."""
    _rolls.append(_Roll(rows, origin, player))


def open_to(user: User) -> Q:
    """Of a match: ``user`` is one of the people of its origin, or of that one's parent."""
    found = Q(pk__in=[])
    for roll in _rolls:
        theirs = roll.rows.filter(**{roll.player: user}).values(roll.origin)
        found |= Q(origin__in=theirs) | Q(origin__in=Origin.objects.filter(parent__in=theirs))
    return found


def admitted_among(asking: Collection[tuple[Origin, User]]) -> set[tuple[Origin, User]]:
    """With one query, however many ask."""
    if not asking or not _rolls:
        return set()
    origins = {pk for origin, _user in asking for pk in _lineage(origin)}
    players = {user.pk for _origin, user in asking}
    first, *others = (
        rows.filter(**{f"{origin}__in": origins, f"{player}__in": players})
        .order_by()
        .values_list(origin, player)
        for rows, origin, player in _rolls
    )
    listed = set(first.union(*others) if others else first)
    return {
        (origin, user) for origin, user in asking if any((pk, user.pk) in listed for pk in _lineage(origin))
    }


def has(origin: Origin, user: User | None) -> bool:
    return user is not None and bool(admitted_among([(origin, user)]))


def shuts_out(origin: Origin | None, user: User | None) -> bool:
    """A private origin's tables are closed to outsiders, even to one who holds the invitation."""
    return origin is not None and origin.is_private and not has(origin, user)


@transaction.atomic
def set_private(origin: Origin, is_private: bool) -> None:
    """Its children follow it. A match that was made private stays so."""
    family = Origin.objects.filter(Q(pk=origin.pk) | Q(parent=origin))
    family.update(is_private=is_private)
    origin.is_private = is_private
    if is_private:
        Match.objects.filter(origin__in=family).update(public=False)
        recheck_watchers(origin)


def recheck_watchers(origin: Origin, player: User | None = None) -> None:
    """Judge open sockets again, since ``player``, or anybody, may have lost the right to watch."""
    sockets = Connection.objects.filter(Q(match__origin=origin) | Q(match__origin__parent=origin))
    for match_id in set(
        (sockets.filter(player=player) if player else sockets).values_list("match", flat=True)
    ):
        feed.table_changed(match_id)


def _lineage(origin: Origin) -> list[int]:
    return [origin.pk, origin.parent_id] if origin.parent_id else [origin.pk]
