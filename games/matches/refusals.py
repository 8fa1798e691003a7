"""Refusals as people read them: each code with its sentence."""

from datetime import datetime, timedelta
from enum import StrEnum

from django.utils.timesince import timeuntil
from django.utils.translation import gettext, gettext_noop

from games.engine.edition import Edition
from games.engine.refusals import FOREIGN, Refusal


class TableRefusal(StrEnum):
    """Refusals that come from the table rather than from the rules. The values are public codes."""

    NOT_FOUND = "not_found"
    NOT_SEATED = "not_seated"
    NOT_HOST = "not_host"
    NOT_WELCOME = "not_welcome"
    NOT_STARTED = "not_started"
    NOT_FINISHED = "not_finished"
    ALREADY_STARTED = "already_started"
    TABLE_CLOSED = "table_closed"
    STALE = "stale"
    TABLE_FULL = "table_full"
    TOO_FEW_PLAYERS = "too_few_players"
    SEAT_CHANGED = "seat_changed"
    OTHERS_PLAYING = "others_playing"
    NOT_ALONE = "not_alone"
    REACTIONS_ONLY = "reactions_only"
    RANKED = "ranked"
    NO_REMATCH = "no_rematch"
    NOT_ELIGIBLE = "not_eligible"
    QUEUE_BANNED = "queue_banned"
    ALREADY_PLAYING = "already_playing"
    TOO_SOON_FOR_BOTS = "too_soon_for_bots"
    NO_CLOCK = "no_clock"
    NOT_ABSENT = "not_absent"
    SEATS_ARE_FIXED = "seats_are_fixed"
    NOT_ASKED = "not_asked"
    JUST_DECLINED = "just_declined"
    TOO_MANY_HANDOVERS = "too_many_handovers"
    NO_HINTS = "no_hints"
    NOTHING_TO_HINT = "nothing_to_hint"
    NOTHING_TO_COMPARE = "nothing_to_compare"
    NOT_THE_LESSON = "not_the_lesson"
    COACH_BUSY = "coach_busy"
    TOO_MANY_REVIEWS = "too_many_reviews"
    MUTED = "muted"
    TOO_MANY_MATCHES = "too_many_matches"
    TOO_MANY_SOCKETS = "too_many_sockets"
    TOO_MANY_FRIENDS = "too_many_friends"
    THROTTLED = "throttled"
    INVALID = "invalid"


