"""What one viewer may know of a state. Built field by field, so nothing is shown by default."""

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import replace

from games.engine import commands as cmd
from games.engine.cards import Card, Cards, Color, Side, in_order, other_side, shown, shown_in_order
from games.engine.event_views import view_result
from games.engine.events import Direction, PenaltyKind, RoundEnded
from games.engine.legality import legal_moves, legal_table_commands
from games.engine.options import Rules
from games.engine.state import NO_PROGRESS, Phase, Progress, State, UnoWindow
from games.engine.table import uno_call


class View(Struct, frozen=True, kw_only=True):
    seat: int | None
    hand: Cards
    drawn: Card | None
    legal: list[cmd.Move]
    legal_after_window: list[cmd.Move]
    table_commands: list[str]

    rules: Rules
    seed_hash: str
    phase: Phase
    paused: bool
    round: int
    dealer: int
    hand_sizes: list[int]
    draw_count: int
    top: Card | None
    color: Color | None
    turn: int | None
    direction: Direction
    penalty: int
    penalty_kind: PenaltyKind | None
    uno_window: UnoWindow | None
    progress: Progress = NO_PROGRESS
    out: tuple[int, ...] = ()
    row: Cards = ()
    # Null until time is up. Then, the seats that are still owed their last turn.
    last_turns: tuple[int, ...] | None = None

    # Null unless the cards have two sides. Of `backs`, one's own are empty, and a spectator gets none.
    side: Side | None = None
    backs: list[Cards] | None = None
    draw_back: Card | None = None

    scores: tuple[int, ...]
    round_result: RoundEnded | None
    winners: tuple[int, ...]
    places: tuple[int, ...]
    stand_ins: tuple[int, ...]
    forfeits: tuple[int, ...]

    # Left out until the match has ended; `hands` is given only in replays.
    seed: str | UnsetType = UNSET
    hands: list[Cards] | UnsetType = UNSET


def view_of(state: State, seat: int | None, *, own: bool = True) -> View:
    """The view from ``seat``, or a spectator's. ``own`` is false for the bot that plays the seat."""
    view = past_view(state, seat)
    if seat is None:
        return view
    return replace(
        view,
        legal=legal_moves(state, seat, own=own),
        legal_after_window=_legal_after_window(state, seat),
        table_commands=legal_table_commands(state, seat),
    )


def past_view(state: State, seat: int | None, *, hands_open: bool = False) -> View:
    """A view that offers no moves. ``hands_open`` is only for a match that has since ended."""
    two_sided, back = state.rules.box.is_two_sided, other_side(state.side)
    return View(
        seat=seat,
        hand=in_order(state.hand_of(seat)) if seat is not None else (),
        drawn=shown(state.drawn, state.side) if state.drawn and seat == state.turn else None,
        legal=[],
        legal_after_window=[],
        table_commands=[],
        rules=state.rules,
        seed_hash=state.seed_hash,
        phase=state.phase,
        paused=state.paused,
        round=state.round,
        dealer=state.dealer,
        hand_sizes=[len(hand) for hand in state.hands],
        draw_count=len(state.draw_pile),
        top=state.top,
        color=state.color,
        turn=state.turn,
        direction=state.direction,
        penalty=state.penalty.count if state.penalty else 0,
        penalty_kind=state.penalty.kind if state.penalty else None,
        uno_window=state.window,
        progress=state.progress,
        out=state.out,
        row=state.row,
        last_turns=state.last_turns,
        side=state.side if two_sided else None,
        backs=_backs(state, seat) if two_sided and seat is not None else None,
        draw_back=shown(state.draw_pile[0], back) if two_sided and state.draw_pile else None,
        scores=state.scores,
        round_result=state.round_result and view_result(state.round_result),
        winners=state.winners,
        places=state.places,
        stand_ins=state.stand_ins,
        forfeits=state.forfeits,
        seed=state.seed if state.is_over else UNSET,
        hands=[in_order(state.hand_of(each)) for each in state.seats] if hands_open else UNSET,
    )


def _backs(state: State, viewer: int) -> list[Cards]:
    back = other_side(state.side)
    return [() if seat == viewer else shown_in_order(state.hands[seat], back) for seat in state.seats]


def _legal_after_window(state: State, seat: int) -> list[cmd.Move]:
    """What only the UNO window holds up, so that a client can keep a click until it closes."""
    return legal_moves(replace(state, window=None), seat) if uno_call.holds_up_play(state) else []
