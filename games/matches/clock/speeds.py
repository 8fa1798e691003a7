"""How briskly the server moves a table along. Nothing here shortens a person's time to call or to catch."""

from enum import StrEnum
from typing import NamedTuple, TypeAlias

from django.utils.translation import gettext_lazy as _

from games.engine.state import State

# The least and the most seconds.
Span: TypeAlias = tuple[float, float]


class BotSpeed(StrEnum):
    RELAXED = "relaxed"
    BRISK = "brisk"
    INSTANT = "instant"


BOT_SPEEDS = [
    # Translators: Relaxed, Brisk and Instant are how quickly bots move.
    (BotSpeed.RELAXED.value, _("Relaxed")),
    (BotSpeed.BRISK.value, _("Brisk")),
    (BotSpeed.INSTANT.value, _("Instant")),
]


class Tempo(NamedTuple):
    bot_turn: Span
    bot_step: Span  # each later move of a turn, such as playing the card just drawn
    automatic_move: Span
    score_sheet: float


# The clock's next tick. Never nothing, so that no table can keep a worker busy.
_A_MOMENT = (0.02, 0.02)

TEMPOS = {
    BotSpeed.RELAXED: Tempo((0.8, 1.4), (0.8, 1.4), (0.7, 2.2), 9),
    BotSpeed.BRISK: Tempo((0.4, 0.5), _A_MOMENT, (0.7, 0.7), 6),
    BotSpeed.INSTANT: Tempo((0.1, 0.1), _A_MOMENT, (0.4, 0.4), 4),
}


def bot_pause(state: State, speed: BotSpeed) -> Span:
    """Nobody is hurried back to a stand-in's seat, and bots that are left to themselves need not race."""
    is_attended = state.turn in state.bots and not all(map(state.is_played_by_bot, state.seats_in))
    tempo = TEMPOS[BotSpeed.BRISK if speed == BotSpeed.INSTANT and not is_attended else speed]
    return tempo.bot_step if state.is_mid_turn else tempo.bot_turn


def automatic_move_pause(state: State, speed: BotSpeed) -> Span:
    """In company it must pass for a person's thinking, or it would tell that the card drawn did not fit."""
    return TEMPOS[speed if lone_person(state) is not None else BotSpeed.RELAXED].automatic_move


def lone_person(state: State) -> int | None:
    """The one seat that is not a house bot's, if there is just one."""
    if len(state.bots) != len(state.seats) - 1:
        return None
    return next(seat for seat in state.seats if seat not in state.bots)