MESSAGES: dict[Refusal | TableRefusal, str] = {
    Refusal.MATCH_OVER: gettext_noop("This match is over."),
    Refusal.NO_ROUND: gettext_noop("Wait for the cards to be dealt."),
    Refusal.ROUND_IN_PROGRESS: gettext_noop("A round is being played."),
    Refusal.PAUSED: gettext_noop("The match is paused."),
    Refusal.FORFEITED: gettext_noop("You have forfeited this match."),
    Refusal.SEAT_IS_OUT: gettext_noop("You are out of this round."),
    Refusal.LAST_TURN_TAKEN: gettext_noop("You have had your last turn, and cannot play another card."),
    Refusal.NO_TIME_TO_CALL: gettext_noop("No time limit is running in this match."),
    Refusal.FOREIGN_CARD: gettext_noop("That card is not part of this edition."),
    Refusal.FOREIGN_COLOR: gettext_noop("That color is not part of this edition."),
    Refusal.FOREIGN_MOVE: gettext_noop("That move is not part of this edition."),
    Refusal.NOT_YOUR_TURN: gettext_noop("It is %(on_turn)s's turn."),
    Refusal.CARD_NOT_HELD: gettext_noop("You do not hold that card."),
    Refusal.CARD_DOES_NOT_MATCH: gettext_noop("That card matches neither the color nor the top card."),
    Refusal.COLOR_REQUIRED: gettext_noop("Name a color with a wild."),
    Refusal.COLOR_NOT_IN_PLAY: gettext_noop("Name a color of the side that is in play."),
    Refusal.TARGET_REQUIRED: gettext_noop("For that card, choose another player who is still in."),
    Refusal.CHOOSE_COLOR_FIRST: gettext_noop("Name the color first."),
    Refusal.COLOR_ALREADY_CHOSEN: gettext_noop("The color has already been named."),
    Refusal.ALREADY_DRAWN: gettext_noop("You have already drawn this turn."),
    Refusal.ONLY_DRAWN_CARD: gettext_noop("After drawing, you may play only the card you drew."),
    Refusal.DRAW_FIRST: gettext_noop("Draw a card before you pass."),
    Refusal.MUST_PLAY: gettext_noop("You can play a card, so at this table you must."),
    Refusal.MUST_END_ON_NUMBER: gettext_noop("At this table, your last card has to be a number."),
    Refusal.NO_MULTI_PLAY: gettext_noop("At this table, cards are played one at a time."),
    Refusal.RUN_NEEDS_NUMBER: gettext_noop("That kind of card cannot be played together with others."),
    Refusal.NOTHING_TO_FOLLOW: gettext_noop("You hold no other card of that number."),
    Refusal.RUN_UNFINISHED: gettext_noop("You promised another card of that number. Play it now."),
    Refusal.NOT_IN_ROW: gettext_noop("That card is not in the row."),
    Refusal.WRONG_NUMBER: gettext_noop("That does not make the number of the card in the row."),
    Refusal.ALREADY_MATCHED: gettext_noop("You cannot draw after a match."),
    Refusal.MATCH_OR_PLACE: gettext_noop("Match a card, or else draw one and lay a card in the row."),
    Refusal.NOTHING_TO_PLACE: gettext_noop("A card is laid in the row only after a draw, or as a bonus."),
    Refusal.PLACE_BONUS: gettext_noop("Lay your bonus card in the row."),
    Refusal.PENALTY_PENDING: gettext_noop("Take the penalty cards, or answer the penalty."),
    Refusal.BLUFF_FORBIDDEN: gettext_noop(
        "At this table, you may not play that card while you hold the color in force."
    ),
    Refusal.NOTHING_TO_CHALLENGE: gettext_noop("There is no card to challenge."),
    Refusal.UNO_WINDOW_OPEN: gettext_noop("Wait a moment: someone has not made their call."),
    Refusal.NOTHING_TO_CALL: gettext_noop("You have no call to make now."),
    Refusal.NOTHING_TO_CATCH: gettext_noop("That player cannot be caught now."),
    Refusal.TOO_EARLY_TO_CATCH: gettext_noop("Too early: they still have a moment to call."),
    Refusal.ENTROPY_CLOSED: gettext_noop("A seat adds randomness once, before the first deal."),
    Refusal.NO_STAND_IN: gettext_noop("No stand-in holds your seat."),
    Refusal.SEAT_NOT_FREE: gettext_noop("That seat is not free: its player is here, or has resigned."),
    Refusal.CANNOT_PAUSE: gettext_noop("Only casual live matches can be paused, and none in a tournament."),
    Refusal.NOT_PAUSED: gettext_noop("The match is not paused."),
    Refusal.NOTHING_TO_ANNUL: gettext_noop(
        "Only a finished match that counts for a rating or for standings can be annulled, and only once."
    ),
    TableRefusal.NOT_FOUND: gettext_noop("There is no such match."),
    TableRefusal.NOT_SEATED: gettext_noop("You have no seat at this table."),
    TableRefusal.NOT_HOST: gettext_noop("Only the host can do that."),
    TableRefusal.NOT_WELCOME: gettext_noop("You cannot join this table."),
    TableRefusal.NOT_STARTED: gettext_noop("This match has not started."),
    TableRefusal.NOT_FINISHED: gettext_noop("This match has not finished."),
    TableRefusal.ALREADY_STARTED: gettext_noop("This match has already started."),
    TableRefusal.TABLE_CLOSED: gettext_noop("This table has closed."),
    TableRefusal.STALE: gettext_noop("Too late: that turn has passed."),
    TableRefusal.TABLE_FULL: gettext_noop("Every seat at this table is taken."),
    TableRefusal.TOO_FEW_PLAYERS: gettext_noop("%(reason)s Wait for more players, or add a bot."),
    TableRefusal.SEAT_CHANGED: gettext_noop("That seat has just changed. Have another look."),
    TableRefusal.NOT_ALONE: gettext_noop("Only someone who is alone with bots can change their speed."),
    TableRefusal.OTHERS_PLAYING: gettext_noop("Other people are playing this match. You can resign instead."),
    TableRefusal.REACTIONS_ONLY: gettext_noop("This table allows reactions only."),
    TableRefusal.RANKED: gettext_noop("A ranked match has to be played out or resigned."),
    TableRefusal.NO_REMATCH: gettext_noop("A tournament's table has no rematch."),
    TableRefusal.NOT_ELIGIBLE: gettext_noop("Ranked play is for people with an account."),
    TableRefusal.QUEUE_BANNED: gettext_noop(
        "You have left several ranked matches lately. You can queue again in %(wait)s."
    ),
    TableRefusal.ALREADY_PLAYING: gettext_noop("Finish your live ranked match first."),
    TableRefusal.TOO_SOON_FOR_BOTS: gettext_noop("Give other people a few more seconds to turn up."),
    TableRefusal.NO_CLOCK: gettext_noop("No clock is running in this match just now."),
    TableRefusal.NOT_ABSENT: gettext_noop(
        "A stand-in is only for someone who stays away on their turn, at a table with no clock."
    ),
    TableRefusal.SEATS_ARE_FIXED: gettext_noop(
        "Seats do not change hands in ranked play, in a tournament, or in practice from a position."
    ),
    TableRefusal.NOT_ASKED: gettext_noop("That request has been withdrawn, or answered already."),
    TableRefusal.JUST_DECLINED: gettext_noop("The host has just said no. You can ask again in a minute."),
    TableRefusal.TOO_MANY_HANDOVERS: gettext_noop("Seats have changed hands too often in this match."),
    TableRefusal.NO_HINTS: gettext_noop("Hints are only for practice against house bots."),
    TableRefusal.NOTHING_TO_HINT: gettext_noop("Ask for a hint when it is your move."),
    TableRefusal.NOTHING_TO_COMPARE: gettext_noop(
        "This match did not begin at a move that the coach flagged."
    ),
    TableRefusal.NOT_THE_LESSON: gettext_noop("The rules allow that, but this lesson asks for another move."),
    TableRefusal.COACH_BUSY: gettext_noop("The coach is busy. Ask again in a moment."),
    TableRefusal.TOO_MANY_REVIEWS: gettext_noop("Wait for the reviews that you have already asked for."),
    TableRefusal.MUTED: gettext_noop("A moderator has muted you for another %(wait)s."),
    TableRefusal.TOO_MANY_MATCHES: gettext_noop("You have %(most)s matches open. Finish or leave one first."),
    TableRefusal.TOO_MANY_SOCKETS: gettext_noop("Too many connections. Close some tabs, or wait a minute."),
    TableRefusal.TOO_MANY_FRIENDS: "%(reason)s",
    TableRefusal.THROTTLED: gettext_noop("Too many messages. Slow down."),
    TableRefusal.INVALID: "%(reason)s",
}
_WITH_SUITS: dict[Refusal | TableRefusal, str] = {
    Refusal.FOREIGN_COLOR: gettext_noop("That suit is not part of this edition."),
    Refusal.CARD_DOES_NOT_MATCH: gettext_noop("That card matches neither the suit nor the rank."),
    Refusal.COLOR_REQUIRED: gettext_noop("Name a suit with that card."),
    Refusal.CHOOSE_COLOR_FIRST: gettext_noop("Name the suit first."),
    Refusal.COLOR_ALREADY_CHOSEN: gettext_noop("The suit has already been named."),
    Refusal.NOTHING_TO_FOLLOW: gettext_noop("You hold no other card of that rank."),
    Refusal.RUN_UNFINISHED: gettext_noop("You promised another card of that rank. Play it now."),
}


class RefusedError(Exception):
    """Something asked of a match was refused, and nothing changed."""

    def __init__(self, code: Refusal | TableRefusal, **details: str) -> None:
        super().__init__(code)
        self.code: StrEnum = TableRefusal.INVALID if code in FOREIGN else code
        self.message = gettext(MESSAGES[code]) % details


def at_table(code: Refusal | TableRefusal, box: Edition) -> RefusedError:
    """In the words of the edition that is being played."""
    refusal = RefusedError(code)
    if box.has_suits and code in _WITH_SUITS:
        refusal.message = gettext(_WITH_SUITS[code])
    return refusal


def invalid(reason: str) -> RefusedError:
    return RefusedError(TableRefusal.INVALID, reason=reason)


def worded(code: TableRefusal, message: str) -> RefusedError:
    """A table's code, for the like of it elsewhere, such as a tournament that is full."""
    refusal = invalid(message)
    refusal.code = code
    return refusal


def wait_until(moment: datetime) -> str:
    """In words, rounded up to a minute, so that whoever waits that long is not refused again."""
    return timeuntil(moment + timedelta(minutes=1, microseconds=-1))
