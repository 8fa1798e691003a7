"""What a play is sure to lead to, whatever the hidden cards are."""

from games.bots.classic.model.moves import COLOR_OF, NO_COLOR, NOBODY, Move
from games.bots.classic.model.round import Round
from games.bots.classic.model.rulebook import MATCHING
from games.engine.cards import Card, Effect

LONGEST_RUN = 6


def cards_received(table: Round, seat: int, trade: Move) -> int:
    card, _, target = trade
    if table.book.effects[card] == Effect.SHUFFLE_HANDS:
        return (sum(map(len, table.hands)) - 1) // len(table.hands)
    return len(table.hands[table.after(seat, -1) if target == NOBODY else target])


def runs_out(hand: list[Card], top: Card, color: int, going_again: frozenset[Card]) -> bool:
    """Can all of ``hand`` be played without anyone else getting a turn? After a wild, any color can."""
    if len(hand) > LONGEST_RUN:
        return False
    for card in hand:
        if color != NO_COLOR and card not in MATCHING[top][color]:
            continue
        if len(hand) == 1:
            return True
        if card in going_again:
            rest = hand[:]
            rest.remove(card)
            if runs_out(rest, card, COLOR_OF[card], going_again):
                return True
    return False
