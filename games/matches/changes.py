"""What can be done to a person by someone else, or by a clock. Whoever does it calls ``tell``."""

from collections.abc import Iterable
from datetime import datetime
from enum import StrEnum, auto
from typing import NamedTuple

from accounts.models import User
from games.matches.live import feed
from games.matches.models import Connection, Match, Origin
from groundwork.signals import Signal


class Change(StrEnum):
    """The values are stored, and are public codes."""

    # At a table that has not started
    REMOVED = auto()
    LET_BACK_IN = auto()
    UNINVITED = auto()
    INVITATION_DECLINED = auto()
    MADE_HOST = auto()
    REPLACED_AS_HOST = auto()
    TABLE_EXPIRED = auto()
    SETTINGS_CHANGED = auto()
    REMATCH_TAKEN_OVER = auto()
    # In play
    STARTED_WHILE_AWAY = auto()
    TURN_MISSED = auto()
    STAND_IN_AFTER_TIMEOUTS = auto()
    STAND_IN_ASKED_FOR = auto()
    STAND_IN_AT_ONCE = auto()
    FORFEITED = auto()
    ABANDONED = auto()
    SEAT_ASKED_FOR = auto()
    SEAT_GIVEN = auto()
    SEAT_DECLINED = auto()
    SEAT_WENT_TO_ANOTHER = auto()
    REPLACED_BY_A_PERSON = auto()
    REPLACED_BY_A_BOT = auto()
    REPLAY_SHARED = auto()
    REPLAY_WITHDRAWN = auto()
    # In ranked play
    NO_SHOW = auto()
    CALLED_OFF = auto()
    QUEUE_BANNED = auto()
    DEPARTURE_FORGIVEN = auto()
    POOL_CLOSED = auto()
    CHALLENGE_CLOSED = auto()
    CHALLENGE_CALLED_OFF = auto()
    # In a club
    REMOVED_FROM_CLUB = auto()
    LET_BACK_INTO_CLUB = auto()
    MADE_CLUB_ADMIN = auto()
    INHERITED_CLUB = auto()
    NO_LONGER_CLUB_ADMIN = auto()
    CLUB_OPENED = auto()
    CLUB_CLOSED = auto()
    SEASON_WON = auto()
    SEASON_ENDED = auto()
    SEASON_AWARDED = auto()
    SEASON_TAKEN_BACK = auto()
    CLUB_RENAMED = auto()
    CLUB_CLOSED_BY_MODERATOR = auto()
    # At a weekly game night
    GAME_NIGHT_SOON = auto()
    GAME_NIGHT_MOVED = auto()
    GAME_NIGHT_INHERITED = auto()
    GAME_NIGHT_STOPPED = auto()
    GAME_NIGHT_DESERTED = auto()
    GAME_NIGHT_HOSTLESS = auto()
    # In a tournament
    TOURNAMENT_STARTED = auto()
    TOURNAMENT_DELAYED = auto()
    TOURNAMENT_LAPSED = auto()
    TOURNAMENT_CALLED_OFF = auto()
    TOURNAMENT_CUT_SHORT = auto()
    TOURNAMENT_RAN_OUT = auto()
    TOURNAMENT_LEFT_OUT = auto()
    TOURNAMENT_REMOVED = auto()
    TOURNAMENT_LET_BACK_IN = auto()
    TOURNAMENT_HANDED_OVER = auto()
    TOURNAMENT_HIDDEN = auto()
    TOURNAMENT_RENAMED = auto()
    TOURNAMENT_STOPPED = auto()
    SEATED_WITH_BLOCKED = auto()
    # By a moderator
    TABLE_CLOSED = auto()
    MATCH_STOPPED = auto()
    CLOCK_EXTENDED = auto()
    RESULT_ANNULLED = auto()
    POINTS_ANNULLED = auto()
    CARD_TEXT_ERASED = auto()
    MESSAGE_DELETED = auto()
    REPORT_HANDLED = auto()
    MUTED = auto()
    UNMUTED = auto()
    RENAMED = auto()
    BANNED = auto()
    BAN_LIFTED = auto()
    LOGIN_LINK_MADE = auto()
    ROLES_CHANGED = auto()
    # By another account
    ADDRESS_LOST = auto()


class News(NamedTuple):
    change: Change
    people: list[User]
    match: Match | None
    reason: str
    until: datetime | None
    origin: Origin | None


class OldNews(NamedTuple):
    changes: list[Change]
    people: list[User]
    match: Match


# Sent inside the transaction.
telling = Signal[News]()
settling = Signal[OldNews]()


def tell(
    players: Iterable[User | None],
    change: Change,
    match: Match | None = None,
    *,
    reason: str = "",
    until: datetime | None = None,
    origin: Origin | None = None,
) -> None:
    """Call it in the transaction that makes the change. ``reason`` is in a moderator's own words."""
    people = [player for player in set(players) if player and not player.is_bot and not player.is_deleted]
    if not people:
        return
    telling.send(News(change, people, match, reason, until, origin))
    # An open table looks for news whenever it hears of a change.
    connections = (match.connections if match else Connection.objects).filter(player__in=people)
    for match_id in set(connections.values_list("match", flat=True)):
        feed.table_changed(match_id)


def tell_table(match: Match, change: Change, *, reason: str = "") -> None:
    tell(User.objects.filter(seats__match=match), change, match, reason=reason)


def settle(people: Iterable[User], changes: list[Change], match: Match) -> None:
    """What they were told no longer holds, so pages stop showing it."""
    settling.send(OldNews(changes, list(people), match))
