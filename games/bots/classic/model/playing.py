"""Carrying out a legal move on a round."""

from collections.abc import Callable

from games.bots.classic.model.cards import points_of
from games.bots.classic.model.moves import CHALLENGE, CHOOSE_COLOR, DRAW, NO_COLOR, NOBODY, PASS, Move
from games.bots.classic.model.round import Round
from games.bots.classic.model.rulebook import NUMBER, TRADE
from games.engine.cards import Effect
from games.engine.editions.classic import WILD_DRAW_FOUR
from games.engine.shedding.bluffing import FAILED_CHALLENGE_CARDS


def apply(table: Round, seat: int, move: Move) -> None:
    table.drawn = None
    if move is DRAW:
        _draw(table, seat)
    elif move is PASS:
        table.turn = table.after(seat)
    elif move is CHALLENGE:
        _challenge(table, seat)
    elif move[0] == CHOOSE_COLOR:
        table.color = move[1]
    else:
        _play(table, seat, move)


def givers(seats: int, direction: int, seat: int, target: int | None) -> list[int]:
    """The seat that each hand comes from in a swap with ``target``, or else in a rotation."""
    if target is None:
        return [(receiver - direction) % seats for receiver in range(seats)]
    return [{seat: target, target: seat}.get(receiver, receiver) for receiver in range(seats)]


def _play(table: Round, seat: int, move: Move) -> None:
    card, color, target = move
    hand, before = table.hands[seat], table.color
    hand.remove(card)
    table.discard.append(card)
    table.tells.played(seat, card, before, color)
    table.color, table.empty_draws = color, 0
    table.turn = (seat + table.direction) % len(table.hands)
    if not hand:
        table.winner = seat
    kind = table.book.kinds[card]
    if kind != NUMBER and (hand or kind != TRADE):
        _EFFECTS[table.book.effects[card]](table, seat, target, before)


def _draw(table: Round, seat: int) -> None:
    if table.penalty:
        _pay(table, seat, table.penalty)
        table.turn = table.after(seat)
        return
    hand, rules = table.hands[seat], table.book.rules
    held = len(hand)
    wanted = table.playable(seat) if rules.draw_until_playable else None
    _take(table, seat, 1, table.color)
    while wanted and hand[-1] not in wanted and (table.pile or len(table.discard) > 1):
        _take(table, seat, 1, table.color)
    if len(hand) > held:
        table.empty_draws = 0
        if rules.play_drawn:
            table.drawn = hand[-1]
            return
    else:
        table.empty_draws += 1
    table.turn = table.after(seat)
    if table.empty_draws == len(table.hands):
        table.winner = min(_from_left_of(table, table.dealer), key=lambda each: points_of(table.hands[each]))


def _take(table: Round, seat: int, count: int, lacking: int = NO_COLOR) -> None:
    pile = table.pile
    if len(pile) < count and len(table.discard) > 1:
        spare, table.discard = table.discard[:-1], table.discard[-1:]
        table.rng.shuffle(spare)
        pile += spare
        table.tells.pile_shuffled()
    if seat == table.viewer:
        cards = pile[: -count - 1 : -1]
        del pile[-count:]
    else:
        cards = pile[:count]
        del pile[:count]
    table.hands[seat] += cards
    table.tells.drew(seat, len(cards), lacking)


def _pay(table: Round, seat: int, count: int) -> None:
    _take(table, seat, count)
    table.penalty, table.suspect = 0, NOBODY


def _challenge(table: Round, seat: int) -> None:
    table.tells.challenged(seat)
    if table.bluff:
        _pay(table, table.suspect, table.penalty)
    else:
        _pay(table, seat, table.penalty + FAILED_CHALLENGE_CARDS)
        table.turn = table.after(seat)


def _from_left_of(table: Round, seat: int) -> list[int]:
    seats = len(table.hands)
    return [(seat + 1 + step) % seats for step in range(seats)]


def _impose(table: Round, suspect: int) -> None:
    table.suspect = suspect
    if table.winner != NOBODY or (suspect == NOBODY and not table.book.allows_answers):
        _pay(table, table.turn, table.penalty)
        table.turn = table.after(table.turn)


def _skip(table: Round, seat: int, target: int, before: int) -> None:
    table.turn = table.after(seat, 2)


def _reverse(table: Round, seat: int, target: int, before: int) -> None:
    table.direction = -table.direction
    table.turn = seat if len(table.hands) == 2 else table.after(seat)


def _penalty(table: Round, seat: int, target: int, before: int) -> None:
    if table.discard[-1] != WILD_DRAW_FOUR:
        table.penalty, table.penalty_is_four = table.penalty + 2, False
        _impose(table, NOBODY)
        return
    table.penalty, table.penalty_is_four = table.penalty + 4, True
    table.suspect_color, table.bluff = before, table.holds_color(seat, before)
    _impose(table, seat if table.book.rules.draw_four == "challenge" else NOBODY)


def _pass_penalty(table: Round, seat: int, target: int, before: int) -> None:
    if table.penalty:
        _impose(table, NOBODY)


def _trade_hands(table: Round, seat: int, target: int, before: int) -> None:
    sources = givers(len(table.hands), table.direction, seat, None if target == NOBODY else target)
    table.hands = [table.hands[giver] for giver in sources]
    table.tells.hands_moved(sources)


def _shuffle_hands(table: Round, seat: int, target: int, before: int) -> None:
    cards = [card for hand in table.hands for card in hand]
    table.rng.shuffle(cards)
    for position, receiver in enumerate(_from_left_of(table, seat)):
        table.hands[receiver] = cards[position :: len(table.hands)]
    table.tells.hands_moved(None)


def _everyone_draws_two(table: Round, seat: int, target: int, before: int) -> None:
    for steps in range(1, len(table.hands)):
        _take(table, table.after(seat, steps), 2)


def _skip_everyone(table: Round, seat: int, target: int, before: int) -> None:
    table.turn = seat


# Each is given the player, its target and the color that was in force. The turn has already moved on.
_EFFECTS: dict[Effect, Callable[[Round, int, int, int], None]] = {
    Effect.NONE: lambda table, seat, target, before: None,
    Effect.SKIP: _skip,
    Effect.REVERSE: _reverse,
    Effect.PENALTY: _penalty,
    Effect.PASS_PENALTY: _pass_penalty,
    Effect.SWAP_HANDS: _trade_hands,
    Effect.ROTATE_HANDS: _trade_hands,
    Effect.SHUFFLE_HANDS: _shuffle_hands,
    Effect.TARGET_DRAWS: lambda table, seat, target, before: _take(table, target, 2),
    Effect.EVERYONE_DRAWS: _everyone_draws_two,
    Effect.SKIP_EVERYONE: _skip_everyone,
}
