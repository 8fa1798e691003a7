"""What a match is worth to each seat, wherever results are added up."""

from collections.abc import Collection, Sequence
from fractions import Fraction

from games.engine.state import Phase, State

# Whole numbers at tables of two, three and four, ties included.
FULL_POINTS = 12


def points(
    places: Sequence[int], absent: Collection[int] = (), *, teams: bool = False, ignored: Collection[int] = ()
) -> list[Fraction]:
    """12 x opponents beaten / opponents. A tie is half a win, and an absent seat beats nobody.

    >>> [int(earned) for earned in points([1, 2, 2, 4])]
    [12, 6, 6, 0]
    >>> [int(earned) for earned in points([1, 2, 3], absent=[0])]
    [0, 12, 6]

    An ``ignored`` seat is nobody's opponent.

    >>> [int(earned) for earned in points([1, 2, 3], ignored=[2])]
    [12, 0, 0]
    """

    counted = [seat for seat in range(len(places)) if seat not in ignored]

    def earned(seat: int) -> Fraction:
        opponents = [other for other in counted if are_opponents(seat, other, teams=teams)]
        if seat in absent or not opponents:
            return Fraction(0)
        beaten = sum(other in absent or places[seat] < places[other] for other in opponents)
        tied = sum(other not in absent and places[seat] == places[other] for other in opponents)
        return FULL_POINTS * (beaten + Fraction(tied, 2)) / len(opponents)

    return [earned(seat) for seat in range(len(places))]


def are_opponents(one: int, other: int, *, teams: bool) -> bool:
    return (one - other) % 2 == 1 if teams else one != other


def absent_in(state: State) -> list[int]:
    """The seats that were left to a stand-in. Whoever resigned was there, and keeps their place."""
    return [seat for seat in state.stand_ins if seat not in state.forfeits]


def points_in(state: State, ignored: Collection[int] = ()) -> list[Fraction] | None:
    """None if the match does not count."""
    if state.phase != Phase.FINISHED or state.annulled:
        return None
    return points(state.places, absent_in(state), teams=state.rules.teams, ignored=ignored)
