"""Positions from real matches, for tests of what bots know and do."""

from random import Random

from msgspec.structs import replace

from games.engine.event_views import view_event
from games.engine.events import RoundDealt
from games.engine.evolve import UNSTARTED, evolve
from games.engine.options import CustomCard, Rules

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


def history_of(events, seat):
    start = max((place for place, event in enumerate(events) if isinstance(event, RoundDealt)), default=0)
    return [view_event(event, seat) for event in events[start:]]


def turns_of(log):
    """Yield (state, the log so far) at the start of every turn."""
    state = UNSTARTED
    for seq, event in enumerate(log, start=1):
        state = evolve(state, event)
        if type(event).__name__ == "TurnBegan":
            yield state, log[:seq]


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
        name, changes = type(event).__name__, {}
        if name in ("RoundDealt", "HandsMoved"):
            changes["hands"] = tuple(
                hand if other == seat else blank(hand) for other, hand in enumerate(event.hands)
            )
        if name in ("RoundDealt", "PileShuffled"):
            changes["draw_pile"] = blank(event.draw_pile)
        if name == "CardsDrawn" and event.seat != seat:
            changes["cards"] = blank(event.cards)
        if name == "PenaltyRaised":
            changes |= {"bluff": not event.bluff, "suspect_hand": blank(event.suspect_hand)}
        return replace(event, **changes)

    return list(map(disguised, log))
