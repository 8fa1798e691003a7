"""What is done to someone's account or match, mostly by a moderator."""

from django.utils.translation import gettext_lazy as _

from games.matches.changes import Change
from games.notifications.models import Kind
from games.notifications.phrases.phrase import Phrase

PHRASES = {
    Change.TABLE_CLOSED: Phrase(
        Kind.MODERATED,
        _("A moderator closed your table before it started"),
        _("You can make a new one."),
        "new_table",
    ),
    Change.MATCH_STOPPED: Phrase(
        Kind.MODERATED,
        _("A moderator stopped your match against %(names)s"),
        _("It has no result, and changes no rating. Its replay is kept."),
    ),
    Change.CLOCK_EXTENDED: Phrase(
        Kind.MODERATED,
        _("A moderator put more time on the clock in your match against %(names)s"),
        _("It is for that one turn."),
    ),
    Change.RESULT_ANNULLED: Phrase(
        Kind.MODERATED,
        _("A moderator annulled the result of your match against %(names)s"),
        _("Your rating becomes what it would have been without it."),
    ),
    Change.POINTS_ANNULLED: Phrase(
        Kind.MODERATED,
        _("A moderator annulled the result of your match against %(names)s"),
        _("It no longer counts in the standings."),
    ),
    Change.CARD_TEXT_ERASED: Phrase(
        Kind.MODERATED,
        _("A moderator erased the words on the custom cards at your table"),
        _("The cards play as before."),
        "",
    ),
    Change.MESSAGE_DELETED: Phrase(
        Kind.MODERATED,
        _("A moderator deleted something that you said in a chat"),
        _("Nobody can see it now."),
        "",
    ),
    Change.REPORT_HANDLED: Phrase(
        Kind.MODERATED,
        _("A moderator has dealt with your report"),
        _("Thank you. You can also block a player, by choosing their name at the table."),
        "",
    ),
    Change.MUTED: Phrase(
        Kind.MODERATED,
        _("A moderator muted you"),
        # Translators: %(wait)s is always a length of time, such as "2 hours, 5 minutes".
        _("You can play, but not chat or write on cards, for another %(wait)s."),
        "",
    ),
    Change.UNMUTED: Phrase(Kind.MODERATED, _("A moderator ended your mute"), _("You can chat again."), ""),
    Change.RENAMED: Phrase(
        Kind.MODERATED,
        _("A moderator changed your name to “%(me)s”"),
        _("If you have an account, log in by that name from now on."),
        "",
    ),
    Change.BANNED: Phrase(
        Kind.MODERATED, _("A moderator banned you"), _("You can play again in %(wait)s."), ""
    ),
    Change.BAN_LIFTED: Phrase(
        Kind.MODERATED,
        _("A moderator lifted your ban"),
        _("You can play again. API tokens from before the ban have to be made anew."),
        "",
    ),
    Change.LOGIN_LINK_MADE: Phrase(
        Kind.MODERATED,
        _("An admin made a login link for your account"),
        _("It works once. If you did not ask for it, logging in again ends it."),
        "",
    ),
    Change.ROLES_CHANGED: Phrase(
        Kind.MODERATED,
        _("An admin changed the roles of your account"),
        _("They say whether you are a moderator, an admin or a bot. Ask an admin if this is a surprise."),
        "",
    ),
    Change.ADDRESS_LOST: Phrase(
        Kind.MODERATED,
        _("Your unconfirmed e-mail address was removed, since another account claimed it"),
        _("Log in by your name. If the address is yours, add it again and confirm it."),
        "account_email",
    ),
}
