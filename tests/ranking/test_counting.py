import msgspec
import pytest

from games.engine.commands import AdvanceWindow
from games.engine.table.uno_call import holds_up_play
from games.ranking.counting import count
from tests.engine.kit import Table


class CountedTable(Table):
    def __init__(self, *position, **options):
        super().__init__(*position, **options)
        self._first = self.state

    def assume(self, **facts):
        super().assume(**facts)
        self._first = self.state

    def counts(self, seat):
        counted = count(self.events, self._first)[1][seat]
        return {name: value for name, value in msgspec.structs.asdict(counted).items() if value}


@pytest.mark.parametrize(("hand", "bluff"), [("W4 R1 G2", True), ("W4 G1 G2", False)])
def test_bluffs_and_challenges(hand, bluff):
    table = CountedTable([hand, "G3 G4"])
    table.play(0, "W4", "green")
    table.challenge(1)
    assert table.counts(0) == {"cards_played": 1, "draw_fours": 1} | dict.fromkeys(
        ["bluffs", "bluffs_exposed"] * bluff, 1
    )
    assert table.counts(1) == {"challenges": 1} | dict.fromkeys(["challenges_won"] * bluff, 1)


def test_a_draw_four_that_nobody_may_challenge_is_no_bluff():
    table = CountedTable(["W4 R1 G2", "G3 G4"], draw_four="free")
    table.play(0, "W4", "green")
    assert table.counts(0) == {"cards_played": 1}


def test_a_draw_four_that_goes_out_cannot_be_challenged_and_so_is_not_counted():
    table = CountedTable(["W4", "G3 G4"])
    table.play(0, "W4", "green")
    assert "draw_fours" not in table.counts(0)


def test_a_late_call_is_a_call_and_not_a_miss():
    table = CountedTable(["R1 R2", "G3 G4"])
    table.play(0, "R1")
    table.call_uno(0)
    assert table.counts(0) == {"cards_played": 1, "uno_calls": 1}


def test_a_catch_counts_for_both():
    table = CountedTable(["R1 R2", "G3 G4"])
    table.play(0, "R1")
    table.wait(2)
    table.catch(1, 0)
    assert table.counts(0) == {"cards_played": 1, "uno_misses": 1, "times_caught": 1}
    assert table.counts(1) == {"catches": 1}


@pytest.mark.parametrize("uno_call", ["catch", "penalty"])
@pytest.mark.parametrize("pace", ["live", "daily"])
def test_an_uncaught_miss_counts_once_under_every_rule(pace, uno_call):
    table = CountedTable(["R1 R2", "G3 G4"], pace=pace, uno_call=uno_call)
    table.play(0, "R1")
    while holds_up_play(table.state):
        table.server(AdvanceWindow())
    table.draw(1)
    assert table.counts(0) == {"cards_played": 1, "uno_misses": 1}


def test_partners_share_a_win_whose_chance_was_a_half():
    table = CountedTable(["R1", "G3", "B9", "W"], teams=True, target=0)
    table.play(0, "R1")
    played = {"matches": 1, "wins_by_chance": 0.5, "rounds": 1, "round_wins_by_chance": 0.5}
    assert table.counts(1) == played
    assert table.counts(2) == played | {"wins": 1, "round_wins": 1, "points": 53}


def test_a_stand_ins_moves_are_not_the_players():
    table = CountedTable(["G1 G2 G3 G4", "G3 G4"], draw="R1", force_play=True)
    table.assume(stand_ins=(0,))
    table.time_out()
    assert table.top == "R1"
    assert table.counts(0) == {}
