"""What a bot notices about a move. Of other seats' hands it reads only the sizes.

This is the inner loop of every search, which is why its sums are written out.
"""

from games.bots.classic.judgement import move_tables as tables
from games.bots.classic.judgement.foresight import cards_received, runs_out
from games.bots.classic.judgement.layout import ROUGH_SIZE, UP_TO_2, UP_TO_3, UP_TO_4, buckets
from games.bots.classic.model.moves import (
    CHALLENGE,
    CHOOSE_COLOR,
    COLOR_OF,
    DRAW,
    NO_COLOR,
    NOBODY,
    PASS,
    POINTS_OF,
    Move,
)
from games.bots.classic.model.round import Round
from games.bots.classic.model.rulebook import DRAW_FOUR, MATCHING, NUMBERS, SAME_SYMBOL, TRADE
from games.engine.cards import Card

_OWN_SIZE = buckets(2, 3, 4, 6, 9)
_ROOM = buckets(0, 1, 2, 4)
_FACE_VALUE = buckets(2, 6, 9, 20)
# The rows of `COLOR_KEPT`.
_NUMBER, _ACTION, _WILD = range(3)
# The rows of `FOLLOW_UP`, from worst to best.
_NOTHING, _A_WILD, _SAME_COLOR_ACTION, _OTHER_COLOR_ACTION, _A_NUMBER = range(5)
# The entries of `HOLD_BY_OPTION`.
_TAKES_PENALTY, _DRAW_ENDS_TURN, _DRAWS_UNTIL_PLAYABLE, _SEVEN_ZERO = range(4)
# The last bucket of `_ROOM`: nothing speaks against a hand full of the color.
_ANY_ROOM = 4


