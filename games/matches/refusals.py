"""Refusals as people read them: each code with its sentence."""

from datetime import datetime, timedelta
from enum import StrEnum

from django.utils.timesince import timeuntil
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext, ngettext_lazy
from django_stubs_ext import StrPromise

from games.engine.edition import Edition
from games.engine.refusals import FOREIGN, Refusal


class TableRefusal(StrEnum):
    """Refusals that come from the site rather than from the rules. The values are public codes."""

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
    NOT_MEMBER = "not_member"
    NOT_ADMIN = "not_admin"
    LAST_ADMIN = "last_admin"
    CLUB_FULL = "club_full"
    TOO_MANY_CLUBS = "too_many_clubs"
    SEASON_EMPTY = "season_empty"
    THROTTLED = "throttled"
    INVALID = "invalid"


MESSAGES: dict[Refusal | TableRefusal, StrPromise] = {
    Refusal.MATCH_OVER: _("This match is over."),
    Refusal.NO_ROUND: _("Wait for the cards to be dealt."),
    Refusal.ROUND_IN_PROGRESS: _("A round is being played."),
    Refusal.PAUSED: _("The match is paused."),
    Refusal.FORFEITED: _("You have forfeited this match."),
    Refusal.SEAT_IS_OUT: _("You are out of this round."),
    Refusal.LAST_TURN_TAKEN: _("You have had your last turn, and cannot play another card."),
    Refusal.NO_TIME_TO_CALL: _("No time limit is running in this match."),
    Refusal.FOREIGN_CARD: _("That card is not part of this edition."),
    Refusal.FOREIGN_COLOR: _("That color is not part of this edition."),
    Refusal.FOREIGN_MOVE: _("That move is not part of this edition."),
    Refusal.NOT_YOUR_TURN: _("It is %(on_turn)s's turn."),
    Refusal.CARD_NOT_HELD: _("You do not hold that card."),
    Refusal.CARD_DOES_NOT_MATCH: _("That card matches neither the color nor the top card."),
    Refusal.COLOR_REQUIRED: _("Name a color with a wild."),
    Refusal.COLOR_NOT_IN_PLAY: _("Name a color of the side that is in play."),
    Refusal.TARGET_REQUIRED: _("For that card, choose another player who is still in."),
    Refusal.CHOOSE_COLOR_FIRST: _("Name the color first."),
    Refusal.COLOR_ALREADY_CHOSEN: _("The color has already been named."),
    Refusal.ALREADY_DRAWN: _("You have already drawn this turn."),
    Refusal.ONLY_DRAWN_CARD: _("After drawing, you may play only the card you drew."),
    Refusal.DRAW_FIRST: _("Draw a card before you pass."),
    Refusal.MUST_PLAY: _("You can play a card, so at this table you must."),
    Refusal.MUST_END_ON_NUMBER: _("At this table, your last card has to be a number."),
    Refusal.NO_MULTI_PLAY: _("At this table, cards are played one at a time."),
    Refusal.RUN_NEEDS_NUMBER: _("That kind of card cannot be played together with others."),
    Refusal.NOTHING_TO_FOLLOW: _("You hold no other card of that number."),
    Refusal.RUN_UNFINISHED: _("You promised another card of that number. Play it now."),
    Refusal.NOT_IN_ROW: _("That card is not in the row."),
    Refusal.WRONG_NUMBER: _("That does not make the number of the card in the row."),
    Refusal.ALREADY_MATCHED: _("You cannot draw after a match."),
    Refusal.MATCH_OR_PLACE: _("Match a card, or else draw one and lay a card in the row."),
    Refusal.NOTHING_TO_PLACE: _("A card is laid in the row only after a draw, or as a bonus."),
    Refusal.PLACE_BONUS: _("Lay your bonus card in the row."),
    Refusal.PENALTY_PENDING: _("Take the penalty cards, or answer the penalty."),
    Refusal.BLUFF_FORBIDDEN: _(
        "At this table, you may not play that card while you hold the color in force."
    ),
    Refusal.NOTHING_TO_CHALLENGE: _("There is no card to challenge."),
    Refusal.UNO_WINDOW_OPEN: _("Wait a moment: someone has not made their call."),
    Refusal.NOTHING_TO_CALL: _("You have no call to make now."),
    Refusal.NOTHING_TO_CATCH: _("That player cannot be caught now."),
    Refusal.TOO_EARLY_TO_CATCH: _("Too early: they still have a moment to call."),
    Refusal.ENTROPY_CLOSED: _("A seat adds randomness once, before the first deal."),
    Refusal.NO_STAND_IN: _("No stand-in holds your seat."),
    Refusal.SEAT_NOT_FREE: _("That seat is not free: its player is here, or has resigned."),
    Refusal.CANNOT_PAUSE: _("Only casual live matches can be paused, and none in a tournament."),
    Refusal.NOT_PAUSED: _("The match is not paused."),
    Refusal.NOTHING_TO_ANNUL: _(
        "Only a finished match that counts for a rating or for standings can be annulled, and only once."
    ),
    TableRefusal.NOT_FOUND: _("There is no such match."),
    TableRefusal.NOT_SEATED: _("You have no seat at this table."),
    TableRefusal.NOT_HOST: _("Only the host can do that."),
    TableRefusal.NOT_WELCOME: _("You cannot join this table."),
    TableRefusal.NOT_STARTED: _("This match has not started."),
    TableRefusal.NOT_FINISHED: _("This match has not finished."),
    TableRefusal.ALREADY_STARTED: _("This match has already started."),
    TableRefusal.TABLE_CLOSED: _("This table has closed."),
    TableRefusal.STALE: _("Too late: that turn has passed."),
    TableRefusal.TABLE_FULL: _("Every seat at this table is taken."),
    TableRefusal.TOO_FEW_PLAYERS: _("%(reason)s Wait for more players, or add a bot."),
    TableRefusal.SEAT_CHANGED: _("That seat has just changed. Have another look."),
    TableRefusal.NOT_ALONE: _("Only someone who is alone with bots can change their speed."),
    TableRefusal.OTHERS_PLAYING: _("Other people are playing this match. You can resign instead."),
    TableRefusal.REACTIONS_ONLY: _("This table allows reactions only."),
    TableRefusal.RANKED: _("A ranked match has to be played out or resigned."),
    TableRefusal.NO_REMATCH: _("A tournament's table has no rematch."),
    TableRefusal.NOT_ELIGIBLE: _("Ranked play is for people with an account."),
    TableRefusal.QUEUE_BANNED: _(
        "You have left several ranked matches lately. You can queue again in %(wait)s."
    ),
    TableRefusal.ALREADY_PLAYING: _("Finish your live ranked match first."),
    TableRefusal.TOO_SOON_FOR_BOTS: _("Give other people a few more seconds to turn up."),
    TableRefusal.NO_CLOCK: _("No clock is running in this match just now."),
    TableRefusal.NOT_ABSENT: _(
        "A stand-in is only for someone who stays away on their turn, at a table with no clock."
    ),
    TableRefusal.SEATS_ARE_FIXED: _(
        "Seats do not change hands in ranked play, in a tournament, or in practice from a position."
    ),
    TableRefusal.NOT_ASKED: _("That request has been withdrawn, or answered already."),
    TableRefusal.JUST_DECLINED: _("The host has just said no. You can ask again in a minute."),
    TableRefusal.TOO_MANY_HANDOVERS: _("Seats have changed hands too often in this match."),
    TableRefusal.NO_HINTS: _("Hints are only for practice against house bots."),
    TableRefusal.NOTHING_TO_HINT: _("Ask for a hint when it is your move."),
    TableRefusal.NOTHING_TO_COMPARE: _("This match did not begin at a move that the coach flagged."),
    TableRefusal.NOT_THE_LESSON: _("The rules allow that, but this lesson asks for another move."),
    TableRefusal.COACH_BUSY: _("The coach is busy. Ask again in a moment."),
    TableRefusal.TOO_MANY_REVIEWS: _("Wait for the reviews that you have already asked for."),
    TableRefusal.MUTED: _("A moderator has muted you for another %(wait)s."),
    TableRefusal.TOO_MANY_MATCHES: ngettext_lazy(
        "You have %(most)d match open. Finish or leave it first.",
        "You have %(most)d matches open. Finish or leave one first.",
        "most",
    ),
    TableRefusal.TOO_MANY_SOCKETS: _("Too many connections. Close some tabs, or wait a minute."),
    TableRefusal.TOO_MANY_FRIENDS: ngettext_lazy(
        "You can have %(most)d friend. Remove one first.",
        "You can have %(most)d friends. Remove one first.",
        "most",
    ),
    TableRefusal.NOT_MEMBER: _("Only members of the club can do that."),
    TableRefusal.NOT_ADMIN: _("Only an admin of the club can do that."),
    TableRefusal.LAST_ADMIN: _("A club needs an admin. Make someone else one first."),
    TableRefusal.CLUB_FULL: ngettext_lazy(
        "This club is full: it has %(most)d member.", "This club is full: it has %(most)d members.", "most"
    ),
    TableRefusal.TOO_MANY_CLUBS: ngettext_lazy(
        "You are in %(most)d club. Leave it first.", "You are in %(most)d clubs. Leave one first.", "most"
    ),
    TableRefusal.SEASON_EMPTY: _("Nobody has played in this season yet, so it goes on."),
    TableRefusal.THROTTLED: _("Too many messages. Slow down."),
}
_WITH_SUITS: dict[Refusal | TableRefusal, StrPromise] = {
    Refusal.FOREIGN_COLOR: _("That suit is not part of this edition."),
    Refusal.CARD_DOES_NOT_MATCH: _("That card matches neither the suit nor the rank."),
    Refusal.COLOR_REQUIRED: _("Name a suit with that card."),
    Refusal.CHOOSE_COLOR_FIRST: _("Name the suit first."),
    Refusal.COLOR_ALREADY_CHOSEN: _("The suit has already been named."),
    Refusal.NOTHING_TO_FOLLOW: _("You hold no other card of that rank."),
    Refusal.RUN_UNFINISHED: _("You promised another card of that rank. Play it now."),
}


