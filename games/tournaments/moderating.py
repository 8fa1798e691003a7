"""What a moderator can do to a tournament."""

from contextlib import suppress

import msgspec

from games.engine.commands import Abort
from games.matches.changes import Change
from games.matches.log import writer
from games.matches.moderating import erase_card_text
from games.matches.refusals import RefusedError
from games.tournaments import changing, rounds
from games.tournaments.creating import tidy_name
from games.tournaments.models import Ending, Tournament


def rename(tournament_id: str, name: str, reason: str) -> None:
    with changing.locked(tournament_id) as tournament:
        set_name(tournament, tidy_name(name))
        changing.tell(tournament, [tournament.host, tournament.author], Change.TOURNAMENT_RENAMED, reason)


def stop(tournament_id: str, reason: str) -> None:
    """At once, with its tables, and with no winner."""
    with changing.locked(tournament_id) as tournament:
        changing.require_unfinished(tournament)
        for table in rounds.tables_in_play(tournament).select_related("match").order_by("match_id"):
            with suppress(RefusedError):
                writer.submit_for_server(table.match, Abort("moderator"))
        changing.tell(tournament, changing.people_of(tournament), Change.TOURNAMENT_STOPPED, reason)
        rounds.end(tournament, Ending.MODERATOR)


def censor_cards(tournament_id: str, reason: str) -> None:
    with changing.locked(tournament_id) as tournament:
        erase_words_on_cards(tournament)
        changing.tell(tournament, [tournament.author], Change.CARD_TEXT_ERASED, reason)


def set_name(tournament: Tournament, name: str) -> None:
    tournament.name = tournament.origin.name = name
    tournament.origin.save(update_fields=["name"])


def erase_words_on_cards(tournament: Tournament) -> None:
    if any(card.text for card in tournament.rules.custom_cards):
        tournament.options = msgspec.to_builtins(tournament.rules.without_text())
        for match in tournament.origin.matches.all():
            erase_card_text(match)
