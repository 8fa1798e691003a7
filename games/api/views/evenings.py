"""Between two matches: changing the game, and the tally so far."""

from typing import Annotated

from msgspec import Meta, Struct, structs
from rest_framework.request import Request
from rest_framework.response import Response

from games.api import wire
from games.api.schema import documented, ref
from games.api.views.base import Route
from games.engine.options import MAX_SEATS, MIN_SEATS, Rules
from games.matches.clock.speeds import BotSpeed
from games.matches.lobby import changing_the_game, evenings
from games.matches.lobby.creating import TableSettings


class SettingsChange(Struct, forbid_unknown_fields=True):
    """What is left out stays. `rules` replaces them all. Fewer `seats` drops open ones, then bots."""

    rules: Rules | None = None
    turn_seconds: Annotated[int, Meta(ge=0)] | None = None
    public: bool | None = None
    reactions_only: bool | None = None
    bot_speed: BotSpeed | None = None
    seats: Annotated[int, Meta(ge=MIN_SEATS, le=MAX_SEATS)] | None = None


class Settings(Route):
    throttle_scope = "new_matches"

    @documented("change_table_settings", ref(wire.Match), body=ref(SettingsChange))
    def patch(self, request: Request, match_id: str) -> Response:
        """As the host of a waiting table, change its game. It then starts only when the host starts it."""
        match, wanted = self.viewer(match_id).match, structs.asdict(self.body(SettingsChange))
        seats, given = wanted.pop("seats"), {name: new for name, new in wanted.items() if new is not None}
        changing_the_game.change(match.id, self.user, TableSettings.of(match)._replace(**given), seats)
        return Response(wire.match_for(self.viewer(match_id)))


class EveningsTally(Route):
    @documented("get_tally", ref(evenings.Tally))
    def get(self, request: Request, match_id: str) -> Response:
        """Everyone's wins in the run of rematches up to this one. Empty unless you are seated or invited."""
        return Response(evenings.tally_for(self.viewer(match_id)))
