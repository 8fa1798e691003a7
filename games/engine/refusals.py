"""Why the rules refuse a command. The values are public codes."""

from enum import StrEnum


class Refusal(StrEnum):
    MATCH_OVER = "match_over"
    NO_ROUND = "no_round"
    ROUND_IN_PROGRESS = "round_in_progress"
    PAUSED = "paused"
    FORFEITED = "forfeited"

    NOT_YOUR_TURN = "not_your_turn"
    CARD_NOT_HELD = "card_not_held"
    CARD_DOES_NOT_MATCH = "card_does_not_match"
    COLOR_REQUIRED = "color_required"
    TARGET_REQUIRED = "target_required"
    CHOOSE_COLOR_FIRST = "choose_color_first"
    COLOR_ALREADY_CHOSEN = "color_already_chosen"
    ALREADY_DRAWN = "already_drawn"
    ONLY_DRAWN_CARD = "only_drawn_card"
    DRAW_FIRST = "draw_first"
    MUST_PLAY = "must_play"

    PENALTY_PENDING = "penalty_pending"
    BLUFF_FORBIDDEN = "bluff_forbidden"
    NOTHING_TO_CHALLENGE = "nothing_to_challenge"

    UNO_WINDOW_OPEN = "uno_window_open"
    NOTHING_TO_CALL = "nothing_to_call"
    NOTHING_TO_CATCH = "nothing_to_catch"
    TOO_EARLY_TO_CATCH = "too_early_to_catch"

    ENTROPY_CLOSED = "entropy_closed"
    NO_STAND_IN = "no_stand_in"
    CANNOT_PAUSE = "cannot_pause"
    NOTHING_TO_ANNUL = "nothing_to_annul"
    NOT_PAUSED = "not_paused"
