"""What a club can refuse."""

from enum import StrEnum

from django.utils.translation import gettext, gettext_noop

from games.matches.refusals import RefusedError


class ClubRefusal(StrEnum):
    """The values are public codes."""

    NOT_FOUND = "not_found"
    NOT_ELIGIBLE = "not_eligible"
    NOT_WELCOME = "not_welcome"
    NOT_MEMBER = "not_member"
    NOT_ADMIN = "not_admin"
    LAST_ADMIN = "last_admin"
    CLUB_FULL = "club_full"
    TOO_MANY_CLUBS = "too_many_clubs"
    SEASON_EMPTY = "season_empty"


_MESSAGES = {
    ClubRefusal.NOT_FOUND: gettext_noop("There is no such club."),
    ClubRefusal.NOT_ELIGIBLE: gettext_noop("Starting a club takes an account. Guests can join one."),
    ClubRefusal.NOT_WELCOME: gettext_noop("You cannot join this club."),
    ClubRefusal.NOT_MEMBER: gettext_noop("Only members of the club can do that."),
    ClubRefusal.NOT_ADMIN: gettext_noop("Only an admin of the club can do that."),
    ClubRefusal.LAST_ADMIN: gettext_noop("A club needs an admin. Make someone else one first."),
    ClubRefusal.CLUB_FULL: gettext_noop("This club is full: it has %(most)d members."),
    ClubRefusal.TOO_MANY_CLUBS: gettext_noop("You are in %(most)d clubs. Leave one first."),
    ClubRefusal.SEASON_EMPTY: gettext_noop("Nobody has played in this season yet, so it goes on."),
}


class ClubRefusedError(RefusedError):
    def __init__(self, code: ClubRefusal, **details: int) -> None:
        Exception.__init__(self, code)
        self.code = code
        self.message = gettext(_MESSAGES[code]) % details
