"""Why the rules refuse a command. The values are public codes."""

from enum import StrEnum


class Refusal(StrEnum):
    MATCH_OVER = "match_over"
    NO_ROUND = "no_round"
    ROUND_IN_PROGRESS = "round_in_progress"
    PAUSED = "paused"
    FORFEITED = "forfeited"
    SEAT_IS_OUT = "seat_is_out"
    LAST_TURN_TAKEN = "last_turn_taken"

    FOREIGN_CARD = "foreign_card"
    FOREIGN_COLOR = "foreign_color"
    FOREIGN_MOVE = "foreign_move"

    NOT_YOUR_TURN = "not_your_turn"
    CARD_NOT_HELD = "card_not_held"
    CARD_DOES_NOT_MATCH = "card_does_not_match"
    COLOR_REQUIRED = "color_required"
    COLOR_NOT_IN_PLAY = "color_not_in_play"
    TARGET_REQUIRED = "target_required"
    CHOOSE_COLOR_FIRST = "choose_color_first"
    COLOR_ALREADY_CHOSEN = "color_already_chosen"
    ALREADY_DRAWN = "already_drawn"
    ONLY_DRAWN_CARD = "only_drawn_card"
    DRAW_FIRST = "draw_first"
    MUST_PLAY = "must_play"
    MUST_END_ON_NUMBER = "must_end_on_number"

    NO_MULTI_PLAY = "no_multi_play"
    RUN_NEEDS_NUMBER = "run_needs_number"
    NOTHING_TO_FOLLOW = "nothing_to_follow"
    RUN_UNFINISHED = "run_unfinished"

    NOT_IN_ROW = "not_in_row"
    WRONG_NUMBER = "wrong_number"
    ALREADY_MATCHED = "already_matched"
    MATCH_OR_PLACE = "match_or_place"
    NOTHING_TO_PLACE = "nothing_to_place"
    PLACE_BONUS = "place_bonus"

    PENALTY_PENDING = "penalty_pending"
    BLUFF_FORBIDDEN = "bluff_forbidden"
    NOTHING_TO_CHALLENGE = "nothing_to_challenge"

    UNO_WINDOW_OPEN = "uno_window_open"
    NOTHING_TO_CALL = "nothing_to_call"
    NOTHING_TO_CATCH = "nothing_to_catch"
    TOO_EARLY_TO_CATCH = "too_early_to_catch"

    ENTROPY_CLOSED = "entropy_closed"
    NO_STAND_IN = "no_stand_in"
    SEAT_NOT_FREE = "seat_not_free"
    CANNOT_PAUSE = "cannot_pause"
    NOTHING_TO_ANNUL = "nothing_to_annul"
    NOT_PAUSED = "not_paused"
    NO_TIME_TO_CALL = "no_time_to_call"


# To a client, what belongs to another edition is as `invalid` as what belongs to none. These are the fields.
FOREIGN = {Refusal.FOREIGN_CARD: "`card`", Refusal.FOREIGN_COLOR: "`color`", Refusal.FOREIGN_MOVE: "`type`"}
