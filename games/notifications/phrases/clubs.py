"""What happens to someone in a club."""

from django.utils.translation import gettext_lazy as _

from games.matches.changes import Change
from games.notifications.models import Kind
from games.notifications.phrases.phrase import Phrase

PHRASES = {
    Change.REMOVED_FROM_CLUB: Phrase(
        Kind.CLUB,
        _("An admin removed you from “%(origin)s”"),
        _("Only one of its admins can let you back in."),
        "clubs",
    ),
    Change.LET_BACK_INTO_CLUB: Phrase(
        Kind.CLUB,
        _("You are welcome in “%(origin)s” again"),
        _("You can join it whenever you like. If it is private, ask an admin for its link."),
        "clubs",
    ),
    Change.MADE_CLUB_ADMIN: Phrase(
        Kind.CLUB,
        _("You are now an admin of “%(origin)s”"),
        _("You can invite and remove people, and change its rules."),
        "origin",
    ),
    Change.INHERITED_CLUB: Phrase(
        Kind.CLUB,
        _("You are now an admin of “%(origin)s”, since its last one has gone"),
        _("You can invite and remove people, change its rules, and appoint other admins."),
        "origin",
    ),
    Change.NO_LONGER_CLUB_ADMIN: Phrase(
        Kind.CLUB, _("You are no longer an admin of “%(origin)s”"), _("You are still a member."), "origin"
    ),
    Change.CLUB_OPENED: Phrase(
        Kind.CLUB,
        _("“%(origin)s” is no longer private"),
        _("Anyone can now see its members and seasons, and join. You can leave if you prefer."),
        "origin",
    ),
    Change.CLUB_CLOSED: Phrase(
        Kind.CLUB,
        _("An admin closed “%(origin)s”"),
        _("Its tables and tournaments play on. You can start a club of your own."),
        "clubs",
    ),
    Change.SEASON_WON: Phrase(
        Kind.CLUB,
        _("You are a champion of “%(origin)s”!"),
        _("The season has ended with you on top. The next one has begun."),
        "origin",
    ),
    Change.SEASON_ENDED: Phrase(
        Kind.CLUB,
        _("A season has ended in “%(origin)s”"),
        _("See who won. In the next one, everybody starts level."),
        "origin",
    ),
    Change.SEASON_AWARDED: Phrase(
        Kind.CLUB,
        _("You are now a champion of a past season of “%(origin)s”"),
        _("Its table was worked out again, as it is when a match is annulled, and you are on top."),
        "origin",
    ),
    Change.SEASON_TAKEN_BACK: Phrase(
        Kind.CLUB,
        _("You are no longer a champion of a past season of “%(origin)s”"),
        _("Its table was worked out again, as it is when a match is annulled."),
        "origin",
    ),
    Change.CLUB_RENAMED: Phrase(
        Kind.MODERATED,
        _("A moderator renamed your club to “%(origin)s”"),
        _("Its description and the words on its cards were erased, and it has a new address and link."),
        "origin",
    ),
    Change.CLUB_CLOSED_BY_MODERATOR: Phrase(
        Kind.MODERATED,
        _("A moderator closed “%(origin)s”"),
        _("Its tables and tournaments play on."),
        "clubs",
    ),
}
