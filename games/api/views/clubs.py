from django.utils.translation import gettext as _
from msgspec.structs import asdict
from rest_framework.exceptions import NotFound
from rest_framework.permissions import IsAuthenticated
from rest_framework.request import Request
from rest_framework.response import Response

from games.api import club_wire, wire
from games.api.pagination import CURSOR, paginated
from games.api.schema import documented, page_of, ref
from games.api.views.base import Route
from games.clubs import access, closing, members, running, seasons, standings, tables
from games.clubs.models import Club

_CLUB = ref(club_wire.Club)


class ClubRoute(Route):
    throttle_scope = "new_matches"

    def club(self, slug: str, key: str = "") -> Club:
        return access.club_for(slug, self.request.user, key)

    def answer(self, club: Club, status: int = 200) -> Response:
        return Response(club_wire.club_for(club, self.request), status)


class Clubs(ClubRoute):
    @documented("list_clubs", page_of(club_wire.ClubSummary), query=club_wire.ClubSearch, parameters=[CURSOR])
    def get(self, request: Request) -> Response:
        """Open clubs, newest first, by any part of a name."""
        clubs = access.with_sizes(access.open_clubs(self.query(club_wire.ClubSearch).search))
        return paginated(request, clubs, "-pk", club_wire.summaries_of)

    @documented("create_club", _CLUB, status=201, body=ref(club_wire.NewClub))
    def post(self, request: Request) -> Response:
        """Start a club, as its first admin. Anyone can see and join it unless it is `private`."""
        return self.answer(
            running.found(self.user, running.Profile(**asdict(self.body(club_wire.NewClub)))), 201
        )


class MyClubs(Route):
    permission_classes = [IsAuthenticated]

    @documented("list_my_clubs", page_of(club_wire.ClubSummary), parameters=[CURSOR])
    def get(self, request: Request) -> Response:
        """The caller's clubs, private ones included."""
        return paginated(
            request, access.with_sizes(access.clubs_of(self.user)), "-pk", club_wire.summaries_of
        )


class ClubDetail(ClubRoute):
    @documented("get_club", _CLUB)
    def get(self, request: Request, slug: str) -> Response:
        """The club, with the current season's table."""
        return self.answer(self.club(slug))

    @documented("change_club", _CLUB, body=ref(club_wire.ClubChanges))
    def patch(self, request: Request, slug: str) -> Response:
        """For an admin. The slug stays."""
        club, changes = self.club(slug), asdict(self.body(club_wire.ClubChanges))
        given = {name: value for name, value in changes.items() if value is not None}
        return self.answer(running.change(club, self.user, running.Profile.of(club)._replace(**given)))

    @documented("close_club", None)
    def delete(self, request: Request, slug: str) -> Response:
        """For an admin. Its members are told, its seasons are deleted, and its tables play on."""
        closing.close_as_admin(self.club(slug), self.user)
        return Response(status=204)


class Join(ClubRoute):
    @documented("join_club", _CLUB, body=ref(club_wire.ClubKey))
    def post(self, request: Request, slug: str) -> Response:
        """An open club needs no body. Joining twice is harmless."""
        club = self.club(slug, self.body(club_wire.ClubKey).key)
        members.join(club, self.user)
        return self.answer(club)


class Leave(ClubRoute):
    @documented("leave_club", None)
    def post(self, request: Request, slug: str) -> Response:
        """The last admin is followed by the longest-standing member. The last member closes the club."""
        members.leave(self.club(slug), self.user)
        return Response(status=204)


class Invitation(ClubRoute):
    @documented("renew_club_invitation", _CLUB)
    def post(self, request: Request, slug: str) -> Response:
        """For an admin. A private club's old link stops working."""
        running.renew_invitation(club := self.club(slug), self.user)
        return self.answer(club)


class HouseRules(ClubRoute):
    @documented("set_house_rules", _CLUB, body=ref(club_wire.HouseRules))
    def put(self, request: Request, slug: str) -> Response:
        """For an admin. They apply to the tables that are opened from now on."""
        club, wanted = self.club(slug), self.body(club_wire.HouseRules)
        return self.answer(running.set_house_rules(club, self.user, wanted.settings(), wanted.seats))


class Members(ClubRoute):
    @documented("list_club_members", page_of(club_wire.ClubMember), parameters=[CURSOR])
    def get(self, request: Request, slug: str) -> Response:
        """In the order in which they joined."""
        roll = members.roll_of(self.club(slug))
        return paginated(request, roll, "pk", lambda page: list(map(club_wire.member_of, page)))


class Member(ClubRoute):
    @documented("set_club_role", None, body=ref(club_wire.ClubRole))
    def patch(self, request: Request, slug: str, username: str) -> Response:
        """For an admin."""
        club, role = self.club(slug), self.body(club_wire.ClubRole).role
        members.set_admin(club, self.user, self.player(username), is_admin=role == "admin")
        return Response(status=204)

    @documented("remove_club_member", None)
    def delete(self, request: Request, slug: str, username: str) -> Response:
        """For an admin. They stay out until let back in, and a private club gets a new link."""
        members.remove(self.club(slug), self.user, self.player(username))
        return Response(status=204)


class Removals(ClubRoute):
    @documented("list_club_removals", page_of(club_wire.ClubPerson), parameters=[CURSOR])
    def get(self, request: Request, slug: str) -> Response:
        """For an admin: those who were removed."""
        access.require_admin(club := self.club(slug), self.user)
        removals = club.removals.select_related("player")
        return paginated(
            request, removals, "pk", lambda page: [club_wire.person_of(row.player) for row in page]
        )


class Removal(ClubRoute):
    @documented("let_back_into_club", None)
    def delete(self, request: Request, slug: str, username: str) -> Response:
        """For an admin. They can join again."""
        members.let_back_in(self.club(slug), self.user, self.player(username))
        return Response(status=204)


class Tables(ClubRoute):
    @documented("list_club_matches", page_of(wire.Summary), parameters=[CURSOR])
    def get(self, request: Request, slug: str) -> Response:
        """Those of its own tables that the caller may see, newest first. A member sees them all."""
        matches = tables.seen_by(self.club(slug), self.visitor)
        return paginated(request, matches, "-created_at", lambda page: wire.summaries_of(page, self.visitor))

    @documented("open_club_table", ref(wire.Match), status=201)
    def post(self, request: Request, slug: str) -> Response:
        """For a member: a waiting table with the house rules, or the one that they already host."""
        match = tables.open_table(self.club(slug), self.user)
        return Response(wire.match_for(self.viewer(match.id)), 201)


class Seasons(ClubRoute):
    @documented("list_club_seasons", page_of(club_wire.PastSeason), parameters=[CURSOR])
    def get(self, request: Request, slug: str) -> Response:
        """Past seasons and their champions, the latest first."""
        past = standings.past_seasons(self.club(slug))
        return paginated(request, past, "-number", lambda page: list(map(club_wire.past_season_of, page)))

    @documented("end_club_season", _CLUB)
    def post(self, request: Request, slug: str) -> Response:
        """For an admin: end the current season, and begin the next."""
        seasons.end_now(club := self.club(slug), self.user)
        return self.answer(club)


class SeasonDetail(ClubRoute):
    @documented("get_club_season", ref(club_wire.SeasonTable))
    def get(self, request: Request, slug: str, number: int) -> Response:
        """One season's whole table."""
        if (season := self.club(slug).seasons.filter(number=number).first()) is None:
            raise NotFound(_("The club has had no such season."))
        return Response(club_wire.table_of(season))
