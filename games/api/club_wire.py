"""What clients send about clubs, and receive."""

from collections.abc import Iterable
from datetime import datetime
from typing import Annotated, Literal

from django.http import HttpRequest
from msgspec import Meta, Struct

from accounts import links
from accounts.models import User
from games.api.wire import username_of
from games.clubs import access, models, standings
from games.clubs.models import MAX_ABOUT, MAX_NAME, SeasonLength
from games.clubs.running import FIRST_RULES
from games.engine.options import MAX_SEATS, MIN_SEATS, Pace, Rules
from games.matches.lobby.creating import TableSettings

_Name = Annotated[str, Meta(min_length=1, max_length=MAX_NAME)]
_About = Annotated[str, Meta(max_length=MAX_ABOUT)]


class NewClub(Struct, forbid_unknown_fields=True):
    name: _Name
    about: _About = ""
    private: bool = False
    season_length: SeasonLength = SeasonLength.QUARTER


class ClubChanges(Struct, forbid_unknown_fields=True):
    """What is left out stays as it is."""

    name: _Name | None = None
    about: _About | None = None
    private: bool | None = None
    season_length: SeasonLength | None = None


class ClubSearch(Struct):
    search: Annotated[str, Meta(max_length=MAX_NAME)] = ""


class ClubKey(Struct, forbid_unknown_fields=True):
    """The last part of a private club's invitation link."""

    key: Annotated[str, Meta(pattern="^[0-9a-z]*$", max_length=64)] = ""


class ClubRole(Struct, forbid_unknown_fields=True):
    role: Literal["admin", "member"]


class HouseRules(Struct, forbid_unknown_fields=True):
    rules: Rules = FIRST_RULES
    seats: Annotated[int, Meta(ge=MIN_SEATS, le=MAX_SEATS)] = 4
    pace: Pace = Pace.LIVE
    turn_seconds: Annotated[int, Meta(ge=0)] | None = None
    reactions_only: bool = False

    def settings(self) -> TableSettings:
        return TableSettings(self.rules, self.pace, self.turn_seconds, reactions_only=self.reactions_only)


class ClubPerson(Struct):
    username: str | None
    name: str
    face: str


class ClubMember(ClubPerson):
    role: Literal["admin", "member"]
    joined_at: datetime


class ClubStanding(ClubPerson):
    place: int
    points: float
    matches: int


class Season(Struct):
    number: int
    starts_at: datetime
    ends_at: datetime | None


class PastSeason(Season):
    champions: list[ClubPerson]


class SeasonTable(Season):
    standings: list[ClubStanding]


class ClubSummary(Struct):
    slug: str
    name: str
    about: str
    private: bool
    members: int


class Club(ClubSummary):
    """``role`` is the caller's. Only its admins get a private club's ``invitation``."""

    role: Literal["admin", "member"] | None
    invitation: str | None
    house_rules: HouseRules
    season_length: SeasonLength
    season: Season
    standings: list[ClubStanding]


def club_for(club: models.Club, request: HttpRequest) -> Club:
    season, path = standings.current_season(club), access.invitation_path(club, request.user)
    mine = access.membership_of(club, request.user)
    return Club(
        club.slug,
        club.name,
        club.about,
        club.is_private,
        members=club.memberships.count(),
        role=_role(mine) if mine else None,
        invitation=path and links.absolute(path, request),
        house_rules=HouseRules(
            club.rules, club.seats, Pace(club.pace), club.turn_seconds, club.reactions_only
        ),
        season_length=SeasonLength(club.season_length),
        season=Season(*_dates(season)),
        standings=_standings(season),
    )


def summaries_of(clubs: Iterable[models.Club]) -> list[ClubSummary]:
    """Of clubs from ``access.with_sizes``."""
    return [ClubSummary(club.slug, club.name, club.about, club.is_private, club.size) for club in clubs]


def person_of(player: User) -> ClubPerson:
    return ClubPerson(*_who(player))


def member_of(membership: models.Membership) -> ClubMember:
    return ClubMember(*_who(membership.player), _role(membership), membership.joined_at)


def past_season_of(season: models.Season) -> PastSeason:
    return PastSeason(*_dates(season), [person_of(placing.player) for placing in season.champions])


def table_of(season: models.Season) -> SeasonTable:
    return SeasonTable(*_dates(season), _standings(season))


def _standings(season: models.Season) -> list[ClubStanding]:
    return [
        ClubStanding(*_who(player), place, points, matches)
        for player, place, points, matches in standings.table_of(season)
    ]


def _who(player: User) -> tuple[str | None, str, str]:
    return username_of(player), player.name, player.face


def _dates(season: models.Season) -> tuple[int, datetime, datetime | None]:
    return season.number, season.starts_at, season.ends_at


def _role(membership: models.Membership) -> Literal["admin", "member"]:
    return "admin" if membership.is_admin else "member"
