"""The tables of weights that score a move. Sizes and counts index them in rough steps.

The comment beside a table says what its indices are.
"""

from games.bots.classic.judgement.layout import Layout
from games.bots.classic.model.rulebook import KINDS

_KINDS = len(KINDS)
MOST_TRADED = 6

MOVES = Layout()
# What a card is and when it is played. A threat is the smallest rival hand.
KIND_BY_OWN_SIZE = MOVES.table("kind_by_own_size", _KINDS, 6)
KIND_BY_THREAT = MOVES.table("kind_by_threat", _KINDS, 6, 2)  # last: the bot's own hand is short
KIND_BY_NEXT_SIZE = MOVES.table("kind_by_next_size", _KINDS, 6)
KIND_BY_PARTNER_SIZE = MOVES.table("kind_by_partner_size", _KINDS, 6)
KIND_AS_ANSWER = MOVES.table("kind_as_answer", _KINDS, 2)  # last: a penalty is pending
FACE_VALUE = MOVES.table("face_value", 2, 5, 6)  # lowest wins, points, threat
BLUFF = MOVES.table("bluff", 6, 2)  # own size, a rival is nearly out
# The hand that is left.
SHAPE = MOVES.table("shape", 5, 4, 3)  # numbers, actions, wilds
COLORS_LEFT = MOVES.table("colors_left", 5, 3)  # colors, wilds
COLOR_KEPT = MOVES.table("color_kept", 3, 5, 3)  # number, action or wild; numbers and actions of the color
SYMBOL_KEPT = MOVES.table("symbol_kept", 2, 2)  # an action, another of its symbol is held
FOLLOW_UP: list[list[int]] = MOVES.table("follow_up", 5, 3)  # what can be played on going again, threat
GOES_OUT: list[int] = MOVES.table("goes_out", 2)  # by way of a bluff
# The seat that moves next.
MOVER_SIZE = MOVES.table("mover_size", 2, 6)  # it is a partner, its size
MOVER_ROOM = MOVES.table("mover_room", 5, 3)  # for the color, its size
MOVER_SWITCH = MOVES.table("mover_switch", 2, 2)  # it turned to the color or from it, by a wild
PARTNER_ROOM = MOVES.table("partner_room", 5)
PARTNER_SWITCH = MOVES.table("partner_switch", 2)
COLOR_SPENT = MOVES.table("color_spent", 7)  # against the average color
# Other seats' hands, and moves that play no card.
TRADE_GAIN: list[list[int]] = MOVES.table("trade_gain", 2, 2 * MOST_TRADED + 1)  # with a partner, cards shed
TARGET_SIZE = MOVES.table("target_size", 2, 6)  # it is a partner, its size
HOLD_BY_OWN_SIZE = MOVES.table("hold_by_own_size", 2, 6)  # after drawing
HOLD_BY_OPTION = MOVES.table("hold_by_option", 4)  # what makes a draw unusual
CHALLENGE_BY_SIZE = MOVES.table("challenge_by_size", 6)  # the suspect's
CHALLENGE_BY_ROOM = MOVES.table("challenge_by_room", 5)