class RefusedError(Exception):
    """Something was refused, and nothing changed.

    ``details`` fill in the code's own sentence. A ``message`` takes its place, as where a tournament is full.
    """

    def __init__(self, code: Refusal | TableRefusal, message: str = "", **details: object) -> None:
        super().__init__(code)
        self.code = TableRefusal.INVALID if code in FOREIGN else code
        self.message = message or MESSAGES[code] % details


def at_table(code: Refusal | TableRefusal, box: Edition) -> RefusedError:
    """In the words of the edition that is being played."""
    return RefusedError(code, str(_WITH_SUITS.get(code, "")) if box.has_suits else "")


def invalid(reason: str) -> RefusedError:
    return RefusedError(TableRefusal.INVALID, reason)


def no_such_seat(seats: int) -> RefusedError:
    sentence = ngettext("This match has only %(count)d seat.", "This match has only %(count)d seats.", seats)
    return invalid(sentence % {"count": seats})


def no_such_event(last: int) -> RefusedError:
    sentence = ngettext("This match has only %(count)d event.", "This match has only %(count)d events.", last)
    return invalid(sentence % {"count": last})


def wait_until(moment: datetime) -> str:
    """In words, rounded up to a minute, so that whoever waits that long is not refused again."""
    return timeuntil(moment + timedelta(minutes=1, microseconds=-1))
