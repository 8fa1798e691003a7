"""Whatever a viewer cannot see is changed at random, and what they are sent must not change with it."""

from random import Random

import msgspec
import pytest

from games.engine.event_views import view_event
from games.engine.evolve import evolve
from games.engine.views import view_of
from tests.engine.examples import in_every_edition
from tests.engine.forger import Forger
from tests.engine.simulation import play_out

encode = msgspec.json.encode


@pytest.mark.slow
@in_every_edition(6)
def test_changing_what_a_viewer_cannot_see_leaves_their_bytes_unchanged(table):
    rng, before = Random(0), None
    for state, events in play_out(*table):
        viewer = rng.choice([None, state.turn, *state.seats])
        sent = encode(view_of(state, viewer))
        assert encode(view_of(Forger(state, viewer, rng).state(state), viewer)) == sent
        for event in events:
            before = evolve(before or state, event)
            sent += (seen := encode(view_event(event, viewer)))
            assert encode(view_event(Forger(before, viewer, rng).event(event), viewer)) == seen
        assert b"/" not in sent
