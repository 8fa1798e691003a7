"""Each change in words: what happened and why, then what the person can do."""

from typing import NamedTuple

from django.utils.translation import gettext_noop as _

from games.matches.changes import Change
from games.matches.refusals import MESSAGES, TableRefusal
from games.notifications.models import Kind


class Phrase(NamedTuple):
    """``names`` are the others at the table, and ``wait`` is what is left of a mute or a ban.

    A headline can also name the ``origin``: the tournament or club that it is about, and ``me``, the reader.
    """

    kind: Kind
    headline: str
    advice: str
    # The name of the page on which to follow the advice.
    page: str = "match"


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
    Change.NO_SHOW: Phrase(
        Kind.ENDED,
        _("Your ranked match was called off, since you did not turn up"),
        _("No rating changed. Keeping people waiting again can shut you out of the queues for a while."),
        "ranked",
    ),
    Change.CALLED_OFF: Phrase(
        Kind.ENDED,
        _("A player never turned up, so your ranked match was called off"),
        _("It does not count, and you were put at the front of the queue."),
        "ranked",
    ),
    Change.QUEUE_BANNED: Phrase(
        Kind.QUEUE,
        _("You were shut out of the ranked queues for a while"),
        MESSAGES[TableRefusal.QUEUE_BANNED],
        "tables",
    ),
    Change.DEPARTURE_FORGIVEN: Phrase(
        Kind.QUEUE,
        _("A moderator forgave a ranked match that you left"),
        _("It no longer counts towards a ban from the queues."),
        "ranked",
    ),
    Change.POOL_CLOSED: Phrase(
        Kind.QUEUE,
        _("An admin closed the ranked pool in which you were waiting"),
        _("You are no longer in its queue. You can join another."),
        "ranked",
    ),
    Change.CHALLENGE_CLOSED: Phrase(
        Kind.TABLE,
        _("A rated challenge was declined or withdrawn"),
        _("No rating changed. You can offer another."),
        "friends",
    ),
    Change.CHALLENGE_CALLED_OFF: Phrase(
        Kind.ENDED,
        _("Your rated challenge against %(names)s was called off, since a player never turned up"),
        _("No rating changed. You can offer another."),
        "friends",
    ),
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
    Change.ADDRESS_LOST: Phrase(
        Kind.MODERATED,
        _("Your unconfirmed e-mail address was removed, since another account claimed it"),
        _("Log in by your name. If the address is yours, add it again and confirm it."),
        "account_email",
    ),
}
