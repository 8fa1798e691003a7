from collections import Counter
from itertools import chain, combinations, islice, pairwise, product
from random import Random

import msgspec
import pytest

from games.engine import commands as cmd
from games.engine import events as ev
from games.engine.cards import Color, shown
from games.engine.decide import decide
from games.engine.event_views import view_event
from games.engine.evolve import fold
from games.engine.legality import legal_moves
from games.engine.refusals import Refusal
from games.engine.state import State
from games.engine.views import view_of
from tests.engine.examples import in_every_edition
from tests.engine.follower import Follower
from tests.engine.simulation import play_out

encode = msgspec.json.encode


@pytest.mark.slow
@in_every_edition(20)
def test_every_match_ends_and_every_card_exists_exactly_once(table):
    decks = {side: Counter(deck) for side, deck in table[0].box.decks.items()}
    for state, events in islice(play_out(*table), 1, None):
        cards = Counter(chain(*state.hands, state.draw_pile, state.discard, state.row))
        if isinstance(events[0], ev.RoundDealt):
            dealt = cards
            assert {side: Counter(shown(card, side) for card in cards.elements()) for side in decks} == decks
        assert cards == dealt
        assert state.turn not in state.out
        assert not any(state.hands[seat] for seat in state.out)
    assert state.is_over


def every_move(state, seat, rng):
    hand, colors = state.hand_of(seat), [None, *state.colors, rng.choice(list(Color))]
    cards = sorted({*hand, *rng.sample(sorted(state.rules.box.printed), 2)})
    targets = [None, *range(-1, len(state.seats) + 1)]
    for card, color, target, more in product(cards, colors, targets, (False, True)):
        yield cmd.Play(card, color, target, more=more)
    sets = [*combinations(cards, 1), *product(cards, repeat=2)]
    yield from (cmd.MatchRow(card, played) for card in {*state.row, cards[0]} for played in sets)
    yield from map(cmd.Place, cards)
    yield from (cmd.Draw(), cmd.Pass(), cmd.Challenge(), cmd.CallUno())
    yield from map(cmd.ChooseColor, Color)
    yield from map(cmd.Catch, targets[1:])


@pytest.mark.slow
@in_every_edition(6)
def test_legal_lists_exactly_the_moves_that_are_accepted(table):
    rng = Random(0)
    for state, _ in islice(play_out(*table), 300):
        is_unusual = state.window or state.penalty or state.is_mid_turn or state.out
        if rng.random() > (0.2 if is_unusual else 0.05):
            continue
        before = encode(state)
        for seat in {state.turn or 0, rng.choice(state.seats)}:
            listed = [decide(state, seat, move) for move in legal_moves(state, seat)]
            tried = [decide(state, seat, move) for move in every_move(state, seat, rng)]
            assert not any(isinstance(decision, Refusal) for decision in listed)
            # Compared by outcome, since a color or target that does not apply makes no new move.
            accepted = {tuple(decision) for decision in tried if not isinstance(decision, Refusal)}
            assert Counter(map(tuple, listed)) == Counter(accepted)
            for move in legal_moves(state, seat):
                assert cmd.parse_command(msgspec.json.decode(encode(move))) == move
        assert encode(state) == before


@in_every_edition(6)
def test_folding_the_stored_log_or_a_snapshot_and_its_tail_gives_the_live_state(table):
    states, batches = zip(*play_out(*table), strict=True)
    stored = msgspec.json.decode(encode(batches), type=list[list[ev.Event]])
    middle = len(states) // 2
    snapshot = msgspec.json.decode(encode(states[middle]), type=State)
    assert fold(chain(*stored)) == states[-1]
    assert fold(chain(*stored[middle + 1 :]), snapshot) == states[-1]


@pytest.mark.slow
@in_every_edition(8)
def test_a_view_and_the_events_that_follow_give_the_next_view(table):
    rng = Random(0)
    for (before, _), (after, events) in pairwise(play_out(*table)):
        seat = rng.choice([None, before.turn, after.turn, *before.seats])
        follower = Follower(view_of(before, seat))
        for event in events:
            follower.hear(msgspec.to_builtins(view_event(event, seat)))
        assert vars(follower) == vars(Follower(view_of(after, seat)))
