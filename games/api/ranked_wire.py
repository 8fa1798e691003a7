"""What clients receive about pools, ratings and statistics."""

from datetime import datetime

from django.utils import timezone
from msgspec import Struct

from accounts.models import User
from games.api import wire
from games.engine.options import Pace, Rules
from games.matches.models import Match
from games.ranking import models, queue, repeats, standings, statistics
from games.ranking.models import Company
from games.ranking.standings import Verdict


class Pool(Struct):
    slug: str
    name: str
    seats: int
    pace: Pace
    turn_seconds: int
    rules: Rules
    waiting: int
    longest_wait_seconds: int


class Ticket(Struct):
    """`match` is null until the ticket is seated."""

    pool: Pool
    match: str | None
    waited_seconds: int
    bots_offered: bool


class Standing(Struct):
    place: int
    username: str
    rating: int
    provisional: bool
    matches: int
    face: str


class Leaderboard(Struct):
    results: list[Standing]
    next: str | None
    me: Standing | None


class RatingPoint(Struct):
    at: datetime
    rating: int


class HeadToHead(Struct):
    name: str
    username: str | None
    matches: int
    ahead: int
    behind: int
    face: str


class Profile(wire.Player):
    """`ratings` and `bot_ratings` are by pool. `against_me` is this player's record against the caller."""

    joined_at: datetime
    ratings: dict[str, Standing]
    bot_ratings: dict[str, Standing]
    stats: statistics.Stats
    rivals: list[HeadToHead]
    against_me: HeadToHead | None
    editions_played: list[str]


class RatingChange(Struct):
    seat: int
    before: int
    after: int
    provisional: bool


class MatchRatings(Struct):
    status: Verdict
    pool: str | None
    against_bots: bool
    changes: list[RatingChange]
    # The share of the usual change that it brings. Under 1 for a repeated challenge.
    weight: float


def pool_of(pool: models.Pool) -> Pool:
    waiting, oldest = queue.line_of(pool)
    pace, longest = Pace(pool.pace), _seconds_since(oldest) if oldest else 0
    return Pool(pool.slug, pool.name, pool.seats, pace, pool.turn_seconds, pool.rules, waiting, longest)


def ticket_of(ticket: models.Ticket, pool: Pool | None = None) -> Ticket:
    waited = _seconds_since(ticket.since)
    return Ticket(pool or pool_of(ticket.pool), ticket.match_id, waited, queue.is_offered_bots(ticket))


def standing_of(standing: standings.Standing) -> Standing:
    place, rating = standing
    skill, player = rating.skill, rating.player
    return Standing(place, player.username, skill.shown, skill.is_provisional, rating.matches, player.face)


def profile_of(player: User, visitor: User | None, company: Company | None, edition: str) -> Profile:
    ladders: dict[bool, dict[str, Standing]] = {False: {}, True: {}}
    for standing in standings.standings_of(player):
        ladders[standing.rating.against_bots][standing.rating.pool.slug] = standing_of(standing)
    against_me = visitor and statistics.between(player, visitor, edition)
    return Profile(
        player.username,
        player.name,
        player.is_guest,
        player.is_bot,
        player.face,
        joined_at=player.date_joined,
        ratings=ladders[False],
        bot_ratings=ladders[True],
        stats=statistics.of_player(player, company, edition),
        rivals=[_head_to_head(record) for record in statistics.rivals_of(player, edition)],
        against_me=_head_to_head(against_me) if against_me else None,
        editions_played=statistics.editions_played(player),
    )


def ratings_of(match: Match) -> MatchRatings:
    pairing = models.Pairing.objects.filter(match=match).select_related("pool").first()
    # The verdict first: a result that is applied between the two reads is then merely still pending.
    verdict = standings.verdict_on(match, pairing)
    changes = [
        RatingChange(change.seat, round(change.mu_before), change.skill.shown, change.skill.is_provisional)
        for change in standings.changes_by(match)
    ]
    return MatchRatings(
        verdict,
        pairing.pool.slug if pairing else None,
        bool(pairing and pairing.against_bots),
        changes,
        repeats.weight_of(pairing) if pairing else 0,
    )


def _head_to_head(record: statistics.HeadToHead) -> HeadToHead:
    opponent = record.opponent
    return HeadToHead(
        opponent.name, wire.username_of(opponent), record.matches, record.ahead, record.behind, opponent.face
    )


def _seconds_since(moment: datetime) -> int:
    return max(0, int((timezone.now() - moment).total_seconds()))