class Position:
    """One seat's side of a round, summed up once for all its moves."""

    def __init__(self, table: Round, seat: int) -> None:
        hands = table.hands
        self.table, self.seat, self.hand = table, seat, hands[seat]
        # By color. The others are action cards and, under `NO_COLOR`, wilds.
        numbers, others = [0, 0, 0, 0, 0], [0, 0, 0, 0, 0]
        for card in self.hand:
            if card in NUMBERS:
                numbers[COLOR_OF[card]] += 1
            else:
                others[COLOR_OF[card]] += 1
        self.numbers, self.others = numbers, others
        self.number_count, self.wilds = sum(numbers), others[NO_COLOR]
        self.action_count = len(self.hand) - self.number_count - self.wilds
        self.colors = (
            (numbers[0] + others[0] > 0)
            + (numbers[1] + others[1] > 0)
            + (numbers[2] + others[2] > 0)
            + (numbers[3] + others[3] > 0)
        )
        # Buckets, not counts: of this hand's size, and of the smallest rival hand's.
        self.own = _OWN_SIZE[len(self.hand)]
        if len(hands) == 2:
            self.threat = ROUGH_SIZE[len(hands[1 - seat])]
        else:
            self.threat = ROUGH_SIZE[min([len(hands[rival]) for rival in table.book.rivals[seat]])]

    def worth_a_thought(self, moves: list[Move]) -> list[Move]:
        """``moves`` less the wilds that are plainly wasted, unless that would leave no move."""
        if not self.wilds or self.threat < 2 or self.wilds == len(self.hand) or self.table.color == NO_COLOR:
            return moves
        kinds, numbers, others = self.table.book.kinds, self.numbers, self.others
        can_wait = self.own > 2 and self.threat > 2 and any(move[0] in NUMBERS for move in moves)
        return [
            move
            for move in moves
            if COLOR_OF.get(move[0]) != NO_COLOR
            or kinds[move[0]] == TRADE
            or (not can_wait and numbers[move[1]] + others[move[1]])
        ]

    def features(self, move: Move) -> list[int]:
        if move is DRAW or move is PASS:
            return self._of_holding(move is PASS)
        if move is CHALLENGE:
            return self._of_challenge()
        card, color, target = move
        if card == CHOOSE_COLOR:
            return [tables.COLOR_KEPT[_WILD][UP_TO_4[self.numbers[color]]][UP_TO_2[self.others[color]]]]
        if len(self.hand) == 1:
            return [tables.GOES_OUT[0]]
        return self._of_playing(card, color, target)

    def _of_playing(self, card: Card, color: int, target: int) -> list[int]:
        table, threat = self.table, self.threat
        book = table.book
        kind = book.kinds[card]
        found = [
            tables.KIND_BY_OWN_SIZE[kind][self.own],
            tables.KIND_BY_THREAT[kind][threat][self.own < 2],
            tables.FACE_VALUE[book.rules.scoring == "lowest_wins"][_FACE_VALUE[POINTS_OF[card]]][threat],
        ]
        if book.allows_answers:
            found.append(tables.KIND_AS_ANSWER[kind][table.penalty > 0])
        if book.seats > 2:
            self._add_neighbors(found, kind, color)
        if kind == TRADE:
            found.append(self._trade(card, target))
            return found
        if target != NOBODY:
            found.append(
                tables.TARGET_SIZE[target in book.sides[self.seat]][ROUGH_SIZE[len(table.hands[target])]]
            )
        self._add_hand_left(found, card, color)
        bluffs = kind == DRAW_FOUR and self._would_bluff()
        if bluffs:
            found.append(tables.BLUFF[self.own][threat < 2])
        if card in book.going_again:
            found.append(self._follow_up(card, color, bluffs))
        self._add_next_mover(found, card, color)
        return found

    def _would_bluff(self) -> bool:
        color = self.table.color
        return self.numbers[color] + self.others[color] > 0 and self.table.book.rules.draw_four == "challenge"

    def _of_holding(self, has_drawn: bool) -> list[int]:
        table, wilds = self.table, UP_TO_2[self.wilds]
        found = [
            tables.SHAPE[UP_TO_4[self.number_count]][UP_TO_3[self.action_count]][wilds],
            tables.COLORS_LEFT[self.colors][wilds],
        ]
        if table.penalty:
            return [*found, tables.HOLD_BY_OPTION[_TAKES_PENALTY]]
        found.append(tables.HOLD_BY_OWN_SIZE[has_drawn][self.own])
        rules = table.book.rules
        if not has_drawn and (rules.draw_until_playable or not rules.play_drawn):
            found.append(
                tables.HOLD_BY_OPTION[_DRAWS_UNTIL_PLAYABLE if rules.play_drawn else _DRAW_ENDS_TURN]
            )
        if rules.seven_zero:
            found.append(tables.HOLD_BY_OPTION[_SEVEN_ZERO])
        return found

    def _of_challenge(self) -> list[int]:
        table = self.table
        size = len(table.hands[table.suspect])
        known = table.suspect_color != NO_COLOR
        room = min(size, table.tells.room[table.suspect][table.suspect_color]) if known else size
        return [
            *self._of_holding(False),
            tables.CHALLENGE_BY_SIZE[ROUGH_SIZE[size]],
            tables.CHALLENGE_BY_ROOM[_ROOM[room]],
        ]

    def _add_hand_left(self, found: list[int], card: Card, color: int) -> None:
        numbers, actions, wilds = self.number_count, self.action_count, self.wilds
        same_numbers, same_actions, colors = self.numbers[color], self.others[color], self.colors
        if COLOR_OF[card] == NO_COLOR:
            group, wilds = _WILD, wilds - 1
        else:
            if card in NUMBERS:
                group, numbers, same_numbers = _NUMBER, numbers - 1, same_numbers - 1
            else:
                group, actions, same_actions = _ACTION, actions - 1, same_actions - 1
            colors -= same_numbers + same_actions == 0
            found.append(tables.SYMBOL_KEPT[group][not SAME_SYMBOL[card].isdisjoint(self.hand)])
        wilds = UP_TO_2[wilds]
        found += (
            tables.SHAPE[UP_TO_4[numbers]][UP_TO_3[actions]][wilds],
            tables.COLORS_LEFT[colors][wilds],
            tables.COLOR_KEPT[group][UP_TO_4[same_numbers]][UP_TO_2[same_actions]],
        )

    def _follow_up(self, card: Card, color: int, bluffs: bool) -> int:
        rest, going_again = self.hand[:], self.table.book.going_again
        rest.remove(card)
        if self.number_count < 2 and runs_out(rest, card, color, going_again):
            return tables.GOES_OUT[bluffs]
        matching, best = MATCHING[card][color], _NOTHING
        for held in rest:
            if held not in matching:
                continue
            if held in NUMBERS:
                best = _A_NUMBER
            elif COLOR_OF[held] == NO_COLOR:
                best = max(best, _A_WILD)
            else:
                best = max(best, _SAME_COLOR_ACTION if COLOR_OF[held] == color else _OTHER_COLOR_ACTION)
        return tables.FOLLOW_UP[best][UP_TO_2[self.threat]]

    def _add_next_mover(self, found: list[int], card: Card, color: int) -> None:
        table, seat = self.table, self.seat
        book, tells = table.book, table.tells
        mover = (seat + book.steps[card] * table.direction) % book.seats
        if mover == seat:
            mover = table.after(seat)
        size = len(table.hands[mover])
        is_partner = mover in book.sides[seat]
        if book.seats > 2:
            found.append(tables.MOVER_SIZE[is_partner][ROUGH_SIZE[size]])
        if is_partner:
            return
        room = tells.room[mover][color]
        found.append(tables.MOVER_ROOM[_ROOM[room] if room < size else _ANY_ROOM][UP_TO_2[ROUGH_SIZE[size]]])
        left, chosen, by_wild = tells.switches[mover]
        if color in (chosen, left):
            found.append(tables.MOVER_SWITCH[color == chosen][by_wild])
        spent = tells.spent
        # How far this color's discards are above the average color's, in pairs of cards.
        excess = (4 * spent[color] - spent[0] - spent[1] - spent[2] - spent[3] + 4) // 8
        found.append(tables.COLOR_SPENT[0 if excess < -3 else 6 if excess > 3 else excess + 3])

    def _add_neighbors(self, found: list[int], kind: int, color: int) -> None:
        table = self.table
        found.append(tables.KIND_BY_NEXT_SIZE[kind][ROUGH_SIZE[len(table.hands[table.after(self.seat)])]])
        if table.book.rules.teams:
            partner = table.after(self.seat, 2)
            size, room = len(table.hands[partner]), table.tells.room[partner][color]
            found += (
                tables.KIND_BY_PARTNER_SIZE[kind][ROUGH_SIZE[size]],
                tables.PARTNER_ROOM[_ROOM[room] if room < size else _ANY_ROOM],
            )
            left, chosen, _ = table.tells.switches[partner]
            if color in (left, chosen):
                found.append(tables.PARTNER_SWITCH[color == chosen])

    def _trade(self, card: Card, target: int) -> int:
        table, seat = self.table, self.seat
        received = cards_received(table, seat, (card, NO_COLOR, target))
        shed = max(-tables.MOST_TRADED, min(tables.MOST_TRADED, len(self.hand) - 1 - received))
        return tables.TRADE_GAIN[target in table.book.sides[seat]][shed + tables.MOST_TRADED]
