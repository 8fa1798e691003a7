"""The one place that chooses between the classic fast path, its duel and the general path."""

from collections.abc import Sequence
from random import Random

from games.bots.classic.duel.mind import DuelMind, is_plain_duel
from games.bots.classic.mind import ClassicMind
from games.bots.classic.model.rulebook import is_modelled
from games.bots.general.mind import GeneralMind
from games.bots.search.mind import Mind
from games.engine.event_views import EventView
from games.engine.views import View


def mind_for(view: View, history: Sequence[EventView], rng: Random) -> Mind:
    is_classic = is_modelled(view.rules) and view.last_turns is None
    return (ClassicMind if is_classic else GeneralMind)(view, history, rng)


def best_mind_for(view: View, history: Sequence[EventView], rng: Random) -> Mind:
    """For ``expert``. The coach does without it, since its chances are for playing on as ``hard``."""
    return (DuelMind if is_plain_duel(view) else mind_for)(view, history, rng)
