from django.utils.translation import gettext as _
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response

from games.api import game_night_wire as wire
from games.api.schema import documented, ref
from games.api.views.tournaments import TournamentRoute
from games.game_nights import arranging
from games.tournaments import access


class Weekly(TournamentRoute):
    @documented("get_game_night", ref(wire.GameNight))
    def get(self, request: Request, tournament_id: str) -> Response:
        """When it repeats, and its latest tournament. Any of its weeks will do to ask by."""
        night = arranging.night_of(access.tournament_for(tournament_id, self.visitor))
        if night is None or not night.is_running:
            raise NotFound(_("This tournament does not repeat."))
        return Response(wire.night_of(night, request))

    @documented("repeat_tournament", ref(wire.GameNight), body=ref(wire.Repeating))
    def put(self, request: Request, tournament_id: str) -> Response:
        """As its host, or an admin of its club: repeat it every week, or change how."""
        tournament = access.tournament_for(tournament_id, self.visitor)
        return Response(wire.night_of(self.body(wire.Repeating).apply(tournament, self.user), request))

    @documented("stop_game_night", None)
    def delete(self, request: Request, tournament_id: str) -> Response:
        """Make no more. A tournament that has been made still takes place."""
        arranging.stop(access.tournament_for(tournament_id, self.visitor), self.user)
        return Response(status=204)
