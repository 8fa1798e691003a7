"""Tournaments, as clients send and receive them."""

from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from typing import Annotated, Any

from msgspec import Meta, Struct

from accounts.models import User
from games.api import inputs
from games.api.wire import username_of
from games.bots import DEFAULT_LEVEL
from games.clubs import access as clubs
from games.engine.options import MIN_SEATS, Rules
from games.game_nights import arranging
from games.matches.models import Status
from games.tournaments import access, creating, models, standings
from games.tournaments.models import Ending, Presence

_DEFAULTS = creating.Plan("")


class NewTournament(Struct, forbid_unknown_fields=True):
    """Unless ``rules`` say otherwise, a match is one round of at most ten minutes. ``club`` is a slug."""

    name: str
    rules: Rules = _DEFAULTS.rules
    table_size: Annotated[int, Meta(ge=MIN_SEATS, le=creating.MAX_TABLE_SIZE)] = _DEFAULTS.table_size
    rounds: Annotated[int, Meta(ge=1, le=creating.MAX_ROUNDS)] = _DEFAULTS.rounds
    turn_seconds: int | None = None
    break_seconds: Annotated[int, Meta(ge=0, le=creating.MAX_BREAK_SECONDS)] = _DEFAULTS.break_seconds
    starts_at: Annotated[datetime, Meta(tz=True)] | None = None
    public: bool = False
    club: str | None = None
    weekly: bool = False
    bot_accounts: bool = False

    def plan(self, host: User) -> creating.Plan:
        fields = {name: getattr(self, name) for name in creating.Plan._fields}
        club = None if self.club is None else clubs.club_for(self.club, host)
        return creating.Plan(**fields)._replace(club=club)


class NewBot(Struct, forbid_unknown_fields=True):
    level: str = DEFAULT_LEVEL


class TournamentStanding(Struct):
    """``username`` is null for a house bot or a deleted account. ``rounds`` is null where none scored."""

    entrant: int
    username: str | None
    name: str
    face: str
    is_bot: bool
    level: str | None
    presence: Presence
    place: int
    points: int
    opponents_points: int
    rounds: list[int | None]


class RemovedEntrant(Struct):
    entrant: int
    username: str | None
    name: str


class TournamentTable(Struct):
    """``entrants`` are in seat order. ``match`` is null unless the caller may watch it."""

    number: int
    match: str | None
    status: Status
    entrants: list[int]


class TournamentSummary(Struct):
    """``round`` is 0 before the start. ``next_round_at`` is set during a break."""

    id: str
    name: str
    code: str
    host: str | None
    club: str | None
    status: Status
    ending: Ending | None
    round: int
    rounds: int
    rules: Rules
    table_size: int
    turn_seconds: int
    break_seconds: int
    starts_at: datetime | None
    next_round_at: datetime | None
    public: bool
    bot_accounts: bool
    created_at: datetime


class Tournament(TournamentSummary):
    """``my_match`` and ``tables`` are of this round. ``my_presence`` is null unless the caller has joined.

    Only the host is told who is ``removed``.
    """

    weekly: bool
    my_match: str | None
    my_presence: Presence | None
    standings: list[TournamentStanding]
    tables: list[TournamentTable]
    removed: list[RemovedEntrant]


def read_new_tournament(data: object) -> NewTournament:
    if isinstance(data, dict) and isinstance(data.get("rules"), dict):
        data = data | {"rules": {"target": 0, "minutes": creating.DEFAULT_MINUTES} | data["rules"]}
    return inputs.read(data, NewTournament)


def summaries_of(tournaments: Sequence[models.Tournament]) -> list[TournamentSummary]:
    return [TournamentSummary(**_summary(tournament)) for tournament in tournaments]


def tournament_for(tournament: models.Tournament, user: User | None) -> Tournament:
    own = standings.own_part(tournament, user)
    removed = standings.removed_from(tournament) if user and user.pk == tournament.host_id else ()
    return Tournament(
        **_summary(tournament),
        weekly=arranging.is_weekly(tournament),
        my_match=own.table.match_id if own and own.table else None,
        my_presence=Presence(own.entrant.presence) if own else None,
        standings=[_standing(row) for row in standings.rows_of(tournament)],
        tables=_tables(tournament, access.may_watch_tables(tournament, user)),
        removed=[RemovedEntrant(one.pk, username_of(one.player), one.name) for one in removed],
    )


def _summary(tournament: models.Tournament) -> dict[str, Any]:
    return {name: getattr(tournament, name) for name in TournamentSummary.__struct_fields__} | {
        "host": username_of(tournament.host),
        "club": tournament.club.slug if tournament.club else None,
        "ending": tournament.ending or None,
    }


def _standing(row: standings.Row) -> TournamentStanding:
    entrant = row.entrant
    return TournamentStanding(
        entrant=entrant.pk,
        username=username_of(entrant.player),
        name=entrant.name,
        face=entrant.face,
        is_bot=entrant.is_bot,
        level=entrant.bot or None,
        presence=Presence(entrant.presence),
        place=entrant.place,
        points=entrant.points,
        opponents_points=entrant.opponents_points,
        rounds=row.rounds,
    )


def _tables(tournament: models.Tournament, may_watch: bool) -> list[TournamentTable]:
    tables, seated = tournament.tables.filter(round=tournament.round), defaultdict(list)
    for table_id, entrant_id in models.Sitting.objects.filter(table__in=tables).values_list(
        "table", "entrant"
    ):
        seated[table_id].append(entrant_id)
    return [
        TournamentTable(number, match_id if may_watch else None, Status(status), seated[table_id])
        for table_id, number, match_id, status in tables.values_list("pk", "number", "match", "match__status")
    ]
