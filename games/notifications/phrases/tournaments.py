"""What happens to someone in a tournament, or at a weekly game night."""

from django.utils.translation import gettext_lazy as _

from games.matches.changes import Change
from games.notifications.models import Kind
from games.notifications.phrases.phrase import Phrase

PHRASES = {
    Change.TOURNAMENT_STARTED: Phrase(
        Kind.TOURNAMENT,
        # Translators: %(origin)s is always the name of a tournament or a club.
        _("A round of %(origin)s has begun"),
        _("If you are playing, go to your table now, or a bot takes your seat."),
        "origin",
    ),
    Change.TOURNAMENT_DELAYED: Phrase(
        Kind.TOURNAMENT,
        _("%(origin)s has not started, since too few players have joined"),
        _("It starts once two are in, and is called off if that takes a quarter of an hour."),
        "origin",
    ),
    Change.TOURNAMENT_LAPSED: Phrase(
        Kind.TOURNAMENT,
        _("%(origin)s was called off, since it had waited too long to start"),
        _("If it repeats every week, its page leads to the next one."),
        "origin",
    ),
    Change.TOURNAMENT_CALLED_OFF: Phrase(
        Kind.TOURNAMENT,
        _("The host called off %(origin)s"),
        _("If it repeats every week, its page leads to the next one."),
        "origin",
    ),
    Change.TOURNAMENT_CUT_SHORT: Phrase(
        Kind.TOURNAMENT,
        _("The host has cut %(origin)s short"),
        _("No more rounds are seated. Matches that had begun still count."),
        "origin",
    ),
    Change.TOURNAMENT_RAN_OUT: Phrase(
        Kind.TOURNAMENT,
        _("%(origin)s ended early, since too few players were left"),
        _("The rounds that were played count."),
        "origin",
    ),
    Change.TOURNAMENT_LEFT_OUT: Phrase(
        Kind.TOURNAMENT,
        _("You missed your table in %(origin)s"),
        _("You are left out of its rounds until you say on its page that you are back."),
        "origin",
    ),
    Change.TOURNAMENT_REMOVED: Phrase(
        Kind.TOURNAMENT,
        _("The host removed you from %(origin)s"),
        _("Only the host can let you back in."),
        "origin",
    ),
    Change.TOURNAMENT_LET_BACK_IN: Phrase(
        Kind.TOURNAMENT,
        _("The host let you back in to %(origin)s"),
        _("Join again on its page, and you will be seated in the next round."),
        "origin",
    ),
    Change.TOURNAMENT_HANDED_OVER: Phrase(
        Kind.TOURNAMENT,
        _("You are now the host of %(origin)s"),
        _("Its host has gone. You decide when it starts and when it ends."),
        "origin",
    ),
    Change.TOURNAMENT_HIDDEN: Phrase(
        Kind.TOURNAMENT,
        _("You are no longer in %(origin)s, since its club became private"),
        _("Only the club's members can take part."),
        "tournaments",
    ),
    Change.SEATED_WITH_BLOCKED: Phrase(
        Kind.TOURNAMENT,
        _("Someone whom you have blocked is at your table, since the two of you could not be kept apart"),
        _("You see nothing that they say, and they are not told. You can resign, and play the next round."),
    ),
    Change.TOURNAMENT_RENAMED: Phrase(
        Kind.MODERATED,
        _("A moderator changed the name of your tournament to %(origin)s"),
        _("Nothing else has changed."),
        "origin",
    ),
    Change.TOURNAMENT_STOPPED: Phrase(
        Kind.MODERATED,
        _("A moderator stopped %(origin)s"),
        _("It has no winner. The replays of its matches are kept."),
        "origin",
    ),
    Change.GAME_NIGHT_SOON: Phrase(
        Kind.GAME_NIGHT,
        _("“%(origin)s” is about to start"),
        _("It begins in %(wait)s. Join it, and you will be taken to your table."),
        "origin",
    ),
    Change.GAME_NIGHT_MOVED: Phrase(
        Kind.GAME_NIGHT,
        _("“%(origin)s” has a new time"),
        _("The next one begins in %(wait)s. Its page has a new file for your calendar."),
        "origin",
    ),
    Change.GAME_NIGHT_INHERITED: Phrase(
        Kind.GAME_NIGHT,
        _("You are now the host of “%(origin)s”, your club's game night"),
        _("Its host could not go on. It starts by itself, and you can change it or stop it."),
        "origin",
    ),
    Change.GAME_NIGHT_STOPPED: Phrase(
        Kind.GAME_NIGHT,
        _("“%(origin)s” no longer repeats every week"),
        _("Its page shows whether one is still to come. You can take the rest out of your calendar."),
        "origin",
    ),
    Change.GAME_NIGHT_DESERTED: Phrase(
        Kind.GAME_NIGHT,
        _("“%(origin)s” no longer repeats, since nobody has played for some weeks"),
        _("Its host can start it again from its page."),
        "origin",
    ),
    Change.GAME_NIGHT_HOSTLESS: Phrase(
        Kind.GAME_NIGHT,
        _("“%(origin)s” no longer repeats, since its host cannot go on"),
        _("You can hold a game night of your own."),
        "origin",
    ),
}
