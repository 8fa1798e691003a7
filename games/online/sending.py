"""Reaching open pages and programs, in any process, once the transaction has committed.

None of this makes a query or waits. Delivery may be lossy: what must arrive is also a ``waiting`` source.
"""

from collections.abc import Iterable
from typing import Any

import msgspec
from django.db import transaction

from games.matches.live import feed
from games.online.messages import Message


def send(player_ids: Iterable[int], message: Message) -> None:
    _to_each(player_ids, "message", key=message.key, text=msgspec.json.encode(message).decode())


def refresh(player_ids: Iterable[int], *, match_id: str = "") -> None:
    """What is waiting for these people has changed. With ``match_id``, they have a seat in that match."""
    _to_each(player_ids, "refresh", match=match_id)


def doubt(player_id: int) -> None:
    """Their sockets are told nothing more until their credentials have been judged again."""
    _to_each([player_id], "doubt")


def announce(topic: str) -> None:
    """Tell whoever follows ``topic`` that it has changed. Anybody may follow it, so nothing more is said."""
    transaction.on_commit(lambda: announce_now(topic), robust=True)


def announce_now(topic: str) -> None:
    """For the event loop, which has no transaction to wait for."""
    feed.publish_to(group_of_topic(topic), "online.changed", topic=topic)


def group_of_player(player_id: int) -> str:
    return f"player.{player_id}"


def group_of_topic(topic: str) -> str:
    return f"topic.{topic}"


def _to_each(player_ids: Iterable[int], kind: str, **details: Any) -> None:
    groups = [group_of_player(player_id) for player_id in set(player_ids)]

    def publish() -> None:
        for group in groups:
            feed.publish_to(group, f"online.{kind}", **details)

    if groups:
        transaction.on_commit(publish, robust=True)
