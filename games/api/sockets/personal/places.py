"""A person's seats, and the news in how they change. Turns come from the feed, at no cost to the move."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from django.db.models import QuerySet

from games.api.sockets.personal import messages
from games.engine.options import Pace
from games.engine.tagged import Tagged
from games.matches.live.feed import Turn
from games.matches.models import UNFINISHED, Seat, Status


class Place(NamedTuple):
    match_id: str
    number: int
    status: Status
    pace: Pace
    is_invited: bool
    is_awaited: bool
    turn: Turn

    @property
    def my_turn_since(self) -> float | None:
        return self.turn.since if self.turn.seat == self.number else None


def read(followed: Mapping[int, Collection[str]]) -> dict[int, list[Place]]:
    """Each player's open seats, oldest first, and those in matches that they followed to the end."""
    places: dict[int, list[Place]] = defaultdict(list)
    seats = Seat.objects.filter(player__in=followed)
    for player_id, place in _places_in(seats.filter(place=None, match__status__in=UNFINISHED)):
        places[player_id].append(place)
    missing = {
        player_id: set(match_ids).difference(place.match_id for place in places[player_id])
        for player_id, match_ids in followed.items()
    }
    for player_id, place in _places_in(seats.filter(match__in=set().union(*missing.values()))):
        if place.match_id in missing[player_id]:
            places[player_id].append(place)
    return places


def live_match_among(places: Sequence[Place]) -> str | None:
    playing = [place for place in places if place.status == Status.PLAYING and place.pace == Pace.LIVE]
    return playing[-1].match_id if playing else None


def _places_in(seats: QuerySet[Seat]) -> Iterator[tuple[int, Place]]:
    of_match = [f"match__{name}" for name in ("status", "pace", "seq", "turn", "clock_since")]
    rows = seats.order_by("pk").values_list("player", "match", "number", "invited", "awaited", *of_match)
    for player_id, match_id, number, invited, awaited, status, pace, seq, on_turn, since in rows:
        turn = Turn(seq, on_turn if since else None, since and since.timestamp(), status not in UNFINISHED)
        is_invited = invited and status == Status.WAITING
        yield player_id, Place(match_id, number, Status(status), Pace(pace), is_invited, awaited, turn)


class Places:
    """As one socket has been told of them."""

    def __init__(self) -> None:
        self._known: dict[str, Place] = {}
        self._expected: set[str] = set()

    @property
    def match_ids(self) -> set[str]:
        return self._expected.union(self._known)

    @property
    def invited_to(self) -> set[str]:
        return {place.match_id for place in self._known.values() if place.is_invited}

    def expect(self, match_id: str) -> None:
        """So that it is told of even if it is over by the next roll call."""
        self._expected.add(match_id)

    def follow(self, match_id: str, turn: Turn) -> list[Tagged] | None:
        """None if it takes a roll call: the start renumbers the seats, and the end has more to it."""
        before = self._known.get(match_id)
        if before is None or before.status != Status.PLAYING or turn.is_over:
            return None
        if turn.seq <= before.turn.seq:
            return []
        self._known[match_id] = after = before._replace(turn=turn)
        return list(_news_of_turn(before, after))

    def refresh(
        self, asked: set[str], found: Sequence[Place], invitations: Mapping[str, messages.Invitation]
    ) -> list[Tagged]:
        """``asked`` is what ``match_ids`` was when the roll call began."""
        before, self._known, news = self._known, {}, list[Tagged]()
        self._expected -= asked
        for place in found:
            known = before.pop(place.match_id, None)
            if known and known.turn.seq > place.turn.seq:
                self._known[place.match_id] = known
                continue
            news += _news(known, place, invitations)
            if place.turn.is_over:
                self._expected.discard(place.match_id)
            else:
                self._known[place.match_id] = place
        for lost in before.values():
            news += _news(lost, lost._replace(is_invited=False, turn=lost.turn._replace(seat=None)), {})
        return news


def _news(
    before: Place | None, after: Place, invitations: Mapping[str, messages.Invitation]
) -> Iterator[Tagged]:
    match_id, was_invited = after.match_id, bool(before and before.is_invited)
    if after.is_invited != was_invited:
        yield invitations[match_id] if after.is_invited else messages.InvitationClosed(match_id)
    if after.turn.seq and not (before and before.turn.seq):
        yield messages.MatchStarted(match_id, after.pace, after.is_awaited and not after.turn.is_over)
    yield from _news_of_turn(before, after)
    if after.turn.seq and after.turn.is_over:
        yield messages.MatchEnded(match_id, after.status)


def _news_of_turn(before: Place | None, after: Place) -> Iterator[Tagged]:
    if after.my_turn_since != (before and before.my_turn_since):
        mine = messages.YourTurn(after.match_id, after.pace, after.turn.seq)
        yield mine if after.my_turn_since else messages.TurnOver(after.match_id)
