"""An imagined player who puts down any card that fits, and neither bluffs nor challenges."""

from random import Random

from games.bots.model.moves import CHALLENGE, COLOR_OF, Move
from games.bots.model.round import Round
from games.engine.cards import WILD_DRAW_FOUR


def careless_move(table: Round, moves: list[Move], rng: Random) -> Move:
    cards = {move[0]: None for move in moves if move[0] in COLOR_OF}
    if (
        WILD_DRAW_FOUR in cards
        and table.book.rules.draw_four == "challenge"
        and table.holds_color(table.turn, table.color)
    ):
        del cards[WILD_DRAW_FOUR]
    if not cards:
        return rng.choice(
            [move for move in moves if move[0] not in COLOR_OF and move is not CHALLENGE] or moves
        )
    card = rng.choice(list(cards))
    return rng.choice([move for move in moves if move[0] == card])
