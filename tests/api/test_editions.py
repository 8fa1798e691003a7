import re
from itertools import product

import pytest

from games.engine.editions import EDITIONS
from games.engine.options import Rules
from games.matches import log
from games.matches.descriptions import card_texts
from games.matches.models import Event, Match
from games.ranking import results, statistics
from games.records import export
from games.records.verify import verify
from tests.api.conftest import error_of
from tests.support.factories import dealt_match, started_match, state_of
from tests.support.records import play_on

WHOLE_CARD = re.compile(r'"[A-Z0-9]+/[A-Z0-9]+"')


def test_the_editions_are_listed_with_their_options_and_cards(api):
    editions = {edition["slug"]: edition for edition in api(None, "GET editions/").json()["results"]}
    assert list(editions) == ["classic", "flip", "all_wild", "extreme", "no_mercy", "last_card", "dos"]
    assert list(editions["dos"]["options"]) == ["target", "hand_size", "uno_call", "rounds", "minutes"]
    assert editions["flip"]["options"]["stacking"] == {"default": "off", "choices": ["off", "same"]}
    assert editions["last_card"]["options"]["hand_size"] == {"default": 7, "least": 3, "most": 7}
    assert sum(card["copies"] for card in editions["no_mercy"]["cards"]) == 168
    names = {
        card["card"]: card["name"] for card in editions["last_card"]["cards"] + editions["flip"]["cards"]
    }
    assert [names[card] for card in ("HA", "S10", "VD5")] == [
        "Ace of Hearts",
        "10 of Spades",
        "Purple Draw Five",
    ]


@pytest.mark.parametrize(
    ("options", "card", "says"),
    [
        ({}, "W4", "draws 4 cards and loses their turn. If you hold the color in force it is a bluff"),
        ({"seven_zero": True}, "R7", "You swap hands"),
        ({"edition": "all_wild"}, "WK2", "It goes on any card. The next 2 players lose their turns."),
        ({"edition": "extreme"}, "RH", "presses the launcher 2 times"),
        ({"edition": "extreme"}, "RS", "The next player loses their turn."),
        ({"edition": "no_mercy"}, "WD10", "It can answer a draw card that is worth no more."),
        ({"edition": "last_card"}, "SA", "you name the suit"),
        ({"edition": "dos"}, "R#", "any number from 1 to 10"),
    ],
)
def test_a_card_explains_itself_under_the_rules_of_its_table(options, card, says):
    rules = Rules(**options)
    assert says in card_texts.explain(rules.box.printed[card], rules)


@pytest.mark.parametrize("edition", EDITIONS)
def test_every_card_with_an_effect_says_more_than_where_it_goes(edition):
    rules = Rules(edition=edition)
    for face in rules.box.printed.values():
        assert (card_texts.explain(face, rules).count(". ") > 0) == (face.effect != "none"), face


@pytest.mark.parametrize(
    ("rules", "opponents", "says"),
    [
        ({"edition": "flip", "seven_zero": True}, 1, "Flip does not take the option “seven_zero”."),
        ({"edition": "dos"}, 4, "Dos is for 2 to 4 seats."),
        ({"edition": "tres"}, 1, "`edition` must be one of"),
    ],
)
def test_a_table_that_its_edition_cannot_have_is_refused_with_the_cause(api, ana, rules, opponents, says):
    response = api(ana, "POST matches/", {"opponents": [{"bot": "normal"}] * opponents, "rules": rules})
    assert error_of(response) == (400, "invalid")
    assert says in response.json()["error"]["message"]
    assert not Match.objects.exists()


@pytest.mark.parametrize(
    ("command", "error", "says"),
    [
        ({"type": "play", "card": "H10"}, (400, "invalid"), "That card is not part of this edition."),
        ({"type": "play", "card": "W", "color": "purple"}, (400, "invalid"), "That color is not part"),
        ({"type": "place", "card": "R1"}, (400, "invalid"), "That move is not part"),
        ({"type": "play", "card": "R1", "more": True}, (409, "nothing_to_follow"), "no other card of that"),
    ],
)
def test_a_move_from_another_box_is_refused_with_the_cause(api, ana, ben, command, error, says):
    match = dealt_match([ana, ben], ["R1 W G2", "G3"], rules={"multi_play": True})
    before = state_of(match)
    response = api(ana, f"POST matches/{match.id}/commands/", {"id": "1"} | command)
    assert error_of(response) == error
    assert says in response.json()["error"]["message"]
    assert state_of(match) == before


def test_an_event_from_a_later_release_is_not_misread(ana, ben):
    match = dealt_match([ana, ben], ["R1", "G3"])
    last = Event.objects.get(match=match, seq=match.seq)
    Event.objects.create(match=match, seq=last.seq + 1, at=last.at, format=2, type=last.type, data=last.data)
    with pytest.raises(log.NewerFormatError, match="format 2"):
        log.read(match.id)


@pytest.mark.slow
@pytest.mark.parametrize("pace", ["live", "daily"])
@pytest.mark.parametrize("edition", EDITIONS)
def test_an_edition_is_played_watched_replayed_counted_and_verified(api, ana, ben, edition, pace):
    rules = {"edition": edition, "target": 0, "hand_size": 3}
    match = play_on(started_match([ana, ben, None], rules, pace=pace, public=True), commands=8)
    if not match.has_ended:
        watched = api(None, f"GET matches/{match.id}/").json()["view"]
        assert (watched["hand"], watched["backs"], watched["legal"]) == ([], None, [])
    match = play_on(match)
    assert match.has_ended

    for viewer, route in product((ana, None), ("events", "timeline", "replay")):
        assert not WHOLE_CARD.search(api(viewer, f"GET matches/{match.id}/{route}/").text)
    file = api(ana, f"GET matches/{match.id}/export/").content
    assert bool(WHOLE_CARD.search(file.decode())) == (edition == "flip")
    assert len(verify(export.read(file))) == match.seq

    results.apply(match.id)
    assert statistics.editions_played(ana) == [edition]
