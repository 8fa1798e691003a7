"""What happens to someone at a table, before the start or in play."""

from django.utils.translation import gettext_lazy as _

from games.matches.changes import Change
from games.notifications.models import Kind
from games.notifications.phrases.phrase import Phrase

PHRASES = {
    Change.REMOVED: Phrase(
        Kind.TABLE,
        _("The host removed you from their table"),
        _("Only the host can let you back in. You can join another table, or make your own."),
        "tables",
    ),
    Change.LET_BACK_IN: Phrase(
        Kind.TABLE, _("The host let you back in to their table"), _("You can take a seat if one is open.")
    ),
    Change.UNINVITED: Phrase(
        Kind.TABLE,
        _("An invitation that you had not answered is no longer open"),
        _("The host took it back, started without you, or left. You can make a table of your own."),
        "new_table",
    ),
    Change.INVITATION_DECLINED: Phrase(
        Kind.TABLE,
        _("Someone who was invited to your table is not coming"),
        _("The seat is open again. You can invite someone else, add a bot, or leave."),
    ),
    Change.MADE_HOST: Phrase(
        Kind.TABLE,
        _("You are now the host of your table"),
        _("Its host left or was away. You decide who plays, and when to start."),
    ),
    Change.REPLACED_AS_HOST: Phrase(
        Kind.TABLE,
        _("Someone else became the host of your table, since you were away"),
        _("You still have your seat."),
    ),
    Change.TABLE_EXPIRED: Phrase(
        Kind.TABLE,
        _("Your table closed, since it had waited too long to start"),
        _("You can make a new one."),
        "new_table",
    ),
    Change.SETTINGS_CHANGED: Phrase(
        Kind.TABLE,
        _("The host changed the game at your table"),
        _("It waits for the host to start it. If it is not for you, you can leave."),
    ),
    Change.REMATCH_TAKEN_OVER: Phrase(
        Kind.TABLE,
        _("The host of your last match is hosting the rematch, to change the game"),
        _("You still have your seat, and will be told what changes."),
    ),
    Change.STARTED_WHILE_AWAY: Phrase(
        Kind.STARTED,
        _("The host started your match against %(names)s while you were away from the table"),
        _("Go to it now, or it may be played without you."),
    ),
    Change.TURN_MISSED: Phrase(
        Kind.STAND_IN,
        _("Your time ran out against %(names)s"),
        _("The mildest move was made for you. After three in a row, a bot takes your seat."),
    ),
    Change.STAND_IN_AFTER_TIMEOUTS: Phrase(
        Kind.STAND_IN,
        _("A bot is playing for you against %(names)s, since your time ran out three times in a row"),
        _("You can take your seat back for as long as the match lasts."),
    ),
    Change.STAND_IN_ASKED_FOR: Phrase(
        Kind.STAND_IN,
        _("A bot is playing for you against %(names)s, since you were away and the table asked for one"),
        _("You can take your seat back for as long as the match lasts."),
    ),
    Change.STAND_IN_AT_ONCE: Phrase(
        Kind.STAND_IN,
        _("A bot is playing for you against %(names)s, since your time ran out"),
        _("Take your seat back before the match ends, or it scores nothing."),
    ),
    Change.FORFEITED: Phrase(
        Kind.STAND_IN,
        _("You forfeited your ranked match against %(names)s"),
        _("Your time ran out three times in a row. It counts as a loss, and the seat cannot be taken back."),
    ),
    Change.ABANDONED: Phrase(
        Kind.ENDED,
        _("Your match against %(names)s was abandoned"),
        _("Everyone was away, so it ended with no result."),
    ),
    Change.SEAT_ASKED_FOR: Phrase(
        Kind.TABLE,
        _("Someone is asking for a seat in your match against %(names)s"),
        _("Go to the table to agree or to say no."),
    ),
    Change.SEAT_GIVEN: Phrase(
        Kind.TABLE,
        _("You have the seat that you asked for, against %(names)s"),
        _("Its cards and its score are yours from here on."),
    ),
    Change.SEAT_DECLINED: Phrase(
        Kind.TABLE,
        _("The host said no to your request for a seat"),
        _("You can keep watching, and ask again after a minute."),
    ),
    Change.SEAT_WENT_TO_ANOTHER: Phrase(
        Kind.TABLE,
        _("The seat that you asked for went to someone else"),
        _("You can keep watching, or ask for another if one is free."),
    ),
    Change.REPLACED_BY_A_PERSON: Phrase(
        Kind.STAND_IN,
        _("Your seat was given to someone else, since you were away"),
        _("It counts as neither a win nor a loss. While the match lasts, you can ask for any free seat."),
    ),
    Change.REPLACED_BY_A_BOT: Phrase(
        Kind.STAND_IN,
        _("Your seat was given to a bot, since you were away"),
        _("It counts as neither a win nor a loss. While the match lasts, you can ask for the seat back."),
    ),
    Change.REPLAY_SHARED: Phrase(
        Kind.TABLE,
        _("Another player shared the replay of your match against %(names)s"),
        _("Anyone with the link can watch it, without the chat. You can withdraw the link in the replay."),
        "replay",
    ),
    Change.REPLAY_WITHDRAWN: Phrase(
        Kind.TABLE,
        _("Another player withdrew the link to the replay of your match against %(names)s"),
        _("The link no longer opens. You can still watch the replay yourself."),
        "replay",
    ),
}
