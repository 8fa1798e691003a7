"""The ``random`` level, a baseline: any playable card or match, and never a bluff or a challenge."""

from collections.abc import Sequence
from random import Random

from games.bots.reading import is_bluff
from games.engine.commands import Challenge, MatchRow, Play, TurnMove
from games.engine.event_views import EventView
from games.engine.views import View


def choose(view: View, moves: list[TurnMove], rng: Random, history: Sequence[EventView]) -> TurnMove:
    # Forced play can leave nothing but a bluff.
    honest = [move for move in moves if not is_bluff(view, move) and not isinstance(move, Challenge)] or moves
    plays = [move for move in honest if isinstance(move, Play)]
    if not plays:
        return rng.choice([move for move in honest if isinstance(move, MatchRow)] or honest)
    # The card comes first, or a wild would count once for each color that it can name.
    playable = {play.card for play in plays}
    card = rng.choice([card for card in view.hand if card in playable])
    return rng.choice([play for play in plays if play.card == card])
