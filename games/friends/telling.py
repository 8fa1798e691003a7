"""The ``friend`` message: a request, its answer, or a friend coming and going."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver
from msgspec.structs import astuple

from accounts.bans import access_ended
from accounts.models import User
from games.friends import contacts
from games.friends.contacts import Contact, FriendStatus, Sight
from games.friends.models import Circle, Friendship, Privacy
from games.online import attendance, sending, waiting
from games.online.messages import Message


class Friend(Contact, Message, frozen=True):
    @property
    def subject(self) -> str:
        return self.username


@waiting.source
def _requests(player_ids: Collection[int]) -> Iterator[tuple[int, Friend]]:
    requests = contacts.with_players().filter(asked__in=player_ids, accepted=False).order_by("pk")
    return _messages([Sight.across(request, request.asked) for request in requests])


@receiver(post_save, sender=Friendship)
def _tell_both(instance: Friendship, **details: Any) -> None:
    _tell([Sight.across(instance, player) for player in (instance.asker, instance.asked)])


@receiver(post_delete, sender=Friendship)
def _tell_both_of_the_end(instance: Friendship, **details: Any) -> None:
    """The same message, whether it was declined, withdrawn, ended or blocked."""
    pair = instance.asker, instance.asked
    _tell([Sight(player, instance.other_than(player), FriendStatus.NONE) for player in pair])


@access_ended.listen
def _tell_of_a_ban(player: User) -> None:
    if User.objects.filter(pk=player.pk, is_active=False).exists():
        suspended = Friendship.objects.of(player.pk).select_related("asker", "asked")
        _tell([Sight(each.other_than(player), player, FriendStatus.NONE) for each in suspended])


@attendance.changed.listen
def _tell_of_comings_and_goings(player_ids: Collection[int]) -> None:
    # Even a message that says nothing new would give away when they come and go.
    hidden = Privacy.objects.filter(player__in=player_ids, seen_online_by=Circle.NOBODY)
    tell_friends_of(set(player_ids).difference(hidden.values_list("player", flat=True)))


def tell_friends_of(player_ids: Collection[int]) -> None:
    """Only those who are online, so that the work follows the crowd and not the lists."""
    friendships = contacts.with_players().filter(accepted=True)
    askers = friendships.filter(asked__in=player_ids, asker__attendance__isnull=False)
    asked = friendships.filter(asker__in=player_ids, asked__attendance__isnull=False)
    _tell(
        [Sight.across(each, each.asker) for each in askers]
        + [Sight.across(each, each.asked) for each in asked]
    )


def _tell(sights: Sequence[Sight]) -> None:
    for player_id, message in _messages(sights):
        sending.send([player_id], message)


def _messages(sights: Sequence[Sight]) -> Iterator[tuple[int, Friend]]:
    for sight, contact in zip(sights, contacts.as_seen(sights), strict=True):
        assert sight.viewer
        yield sight.viewer.pk, Friend(*astuple(contact))
