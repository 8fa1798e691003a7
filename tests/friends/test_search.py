import pytest

from accounts import bans
from games.friends import search
from tests.api.conftest import error_of
from tests.friends.conftest import befriend
from tests.support.factories import GuestFactory, UserFactory

NAMES = [
    "Éloïse Roy",
    "Søren",
    "Łukasz",
    "Straße",
    "O\N{RIGHT SINGLE QUOTATION MARK}Neil",
    "Iş\N{LATIN SMALL LETTER DOTLESS I}k",
    "Ольга",
    "小明",
    "a_b",
]


def found(api, visitor, typed):
    return [row["username"] for row in api(visitor, "GET players/", {"search": typed}).json()["results"]]


def test_names_are_found_as_people_type_them(api):
    for name in NAMES:
        UserFactory(username=name)
    typings = ["  ELOISE   r ", "soren", "LUK", "strass", "o'neil", "isik", "ЛЬГ", "明", "_"]
    assert [found(api, None, typed) for typed in typings] == [[name] for name in NAMES]
    assert found(api, None, "e\N{COMBINING ACUTE ACCENT}loiseroy") == NAMES[:1]


@pytest.mark.parametrize("typed", ["", "  ", "%", "\0", "\N{ZERO WIDTH JOINER}"])
def test_nothing_finds_nobody(api, ana, typed):
    assert found(api, None, typed) == []


def test_more_than_any_name_is_refused(api):
    assert error_of(api(None, "GET players/", {"search": "a" * 5000})) == (400, "invalid")


def test_the_closest_come_first_and_there_are_only_so_many(api, ana):
    for name in ["Banana", "Anastasia", *(f"Diana {number}" for number in range(search.MOST_FOUND))]:
        UserFactory(username=name)
    names = found(api, None, "ana")
    assert (names[:3], len(names)) == (["ana", "Anastasia", "Banana"], search.MOST_FOUND)


def test_guests_the_banned_and_either_side_of_a_block_are_not_found(api, ana, ben, cy):
    GuestFactory(nickname="Wren")
    bans.ban(cy, "Shouting", None)
    ana.blocks.create(blocked=ben)
    searches = [(None, "wren"), (None, "guest"), (None, "cy"), (ana, "ben"), (ben, "ana")]
    assert [found(api, *each) for each in searches] == [[]] * 5
    assert found(api, None, "ben") == ["ben"]


def test_a_result_says_how_they_stand(api, ana, ben):
    befriend(ana, ben)
    assert api(ana, "GET players/?search=be").json()["results"][0]["status"] == "friend"
