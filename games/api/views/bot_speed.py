from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response

from games.api import wire
from games.api.schema import documented, ref
from games.api.views.base import Route
from games.matches.clock import changing_speed
from games.matches.clock.speeds import BotSpeed


class NewBotSpeed(Struct, forbid_unknown_fields=True):
    bot_speed: BotSpeed


class Speed(Route):
    @documented("set_bot_speed", ref(wire.Match), body=ref(NewBotSpeed))
    def put(self, request: Request, match_id: str) -> Response:
        """For the only person at a table: change how quickly its bots move, from now on."""
        changing_speed.change(self.viewer(match_id), self.body(NewBotSpeed).bot_speed)
        return Response(wire.match_for(self.viewer(match_id)))
