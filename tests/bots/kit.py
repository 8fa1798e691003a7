"""Positions from real matches, for tests of what bots know and do."""

from functools import cache
from itertools import islice
from random import Random

from msgspec.structs import replace

from games.arena.match import play_match
from games.bots.model.moves import COLOR_NUMBERS, NOBODY
from games.bots.model.round import Round
from games.bots.model.rulebook import rulebook_for
from games.bots.model.tells import Tells
from games.engine import events as ev
from games.engine.event_views import view_event
from games.engine.evolve import UNSTARTED, evolve
from games.engine.options import CustomCard, Rules
from tests.engine.simulation import tables

# Between them, every value of every option.
HOUSE_TABLES = [
    (Rules(target=0), 2),
    (Rules(target=0, hand_size=10, draw_until_playable=True, force_play=True, draw_four="strict"), 10),
    (Rules(target=60, hand_size=4, teams=True, stacking="any", seven_zero=True, jump_in=True), 4),
    (
        Rules(
            target=60,
            scoring="lowest_wins",
            hand_size=4,
            shuffle_hands=True,
            custom_cards=tuple(map(CustomCard, ["swap_hands", "target_draws_two", "pass_penalty"])),
            stacking="same",
            uno_call="penalty",
        ),
        3,
    ),
    (
        Rules(
            target=0,
            hand_size=3,
            custom_cards=tuple(map(CustomCard, ["none", "everyone_draws_two", "skip_everyone"])),
            play_drawn=False,
            draw_four="free",
            uno_call="off",
        ),
        5,
    ),
]


def modelled_tables():
    return tables("classic", without=("multi_play", "deflect", "number_finish", "play_on"))


def history_of(events, seat):
    start = max((place for place, event in enumerate(events) if isinstance(event, ev.RoundDealt)), default=0)
    return [view_event(event, seat) for event in events[start:]]


@cache
def positions():
    """(state, the log so far) at the start of a dozen turns at each house table."""
    logs = (play_match(["normal"] * seats, rules, "positions") for rules, seats in HOUSE_TABLES)
    return [position for log in logs for position in islice(_turns_of(log), 0, 60, 5)]


def _turns_of(log):
    state = UNSTARTED
    for seq, event in enumerate(log, start=1):
        state = evolve(state, event)
        if isinstance(event, ev.TurnBegan):
            yield state, log[:seq]


def model_of(state):
    seats = len(state.hands)
    hands = [list(hand) for hand in state.hands]
    table = Round(rulebook_for(state.rules, seats), hands, list(state.discard), Tells(seats), Random(0))
    table.pile, table.color, table.drawn = list(state.draw_pile), COLOR_NUMBERS[state.color], state.drawn
    table.turn, table.direction, table.dealer = state.turn, state.direction, state.dealer
    table.empty_draws = state.empty_draws
    if penalty := state.penalty:
        table.penalty, table.penalty_is_four = penalty.count, penalty.kind == "draw_four"
        table.suspect, table.bluff = NOBODY if penalty.suspect is None else penalty.suspect, penalty.bluff
    table.winner = state.round_result.winner if state.round_result else NOBODY
    return table


def with_other_secrets(state, seat):
    """``state`` with every card that ``seat`` cannot see dealt afresh."""
    hidden = [card for other in state.seats if other != seat for card in state.hands[other]]
    hidden += state.draw_pile
    Random(0).shuffle(hidden)
    hands = [
        hand if other == seat else tuple(hidden.pop() for _ in hand) for other, hand in enumerate(state.hands)
    ]
    penalty = state.penalty and replace(state.penalty, bluff=not state.penalty.bluff, suspect_hand=())
    return replace(state, hands=tuple(hands), draw_pile=tuple(hidden), penalty=penalty, seed="ff" * 32)


def with_other_secret_events(log, seat):
    """``log`` with other cards wherever ``seat`` was not shown them. It no longer replays."""

    def blank(cards):
        return ("W",) * len(cards)

    def disguised(event):
        changes = {}
        if isinstance(event, ev.RoundDealt | ev.HandsMoved):
            changes["hands"] = tuple(
                hand if other == seat else blank(hand) for other, hand in enumerate(event.hands)
            )
        if isinstance(event, ev.RoundDealt | ev.PileShuffled):
            changes["draw_pile"] = blank(event.draw_pile)
        if isinstance(event, ev.CardsDrawn) and event.seat != seat:
            changes["cards"] = blank(event.cards)
        if isinstance(event, ev.PenaltyRaised):
            changes |= {"bluff": not event.bluff, "suspect_hand": blank(event.suspect_hand)}
        return replace(event, **changes)

    return list(map(disguised, log))
