"""The table just after a move, as far as its player can be sure of it.

The move is made on the real engine, in an imagined deal. Nothing here may depend on which deal that is.
"""

from functools import cached_property

from games.bots.general.pile_moves import is_under_roulette
from games.bots.general.roles import strength
from games.bots.general.table import Table
from games.bots.reading import NEARLY_OUT, cards_spent
from games.engine import turns
from games.engine.cards import Color, Effect, Face, other_side
from games.engine.commands import ChooseColor, Draw, Pass, Play, TurnMove
from games.engine.shedding import bluffing, effects, moving_hands


class Outcome:
    def __init__(self, table: Table, seat: int, move: TurnMove) -> None:
        self.table, self.seat, self.move, self.before = table, seat, move, table.state
        faces = self.before.faces
        self.spent = [faces[card] for card in cards_spent(move)]
        self.effect = Effect.NONE
        if isinstance(move, Play):
            self.effect = effects.effect_if_played(self.before, seat, faces[move.card], more=move.more)
        self.names_color = isinstance(move, ChooseColor) and not is_under_roulette(self.before)
        # Any other move brings cards that are not known, and is left unmade.
        self.is_made = (
            bool(self.spent) or self.names_color or (isinstance(move, Pass) and not self.before.top)
        )
        self.next = table.after(seat, move) if self.is_made else table
        self.after = self.next.state
        self.size = len(self.after.hands[seat])
        self.trades = self.effect in moving_hands.EFFECTS
        self.flips = self.effect == Effect.FLIP
        self.starts_run = isinstance(move, Play) and move.more
        self.rivals = [other for other in self.before.seats_in if other not in self.before.team_of(seat)]

    @property
    def goes_out(self) -> bool:
        return self.size == 0 and self.seat not in self.after.knocked_out

    @property
    def hides_hand(self) -> bool:
        """Whether the player is left with faces that it has not seen."""
        return self.trades or self.flips

    @property
    def kept(self) -> list[Face]:
        """The faces that the player is sure still to hold."""
        if self.hides_hand or self._risks_knockout:
            return []
        return [self.after.faces[card] for card in self.after.hands[self.seat]]

    @property
    def _risks_knockout(self) -> bool:
        box, penalty = self.before.rules.box, self.before.penalty
        if box.hand_limit is None or self.is_made:
            return False
        if penalty and self.move == Draw() and not box.launcher:
            return self.size + penalty.count >= box.hand_limit
        return True

    def keeps(self, face: Face) -> bool:
        """Whether every copy stays in the hand, and is not promised to a run."""
        held = self.before.hand_of(self.seat).count(face.card)
        return self.kept.count(face) == held and not (self.starts_run and face.symbol == self.spent[0].symbol)

    @property
    def is_settled(self) -> bool:
        """Whether what the move leaves in the hand, and on the table, can be compared with another's."""
        return (bool(self.spent) or self.names_color) and not (self.hides_hand or self.starts_run)

    @property
    def points_kept(self) -> int:
        return sum(face.points for face in self.kept)

    @property
    def traded_up(self) -> int:
        """How many more cards a trade brings than it gives away."""
        return self.size - (len(self.before.hands[self.seat]) - 1) if self.trades else 0

    @property
    def bluffs(self) -> bool:
        is_challengeable = isinstance(self.move, Play) and self.before.rules.draw_four == "challenge"
        return is_challengeable and bluffing.is_bluff(self.before, self.seat, self.spent[0].card)

    @property
    def passes_penalty_on(self) -> bool:
        pending = self.after.penalty
        return bool(self.before.penalty and self.spent and pending and pending.seat in self.rivals)

    @property
    def earns_bonus(self) -> bool:
        return self.after.progress.bonuses > self.before.progress.bonuses

    @property
    def strength_flipped_to_rivals(self) -> int:
        """Their backs are in plain sight."""
        if not self.flips:
            return 0
        backs = self.before.rules.box.faces[other_side(self.before.side)]
        return sum(strength(backs[card]) for rival in self.rivals for card in self.before.hands[rival])

    @cached_property
    def unanswered(self) -> Table:
        """The table once another seat has taken any penalty that the card leaves pending."""
        turn = self.after.turn
        is_pending = self.spent and self.after.penalty and turn != self.seat
        return self.next.after(turn, Draw()) if is_pending and turn is not None else self.next

    @cached_property
    def victims(self) -> set[int]:
        """The other seats that the move makes draw, or press the launcher."""
        if self.effect == Effect.ROULETTE:
            return {self.before.after(self.seat)}
        if self.trades:
            return set()
        if self.before.rules.box.launcher:
            return self._sent_to_launcher()
        hands = self.unanswered.state.hands
        return {
            other for other in self.before.seats_in if len(hands[other]) != len(self.before.hands[other])
        } - {self.seat}

    def _sent_to_launcher(self) -> set[int]:
        match self.effect, self.move:
            case Effect.TARGET_DRAWS, Play(target=int(target)):
                return {target}
            case Effect.EVERYONE_DRAWS, _:
                return set(self.before.seats_in) - {self.seat}
            case Effect.PENALTY, _:
                return {self.before.after(self.seat)}
        return set()

    @property
    def hits_partner(self) -> bool:
        return not self.victims.isdisjoint(self.before.team_of(self.seat))

    @property
    def hits_short_hand(self) -> bool:
        return any(self._is_nearly_out(seat) for seat in self.victims)

    @property
    def hinders_short_hand(self) -> bool:
        """A press of the launcher may well fire nothing, so it does not count."""
        was_next, state = self.before.after(self.seat), self.after
        turns_away = (
            isinstance(self.move, Play) and not self.flips and not self.starts_run and state.turn != was_next
        )
        backfires = state.penalty is not None and state.penalty.seat == self.seat
        return (turns_away and not backfires and self._is_nearly_out(was_next)) or (
            self.hits_short_hand and not self.before.rules.box.launcher
        )

    def _is_nearly_out(self, seat: int) -> bool:
        return seat in self.rivals and len(self.before.hands[seat]) <= NEARLY_OUT

    @property
    def knocks_out(self) -> bool:
        """Unless the penalty is answered."""
        if self.before.rules.box.launcher or self.effect == Effect.DRAW_COLOR:
            return False
        return any(rival in self.unanswered.state.knocked_out for rival in self.rivals)

    @property
    def goes_again(self) -> bool:
        is_new_turn = isinstance(self.move, Play) and not self.starts_run and not self.after.penalty
        return is_new_turn and bool(self.follow_ups(self.next))

    def follow_ups(self, table: Table) -> list[TurnMove]:
        """What the player could do next at ``table`` with the cards that it knows, before anyone else."""
        if table.state.turn != self.seat or self.hides_hand or not self.is_made:
            return []
        return [move for move in turns.allowed(table.state, self.seat) if not isinstance(move, Draw)]

    @property
    def finds_gap(self) -> bool:
        """Whether a rival moves next, on a color that most of their hand is known not to be."""
        state, rival = self.after, self.after.turn
        if not (self.spent and self.is_settled) or state.penalty or rival not in self.rivals or self.victims:
            return False
        return self.next.memory.share_of(state.color, rival, len(state.hands[rival])) < 1 / 2

    def count(self, color: Color | None) -> int:
        return sum(face.color == color for face in self.kept) if color else 0

    @property
    def in_color(self) -> int:
        """How many of the kept cards are of the color that the move leaves."""
        return self.count(self.after.color)

    @property
    def leaves_commonest_color(self) -> bool:
        return self.in_color == max(map(self.count, self.after.colors), default=0)
