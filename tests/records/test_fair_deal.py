"""docs/fair-deal.md is held to its word: its code, which imports nothing of ours, is run here."""

import json
import re
from collections import Counter
from itertools import permutations
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from games.engine.options import Pace, Rules
from games.engine.shuffle import _below, first_dealer, next_shuffle
from games.engine.state import State
from tests.engine.simulation import play_out
from tests.support.programs import ROOT
from tests.support.records import EXPORTS

[DOCUMENTED_CODE] = re.findall(r"```python\n(.*?)```", (ROOT / "docs/fair-deal.md").read_text(), re.S)


@pytest.fixture
def check_shuffles():
    assert re.findall(r"^(?:import|from) (.*)", DOCUMENTED_CODE, re.M) == ["hashlib, hmac, itertools"]
    names = {}
    exec(DOCUMENTED_CODE, names)
    return names["check_shuffles"]


@pytest.mark.parametrize("path", sorted(EXPORTS.iterdir()), ids=lambda path: path.stem)
def test_the_documented_method_derives_every_shuffle(check_shuffles, path):
    events = json.loads(path.read_bytes())["events"]
    shuffles = [
        e for e in events if e["type"] in ("round_dealt", "pile_shuffled") or e.get("how") == "shuffle"
    ]
    assert check_shuffles(events) == len(shuffles)

    for shuffle in shuffles:
        cards = shuffle.get("draw_pile") or max(shuffle["hands"], key=len)
        real, cards[-1] = cards[-1], "other"
        with pytest.raises(AssertionError):
            check_shuffles(events)
        cards[-1] = real


def test_the_documented_method_derives_an_opening_reshuffle_and_shuffle_hands(check_shuffles):
    logs = (
        played_log(Rules(target=0, shuffle_hands=True, hand_size=10, play_on=seed > 40), seed)
        for seed in range(60)
    )
    seen = set()
    for events in logs:
        assert check_shuffles(events) >= 1
        seen |= {event.get("how") for event in events} | {events[2]["card"]}
    assert {"shuffle", "W4"} <= seen


def played_log(rules, seed):
    batches = (events for _, events in play_out(rules, 4, Pace.LIVE, seed))
    return json.loads(msgspec.json.encode([event for batch in batches for event in batch]))


def states(count, seats=2):
    rng = Random(0)
    return (replace(State.empty(Rules(), seats), seed=rng.randbytes(32).hex()) for _ in range(count))


def chi_squared(counts, outcomes):
    expected = counts.total() / len(outcomes)
    return sum((counts[outcome] - expected) ** 2 / expected for outcome in outcomes)


# Each bound is the 99.9th percentile of the chi-squared distribution for that many outcomes.


def test_every_order_of_four_cards_is_equally_likely():
    counts = Counter(next_shuffle(state, "abcd") for state in states(24_000))
    assert chi_squared(counts, list(permutations("abcd"))) < 49.7


def test_the_first_and_last_card_of_a_deck_land_anywhere_equally():
    decks = [next_shuffle(state, range(108)) for state in states(5_400)]
    for card in (0, 107):
        assert chi_squared(Counter(deck.index(card) for deck in decks), range(108)) < 158


def test_every_seat_is_equally_likely_to_deal_first():
    assert chi_squared(Counter(map(first_dealer, states(7_000, seats=7))), range(7)) < 22.5


def test_a_word_that_would_bias_the_choice_is_thrown_away():
    assert _below(3, iter([2**32 - 1, 5])) == 2


def test_any_seats_entropy_changes_the_shuffle():
    [state] = states(1)
    variants = [("", ""), ("a" * 32, ""), ("", "a" * 32)]
    assert len({next_shuffle(replace(state, entropy=entropy), range(108)) for entropy in variants}) == 3
