from rest_framework.request import Request
from rest_framework.response import Response

from games.api import tournament_wire as wire
from games.api.pagination import CURSOR, paginated
from games.api.schema import documented, page_of, ref
from games.api.views.base import Route
from games.game_nights import arranging
from games.tournaments import access, creating, entering, hosting


class TournamentRoute(Route):
    throttle_scope = "tournaments"

    def visible(self, tournament_id: str) -> str:
        return access.tournament_for(tournament_id, self.visitor).pk

    def answer(self, tournament_id: str, status: int = 200) -> Response:
        tournament = access.tournament_for(tournament_id, self.visitor)
        return Response(wire.tournament_for(tournament, self.visitor), status)


class Tournaments(TournamentRoute):
    throttle_scope = "new_tournaments"

    @documented("list_tournaments", page_of(wire.TournamentSummary), parameters=[CURSOR])
    def get(self, request: Request) -> Response:
        """The public ones, and those of the caller and of their clubs, newest first."""
        return paginated(request, access.visible_to(self.visitor), "-created_at", wire.summaries_of)

    @documented("create_tournament", ref(wire.Tournament), status=201, body=ref(wire.NewTournament))
    def post(self, request: Request) -> Response:
        """The caller is its host, and plays only by joining."""
        wanted = wire.read_new_tournament(request.data)
        plan = wanted.plan(self.user)
        if wanted.weekly:
            return self.answer(arranging.create(self.user, plan, self.user.zone).pk, 201)
        return self.answer(creating.create(self.user, plan).pk, 201)


class TournamentDetail(TournamentRoute):
    @documented("get_tournament", ref(wire.Tournament))
    def get(self, request: Request, tournament_id: str) -> Response:
        """Its standings, this round's tables, and the caller's match."""
        return self.answer(tournament_id)


class Join(TournamentRoute):
    @documented("join_tournament", ref(wire.Tournament))
    def post(self, request: Request, tournament_id: str) -> Response:
        """Be seated from the next round on. This is also how to come back after missing a round."""
        entering.join(self.visible(tournament_id), self.user)
        return self.answer(tournament_id)


class Leave(TournamentRoute):
    @documented("leave_tournament", ref(wire.Tournament))
    def post(self, request: Request, tournament_id: str) -> Response:
        """Be seated no more. The points stay, and a match that is being played goes on."""
        entering.leave(self.visible(tournament_id), self.user)
        return self.answer(tournament_id)


class Start(TournamentRoute):
    @documented("start_tournament", ref(wire.Tournament))
    def post(self, request: Request, tournament_id: str) -> Response:
        """As the host, seat the first round, or cut a break short."""
        hosting.start(self.visible(tournament_id), self.user)
        return self.answer(tournament_id)


class CallTime(TournamentRoute):
    @documented("call_time_in_tournament", ref(wire.Tournament))
    def post(self, request: Request, tournament_id: str) -> Response:
        """As the host, give each seat one more turn at the tables that still play."""
        hosting.call_time(self.visible(tournament_id), self.user)
        return self.answer(tournament_id)


class End(TournamentRoute):
    @documented("end_tournament", ref(wire.Tournament))
    def post(self, request: Request, tournament_id: str) -> Response:
        """As the host, seat no more rounds. Matches that are being played go on, and count."""
        hosting.end(self.visible(tournament_id), self.user)
        return self.answer(tournament_id)


class Bots(TournamentRoute):
    @documented("add_bot_to_tournament", ref(wire.Tournament), body=ref(wire.NewBot))
    def post(self, request: Request, tournament_id: str) -> Response:
        """As the host, enter a house bot."""
        hosting.add_bot(self.visible(tournament_id), self.user, self.body(wire.NewBot).level)
        return self.answer(tournament_id)


class Removal(TournamentRoute):
    @documented("remove_from_tournament", ref(wire.Tournament))
    def put(self, request: Request, tournament_id: str, entrant: int) -> Response:
        """As the host, remove an entrant. A person forfeits their match, and cannot join again."""
        hosting.remove(self.visible(tournament_id), self.user, entrant)
        return self.answer(tournament_id)

    @documented("let_back_into_tournament", ref(wire.Tournament))
    def delete(self, request: Request, tournament_id: str, entrant: int) -> Response:
        """As the host, let someone who was removed join again."""
        hosting.let_back_in(self.visible(tournament_id), self.user, entrant)
        return self.answer(tournament_id)
