"""A person's data as one JSON document."""

from typing import Any

from accounts.models import User
from games.api import tournament_wire, wire
from games.clubs.access import clubs_of
from games.friends import contacts
from games.game_nights.models import GameNight
from games.matches.models import ReplayLink
from games.matches.queries import listings
from games.personal_data.holdings import rows_of
from games.ranking.models import RatingChange
from games.tournaments import access as tournaments

_ACCOUNT_FIELDS = [
    "username",
    "nickname",
    "chosen_face",
    "email",
    "time_zone",
    "language",
    "browser_language",
    "is_guest",
    "is_bot",
    "date_joined",
    "last_login",
    "muted_until",
]
_LEFT_OUT = {
    # Other people's.
    "accounts.block.blocked",
    "chat.report.reported",
    "admin.logentry.user",
    # Keys, which must not lie about in a file.
    "accounts.letter.player",
    "knox.authtoken.user",
    "notifications.subscription.player",
    "matches.connection.player",
    "online.opensocket.player",
    "matches.replaylink.made_by",
    # Given under `matches` instead. The rows' timers would hint at the hand of whoever is on turn.
    "matches.match.host",
    "matches.match.author",
    # Given under `tournaments`, without their keys.
    "tournaments.tournament.host",
    "tournaments.tournament.author",
}


def everything_about(player: User) -> dict[str, Any]:
    tables = {name: list(rows.values()) for name, rows in rows_of(player).items() if name not in _LEFT_OUT}
    return {
        "account": {name: getattr(player, name) for name in _ACCOUNT_FIELDS},
        "matches": wire.summaries_of(list(listings.all_matches_of(player)), player),
        "tournaments": tournament_wire.summaries_of(list(tournaments.of(player))),
        "game_nights": list(
            GameNight.objects.filter(latest__host=player).values("latest", "weekday", "at", "time_zone")
        ),
        "shared_replays": list(ReplayLink.objects.filter(made_by=player).values_list("match", flat=True)),
        "clubs": list(clubs_of(player).values("id", "slug", "name")),
        "friends": contacts.everyone_of(player),
        "rating_changes": list(RatingChange.objects.filter(rating__player=player).values()),
        "records": {name: rows for name, rows in tables.items() if rows},
    }
