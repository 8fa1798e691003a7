"""Telling a person's open pages what they have not read."""

from collections.abc import Collection, Iterator

from django.db.models import Count, Max, Q

from games.matches.changes import News, telling
from games.notifications import inbox
from games.online import sending, waiting
from games.online.messages import Message


class Notices(Message, frozen=True):
    """``changes`` of the ``unread`` are about what was done to them. The ``latest`` of those has that id."""

    unread: int = 0
    changes: int = 0
    latest: int | None = None


@waiting.source
def _count(player_ids: Collection[int]) -> Iterator[tuple[int, Notices]]:
    unread = inbox.shown().filter(player__in=player_ids, read=False)
    of_changes = ~Q(change="")
    counts = unread.values_list("player").annotate(
        unread=Count("pk"), changes=Count("pk", filter=of_changes), latest=Max("pk", filter=of_changes)
    )
    found = {player_id: Notices(*figures) for player_id, *figures in counts}
    return ((player_id, found.get(player_id, Notices())) for player_id in player_ids)


@telling.listen
def _count_again(news: News) -> None:
    sending.refresh(player.pk for player in news.people)
