"""What is in each box, and which tables it can be played at."""

import hashlib
from collections import Counter

import msgspec
import pytest

from games.engine.commands import Deal
from games.engine.decide import decide_for_server, start_match
from games.engine.editions import EDITIONS
from games.engine.evolve import fold
from games.engine.options import OPTION_NAMES, Rules, conflicts, options_of


def reasons(seats=2, **options):
    return [conflict.reason() for conflict in conflicts(msgspec.convert(options, Rules), seats)]


def test_the_classic_deck_is_in_its_released_order():
    colored = [color + symbol for color in "RYGB" for symbol in "0112233445566778899SSRRDD"]
    assert list(Rules().box.decks["light"]) == colored + ["W"] * 4 + ["W4"] * 4


@pytest.mark.parametrize(
    ("edition", "digest"),
    [
        ("classic", "2e597bed6937"),
        ("flip", "6cd25a4b9e2b"),
        ("all_wild", "df34c0c03370"),
        ("extreme", "2fe44d4b02b0"),
        ("no_mercy", "e5635d8e087f"),
        ("last_card", "8a159879ab32"),
        ("dos", "43d1e7986363"),
    ],
)
def test_a_seed_deals_the_cards_that_it_always_has(edition, digest):
    [dealt, *_] = decide_for_server(fold([start_match(Rules(edition=edition), 4, "07" * 32)]), Deal())
    assert hashlib.sha256(repr((dealt.hands, dealt.draw_pile)).encode()).hexdigest()[:12] == digest


@pytest.mark.parametrize(
    ("edition", "side", "cards", "points"),
    [
        ("classic", "light", 108, 1240),
        ("flip", "light", 112, 4 * 2 * (45 + 10 + 60) + 4 * (40 + 50)),
        ("flip", "dark", 112, 4 * 2 * (45 + 30 + 60) + 4 * (40 + 60)),
        ("all_wild", "light", 112, 54 * 20 + 58 * 50),
        ("extreme", "light", 112, 4 * 2 * (45 + 60 + 30) + 8 * 50),
        ("no_mercy", "light", 168, 4 * (90 + 16 * 20) + 24 * 50),
        ("last_card", "light", 52, 52),
        ("dos", "light", 108, 4 * (3 * 13 + 2 * 40 + 2 * 40) + 12 * 20),
    ],
)
def test_each_deck_has_its_cards(edition, side, cards, points):
    box = EDITIONS[edition]
    deck = box.decks[side]
    assert (len(deck), sum(box.faces[side][card].points for card in deck)) == (cards, points)


def test_the_launcher_mostly_misses():
    assert Counter(EDITIONS["extreme"].launcher) == {0: 16, 2: 2, 3: 2, 4: 1, 5: 1, 6: 1, 8: 1}


def test_an_option_that_is_left_out_takes_the_editions_default():
    targets = {slug: Rules(edition=slug).target for slug in EDITIONS}
    assert targets == dict(classic=500, flip=500, all_wild=0, extreme=500, no_mercy=0, last_card=0, dos=200)  # noqa: C408
    rules = msgspec.json.decode(b'{"edition": "last_card", "multi_play": false}', type=Rules)
    assert (rules.stacking, rules.multi_play, rules.play_drawn) == ("same", False, False)


@pytest.mark.parametrize("edition", EDITIONS)
def test_an_editions_own_rules_can_be_stored_and_played(edition):
    rules = Rules(edition=edition)
    assert msgspec.json.decode(msgspec.json.encode(rules), type=Rules) == rules
    assert conflicts(rules, 2) == conflicts(rules, EDITIONS[edition].max_seats) == []


def test_the_classic_game_takes_every_option():
    assert options_of(EDITIONS["classic"]) == list(OPTION_NAMES)


def test_what_an_edition_does_not_take_is_refused_with_the_reason():
    assert reasons(edition="no_mercy", seven_zero=True) == ["No Mercy does not take the option “seven_zero”."]
    assert reasons(edition="no_mercy", seven_zero=False, stacking="off") == []
    assert reasons(edition="flip", stacking="any") == ["In Flip, “stacking” must be one of off, same."]
    assert reasons(edition="last_card", hand_size=8) == [
        "In Last Card, “hand_size” must be one of 3, 4, 5, 6, 7."
    ]
    assert reasons(seats=7, edition="last_card") == ["Last Card is for 2 to 6 seats."]
    assert reasons(play_on=True) == ["Playing on for places needs a match of one round."]
    assert reasons(4, play_on=True, target=0, teams=True) == [
        "Playing on for places cannot be combined with partners."
    ]
