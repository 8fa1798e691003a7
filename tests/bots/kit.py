"""Positions from real matches, for tests of what bots know and do."""

from functools import cache
from itertools import islice
from random import Random

from games.arena.match import play_match
from games.bots.classic.model.moves import COLOR_NUMBERS, NOBODY
from games.bots.classic.model.round import Round
from games.bots.classic.model.rulebook import rulebook_for
from games.bots.classic.model.tells import Tells
from games.engine import events as ev
from games.engine.editions import EDITIONS
from games.engine.event_views import view_event
from games.engine.evolve import UNSTARTED, evolve
from games.engine.options import CustomCard, Rules
from tests.engine.forger import Forger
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
# What the lean model does not know: each other edition, and the options that only the engine has.
GENERAL_TABLES = [
    *((Rules(edition=slug, target=0), 2) for slug in EDITIONS if slug != "classic"),
    (Rules(target=0, hand_size=4, multi_play=True, jump_in=True, seven_zero=True, play_on=True), 4),
    (Rules(target=60, hand_size=4, deflect=True, number_finish=True, stacking="any", teams=True), 4),
    (Rules(edition="flip", target=60, hand_size=4, stacking="same", jump_in=True, teams=True), 4),
    (Rules(edition="extreme", target=60, hand_size=4, teams=True), 4),
    (Rules(edition="no_mercy", target=300), 4),
    (Rules(edition="last_card", stacking="any", play_on=True), 3),
    (Rules(edition="dos", target=60), 3),
]
ALL_TABLES = HOUSE_TABLES + GENERAL_TABLES


def modelled_tables():
    return tables("classic", without=("multi_play", "deflect", "number_finish", "play_on"))


def history_of(events, seat):
    start = max((place for place, event in enumerate(events) if isinstance(event, ev.RoundDealt)), default=0)
    return [view_event(event, seat) for event in events[start:]]


@cache
def positions():
    """(state, the log so far) at the start of up to a dozen turns at each table."""
    logs = (play_match(["normal"] * seats, rules, "positions") for rules, seats in ALL_TABLES)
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


def with_other_secrets(state, log, seat):
    """The state, and the history of ``seat``, had every face that it has not seen been another."""
    rng, before, forged = Random(0), UNSTARTED, []
    for event in log:
        before = evolve(before, event)
        forged.append(Forger(before, seat, rng).event(event))
    other = Forger(state, seat, rng).state(state)
    assert (other.hands, forged) != (state.hands, log)
    return other, history_of(forged, seat)
