"""What the host may do."""

import secrets
from contextlib import suppress

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import User
from games.engine.commands import CallTime, Resign
from games.matches import origins
from games.matches.changes import Change
from games.matches.lobby.creating import bot_seat
from games.matches.log import writer
from games.matches.models import Status
from games.matches.queries.access import Viewer
from games.matches.queries.seat_names import BOT_NAMES
from games.matches.refusals import RefusedError, TableRefusal, invalid
from games.tournaments import changing, entering, live, rounds, scoring
from games.tournaments.models import Ending, Entrant, Presence, Tournament


def start(tournament_id: str, host: User, number: int | None = None) -> None:
    """Seat the first round, or cut a break short. Given the round's ``number``, asking twice is harmless."""
    with changing.locked(tournament_id, host=host) as tournament:
        if number is not None and number <= tournament.round:
            return
        if tournament.status == Status.PLAYING and tournament.next_round_at is None:
            raise RefusedError(TableRefusal.ALREADY_STARTED, _("A round is being played."))
        if not rounds.has_enough_players(tournament):
            reason = _("A round needs two players, and one of them a person. Wait for more, or add a bot.")
            raise RefusedError(TableRefusal.TOO_FEW_PLAYERS, reason)
        rounds.seat_next(tournament)


def call_time(tournament_id: str, host: User, number: int | None = None) -> bool:
    """At the tables of round ``number`` that still play, each seat gets one more turn. False if none did."""
    with changing.locked(tournament_id, host=host) as tournament:
        if not tournament.rules.minutes:
            raise invalid(_("Time can be called only where matches have a time limit."))
        if number not in (None, tournament.round):
            return False
        is_called = False
        # In the order in which the writer takes matches, so that the two cannot deadlock.
        for table in rounds.tables_in_play(tournament).select_related("match").order_by("match_id"):
            with suppress(RefusedError):
                writer.submit_for_server(table.match, CallTime())
                is_called = True
        return is_called


def end(tournament_id: str, host: User) -> None:
    """A round that is being played is the last, and counts. Before the start, this calls it off."""
    with changing.locked(tournament_id, host=host) as tournament:
        if not tournament.has_rounds_to_come:
            return
        others = [person for person in changing.people_of(tournament) if person != host]
        changing.tell(
            tournament,
            others,
            Change.TOURNAMENT_CUT_SHORT if tournament.round else Change.TOURNAMENT_CALLED_OFF,
        )
        if rounds.tables_in_play(tournament).exists():
            tournament.ending = Ending.HOST
        else:
            rounds.end(tournament, Ending.HOST)


def add_bot(tournament_id: str, host: User, level: str) -> None:
    with changing.locked(tournament_id, host=host) as tournament:
        if refusal := entering.why_not(tournament, None):
            raise refusal
        taken = set(tournament.entrants.exclude(bot="").values_list("bot_name", flat=True))
        if (name := next((name for name in BOT_NAMES if name not in taken), None)) is None:
            raise invalid(
                ngettext(
                    "A tournament has room for %(most)d house bot.",
                    "A tournament has room for %(most)d house bots.",
                    len(BOT_NAMES),
                )
                % {"most": len(BOT_NAMES)}
            )
        entering.newcomer(tournament, bot=bot_seat(level).bot, bot_name=name).save()
        entering.start_if_awaited(tournament)


def remove(tournament_id: str, host: User, entrant_id: int) -> None:
    """They forfeit the match that they are in, lose their place, and stay out until they are let back in."""
    with changing.locked(tournament_id, host=host) as tournament:
        entrant = _entrant(tournament, entrant_id)
        if entrant.player is None or entrant.player == host:
            entering.withdraw(tournament, entrant)
        elif entrant.presence != Presence.REMOVED:
            entrant.presence = Presence.REMOVED
            entrant.save(update_fields=["presence"])
            _resign_for(entrant)
            scoring.rank(tournament)
            changing.tell(tournament, [entrant.player], Change.TOURNAMENT_REMOVED)
            live.update(tournament, [entrant])
            origins.recheck_watchers(tournament.origin, entrant.player)


def let_back_in(tournament_id: str, host: User, entrant_id: int) -> None:
    """They have their points again, and it is for them to join."""
    with changing.locked(tournament_id, host=host) as tournament:
        entrant = _entrant(tournament, entrant_id)
        if entrant.presence == Presence.REMOVED:
            entering.withdraw(tournament, entrant)
            scoring.rank(tournament)
            changing.tell(tournament, [entrant.player], Change.TOURNAMENT_LET_BACK_IN)


def _entrant(tournament: Tournament, entrant_id: int) -> Entrant:
    if entrant := tournament.entrants.select_related("player").filter(pk=entrant_id).first():
        return entrant
    raise RefusedError(TableRefusal.SEAT_CHANGED, _("That player is no longer in the tournament."))


def _resign_for(entrant: Entrant) -> None:
    for sitting in entrant.sittings.filter(table__is_scored=False).select_related("table__match"):
        viewer = Viewer(sitting.table.match, entrant.player, sitting.seat, is_member=True)
        with suppress(RefusedError):
            writer.submit(writer.Submission(viewer, Resign(), secrets.token_hex(8)))
