"""Another player as one person may see them: how they stand, and whether they are online."""

from collections.abc import Iterable, Sequence
from enum import StrEnum, auto
from typing import NamedTuple

from django.db.models import Q, QuerySet
from msgspec import Struct

from accounts.models import Block, User
from games.friends.models import Circle, Friendship, Privacy
from games.matches.models import Status
from games.matches.queries import access
from games.online.models import Attendance


class FriendStatus(StrEnum):
    FRIEND = auto()
    ASKED = auto()  # by me
    ASKING = auto()
    NONE = auto()


class Contact(Struct, frozen=True):
    """`online` is false for someone who does not show it. `match` is the live one to watch them in."""

    username: str
    name: str
    face: str
    is_guest: bool
    is_bot: bool
    status: FriendStatus
    online: bool
    match: str | None


class Sight(NamedTuple):
    viewer: User | None
    other: User
    status: FriendStatus

    @classmethod
    def across(cls, friendship: Friendship, viewer: User) -> "Sight":
        pending = FriendStatus.ASKED if friendship.asker_id == viewer.pk else FriendStatus.ASKING
        return cls(
            viewer, friendship.other_than(viewer), FriendStatus.FRIEND if friendship.accepted else pending
        )


def with_players() -> QuerySet[Friendship]:
    """A ban only suspends a friendship."""
    friendships = Friendship.objects.filter(asker__is_active=True, asked__is_active=True)
    return friendships.select_related("asker", "asked")


def friendships_of(player: User) -> QuerySet[Friendship]:
    return with_players() & Friendship.objects.of(player.pk)


def across(friendships: Iterable[Friendship], viewer: User) -> list[Contact]:
    return as_seen([Sight.across(friendship, viewer) for friendship in friendships])


def everyone_of(player: User) -> list[Contact]:
    return readiest_first(across(friendships_of(player), player))


def online_friends_of(player: User) -> list[Contact]:
    other_is_here = Q(asker=player, asked__attendance__isnull=False) | Q(
        asked=player, asker__attendance__isnull=False
    )
    contacts = across(with_players().filter(other_is_here, accepted=True), player)
    return readiest_first([each for each in contacts if each.online])


def readiest_first(contacts: list[Contact]) -> list[Contact]:
    """Those who are free to play, then those at a table, then the rest."""
    return sorted(contacts, key=lambda each: (not each.online, bool(each.match), each.name.casefold()))


def of(others: Sequence[User], viewer: User | None) -> list[Contact]:
    friendships = (
        Friendship.objects.between(viewer, *others).select_related("asker", "asked") if viewer else []
    )
    known = {sight.other: sight for sight in (Sight.across(each, viewer) for each in friendships if viewer)}
    sights = [known.get(other, Sight(viewer, other, FriendStatus.NONE)) for other in others]
    return as_seen(sights)


def as_seen(sights: Sequence[Sight]) -> list[Contact]:
    """In a fixed number of queries, however many they are."""
    online = _shown_online(sights)
    tables = access.with_seats().filter(status=Status.PLAYING).in_bulk(set(filter(None, online.values())))
    asking = {sight: (tables[at], sight.viewer) for sight, at in online.items() if at and at in tables}
    viewers = dict(zip(asking, access.viewers_of(list(asking.values())), strict=True))
    return [
        Contact(
            *(sight.other.username, sight.other.name, sight.other.face),
            is_guest=sight.other.is_guest,
            is_bot=sight.other.is_bot,
            status=sight.status,
            online=sight in online,
            match=online[sight] if viewers.get(sight) else None,
        )
        for sight in sights
    ]


def _shown_online(sights: Sequence[Sight]) -> dict[Sight, str | None]:
    """Each with the match that the other is playing."""
    others = {sight.other.pk for sight in sights}
    here = dict(Attendance.objects.filter(player__in=others).values_list("player", "match"))
    chosen = Privacy.objects.in_bulk(here)
    circles = {player_id: chosen.get(player_id, Privacy()).seen_online_by for player_id in here}
    # Friends cannot have blocked each other.
    open_to_all = [player_id for player_id, circle in circles.items() if circle == Circle.ANYONE]
    blocked = Block.pairs_with(open_to_all)
    return {
        sight: here[sight.other.pk]
        for sight in sights
        if (circle := circles.get(sight.other.pk, Circle.NOBODY)) != Circle.NOBODY
        and (circle == Circle.ANYONE or sight.status == FriendStatus.FRIEND)
        and not (sight.viewer and frozenset([sight.viewer.pk, sight.other.pk]) in blocked)
    }
