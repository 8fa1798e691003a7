"""Deleting an account. An empty, nameless row stays in its seats, so that its matches still replay."""

import secrets
from contextlib import suppress

from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db import transaction

from accounts import names
from accounts.bans import access_ended
from accounts.models import User
from games.clubs import members
from games.engine.commands import Resign
from games.matches import moderating
from games.matches.handovers import asking
from games.matches.lobby import seating
from games.matches.log import writer
from games.matches.models import UNFINISHED, Match
from games.matches.queries.access import viewer_of
from games.matches.refusals import RefusedError
from games.personal_data.holdings import rows_of
from games.tournaments import departures as tournaments

# Other people's matches and ratings, and the moderators' records, depend on these.
_KEPT = {
    "matches.seat.player",
    "matches.formerholder.player",
    "matches.match.host",
    "matches.match.author",
    "ranking.rating.player",
    "ranking.performance.player",
    "ranking.career.player",
    "tournaments.tournament.host",
    "tournaments.tournament.author",
    "tournaments.entrant.player",
    "admin.logentry.user",
    "chat.report.reporter",
    "coaching.review.asked_by",
    "clubs.score.player",
    "clubs.placing.player",
}


def erase(player: User) -> None:
    # First, so that no queue seats them again while they are leaving.
    player.tickets.all().delete()
    tournaments.erase(player)
    for match in Match.objects.filter(seats__player=player, status__in=UNFINISHED):
        _leave(match, player)
    for match in Match.objects.filter(seat_requests__player=player):
        asking.withdraw(match, player)
    members.leave_all(player)
    with transaction.atomic():
        access_ended.send(player)
        for name, rows in rows_of(player).items():
            if name not in _KEPT:
                rows.delete()
        for match in Match.objects.filter(author=player).exclude(options__custom_cards=[]):
            moderating.erase_card_text(match)

        nobody = User(
            pk=player.pk,
            username=names.DELETED_PREFIX + secrets.token_hex(8),
            is_active=False,
            is_deleted=True,
        )
        nobody.set_unusable_password()
        nobody.save()
        about_them = LogEntry.objects.filter(
            content_type=ContentType.objects.get_for_model(User), object_id=player.pk
        )
        about_them.update(object_repr=nobody.username)


def _leave(match: Match, player: User) -> None:
    # A refusal means that there is nothing to leave, or that the table has started in this instant.
    with suppress(RefusedError):
        seating.leave(match.id, player)
    with suppress(RefusedError):
        writer.submit(writer.Submission(viewer_of(match.id, player), Resign(), secrets.token_hex(8)))
