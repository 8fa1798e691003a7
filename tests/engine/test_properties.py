from collections import Counter
from itertools import chain, islice, product
from random import Random

import msgspec
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from games.engine import commands as cmd
from games.engine import events as ev
from games.engine.cards import FACES, Color
from games.engine.decide import decide
from games.engine.deck import deck_for
from games.engine.event_views import view_event
from games.engine.evolve import fold
from games.engine.legality import legal_moves
from games.engine.refusals import Refusal
from games.engine.state import State
from games.engine.views import view_of
from tests.engine.examples import examples
from tests.engine.simulation import play_out, tables

any_table = given(st.one_of(tables(official=True), tables(), tables()))
encode = msgspec.json.encode


@examples(150)
@any_table
def test_every_match_ends_and_every_card_exists_exactly_once(table):
    deck = Counter(deck_for(table[0]))
    for state, _ in islice(play_out(*table), 1, None):
        assert Counter(chain(*state.hands, state.draw_pile, state.discard)) == deck
    assert state.is_over


def every_move(state, seat, rng):
    cards = {*state.hands[seat], *rng.sample(sorted(FACES), 2)}
    targets = [None, *range(-1, len(state.seats) + 1)]
    yield from (cmd.Play(*parts) for parts in product(cards, [None, *Color], targets))
    yield from (cmd.Draw(), cmd.Pass(), cmd.Challenge(), cmd.CallUno())
    yield from map(cmd.ChooseColor, Color)
    yield from map(cmd.Catch, targets[1:])


@examples(40)
@any_table
def test_legal_lists_exactly_the_moves_that_are_accepted(table):
    rng = Random(0)
    for state, _ in play_out(*table):
        if rng.random() > (0.5 if state.window or state.penalty else 0.1):
            continue
        before = encode(state)
        for seat in {state.turn or 0, rng.choice(state.seats)}:
            listed = [decide(state, seat, move) for move in legal_moves(state, seat)]
            tried = [decide(state, seat, move) for move in every_move(state, seat, rng)]
            assert not any(isinstance(decision, Refusal) for decision in listed)
            # Compared by outcome, since a color or target that does not apply makes no new move.
            accepted = {tuple(decision) for decision in tried if not isinstance(decision, Refusal)}
            assert Counter(map(tuple, listed)) == Counter(accepted)
        assert encode(state) == before


@examples(30)
@any_table
def test_folding_the_stored_log_or_a_snapshot_and_its_tail_gives_the_live_state(table):
    states, batches = zip(*play_out(*table), strict=True)
    stored = [msgspec.json.decode(encode(batch), type=list[ev.Event]) for batch in batches]
    middle = len(states) // 2
    snapshot = msgspec.json.decode(encode(states[middle]), type=State)
    assert fold(chain(*stored)) == states[-1]
    assert fold(chain(*stored[middle + 1 :]), snapshot) == states[-1]


def other_cards(cards, rng):
    return tuple(rng.choices(sorted(FACES), k=len(cards)))


def other_hands(hands, viewer, rng):
    return tuple(hand if seat == viewer else other_cards(hand, rng) for seat, hand in enumerate(hands))


def with_other_secrets(event, viewer, rng):
    match event:
        case ev.MatchStarted():
            return replace(event, seed="ff" * 32)
        case ev.RoundDealt():
            hands = other_hands(event.hands, viewer, rng)
            return replace(event, hands=hands, draw_pile=other_cards(event.draw_pile, rng))
        case ev.PileShuffled():
            return replace(event, draw_pile=other_cards(event.draw_pile, rng))
        case ev.HandsMoved():
            return replace(event, hands=other_hands(event.hands, viewer, rng))
        case ev.PenaltyRaised():
            return replace(event, bluff=not event.bluff, suspect_hand=other_cards(event.suspect_hand, rng))
        case ev.CardsDrawn() if event.seat != viewer:
            return replace(event, cards=other_cards(event.cards, rng))
        case ev.Challenged() if event.seat != viewer:
            return replace(event, hand=other_cards(event.hand, rng))
    return event


@examples(40)
@any_table
def test_changing_what_a_viewer_cannot_see_leaves_their_bytes_unchanged(table):
    rng = Random(0)
    for state, events in play_out(*table):
        viewer = rng.choice([None, state.turn, *state.seats])
        changed = replace(
            state,
            seed=state.seed if state.is_over else "ff" * 32,
            hands=other_hands(state.hands, viewer, rng),
            draw_pile=other_cards(state.draw_pile, rng),
            drawn=state.drawn if viewer == state.turn else rng.choice([None, "W4", "R1"]),
            penalty=state.penalty and with_other_secrets(state.penalty, viewer, rng),
        )
        assert encode(view_of(changed, viewer)) == encode(view_of(state, viewer))
        for event in events:
            changed_event = with_other_secrets(event, viewer, rng)
            assert encode(view_event(changed_event, viewer)) == encode(view_event(event, viewer))
