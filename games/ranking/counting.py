"""Statistics from one match's log."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

import msgspec

from games.engine import events as ev
from games.engine.evolve import UNSTARTED, evolve
from games.engine.options import Pace
from games.engine.shedding.bluffing import is_bluff
from games.engine.state import State


class Counts(msgspec.Struct, frozen=True):
    """`…_by_chance` is how many wins an even share would be. `draw_fours` could each be challenged."""

    matches: int = 0
    wins: int = 0
    wins_by_chance: float = 0.0
    forfeits: int = 0
    rounds: int = 0
    round_wins: int = 0
    round_wins_by_chance: float = 0.0
    points: int = 0
    cards_played: int = 0
    challenges: int = 0
    challenges_won: int = 0
    draw_fours: int = 0
    bluffs: int = 0
    bluffs_exposed: int = 0
    uno_calls: int = 0
    uno_misses: int = 0
    times_caught: int = 0
    catches: int = 0

    def plus(self, other: "Counts") -> "Counts":
        return Counts(*(getattr(self, name) + getattr(other, name) for name in Counts.__struct_fields__))


Additions = Iterator[tuple[int, dict[str, float]]]


def count(events: Iterable[ev.Event], state: State = UNSTARTED) -> tuple[State, list[Counts]]:
    """The final state, and the counts of each seat's first holder, then of whoever each handover brought."""
    tallies: dict[int, Counter[str]] = defaultdict(Counter)
    handed_over: list[int] = []
    holders: dict[int, int] = {}
    for event in events:
        if isinstance(event, ev.SeatChangedHands):
            holders[event.seat] = len(state.seats) + len(handed_over)
            handed_over.append(event.seat)
        # A player answers for the outcome, but not for a stand-in's moves.
        moves = [(seat, added) for seat, added in _moves(state, event) if seat not in state.stand_ins]
        for seat, added in [*moves, *_outcomes(state, event)]:
            tallies[holders.get(seat, seat)].update(added)
        state = evolve(state, event)
    return state, [
        msgspec.convert(tallies[holder], Counts) for holder in range(len(state.seats) + len(handed_over))
    ]


def _outcomes(state: State, event: ev.Event) -> Additions:
    for seat in state.seats if isinstance(event, ev.RoundEnded | ev.MatchEnded) else ():
        share = len(state.team_of(seat)) / len(state.seats)
        if isinstance(event, ev.MatchEnded):
            won, forfeited = int(seat in event.winners), int(seat in state.forfeits)
            yield seat, {"matches": 1, "wins": won, "wins_by_chance": share, "forfeits": forfeited}
        elif isinstance(event, ev.RoundEnded):
            won = int(event.winner in state.team_of(seat))
            # Under lowest-wins, points are a penalty rather than a prize.
            points = event.points[seat] if state.rules.scoring == "winner_takes" else 0
            yield seat, {"rounds": 1, "round_wins": won, "round_wins_by_chance": share, "points": points}


def _moves(state: State, event: ev.Event) -> Additions:
    match event:
        case ev.CardPlayed(seat, card):
            yield seat, {"cards_played": 1}
            goes_out = len(state.hands[seat]) == 1
            if state.faces[card].limited and state.rules.draw_four == "challenge" and not goes_out:
                yield seat, {"draw_fours": 1, "bluffs": int(is_bluff(state, seat, card))}
        case ev.RowMatched(seat, _, cards):
            yield seat, {"cards_played": len(cards)}
        case ev.CardPlaced(seat):
            yield seat, {"cards_played": 1}
        case ev.Challenged(seat, target, bluff):
            yield seat, {"challenges": 1, "challenges_won": int(bluff)}
            yield target, {"bluffs_exposed": int(bluff)}
        case ev.UnoCalled(seat):
            yield seat, {"uno_calls": 1}
        case ev.UnoCaught(seat, target):
            yield seat, {"catches": 1}
            yield target, {"uno_misses": 1, "times_caught": 1}
        case ev.UnoWindowClosed(seat):
            yield seat, {"uno_misses": 1}
        case ev.CardsDrawn(seat, reason=ev.DrawReason.MISSED_UNO) if _punishes_with_no_window(state):
            yield seat, {"uno_misses": 1}


def _punishes_with_no_window(state: State) -> bool:
    return state.pace == Pace.DAILY and state.rules.uno_call == "penalty"
