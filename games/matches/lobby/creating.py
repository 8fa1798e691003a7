"""Making a table."""

from typing import NamedTuple

import msgspec
from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts.models import User
from games.bots import LEVELS
from games.engine.options import CustomCard, Pace, Rules, conflicts
from games.matches import origins
from games.matches.clock.speeds import BotSpeed
from games.matches.codes import new_code
from games.matches.descriptions.option_texts import sentence_for
from games.matches.lobby.room import Room
from games.matches.log import writer
from games.matches.models import Match, Origin, Seat
from games.matches.queries import limits, who_may_invite, who_may_write
from games.matches.refusals import invalid
from groundwork.bidi import isolated
from groundwork.text import one_line

TURN_SECONDS_RANGE = {Pace.LIVE: (1, 600), Pace.DAILY: (12 * 3600, 7 * 24 * 3600)}


class TableSettings(NamedTuple):
    rules: Rules = Rules()
    pace: Pace = Pace.LIVE
    turn_seconds: int | None = None
    public: bool = False
    reactions_only: bool = False
    origin: Origin | None = None
    bot_speed: BotSpeed = BotSpeed.RELAXED

    @classmethod
    def of(cls, match: Match) -> "TableSettings":
        return cls(
            rules=match.rules,
            pace=Pace(match.pace),
            turn_seconds=match.turn_seconds,
            public=match.public,
            reactions_only=match.reactions_only,
            origin=match.origin,
            bot_speed=match.speed,
        )

    def check(self, seats: int) -> None:
        for conflict in conflicts(self.rules, seats, self.pace):
            raise invalid(sentence_for(conflict, self.rules.box))
        least, most = TURN_SECONDS_RANGE[self.pace]
        if self.turn_seconds and not least <= self.turn_seconds <= most:
            raise invalid(
                ngettext(
                    "A turn lasts %(least)d to %(most)d second, or 0 for no clock.",
                    "A turn lasts %(least)d to %(most)d seconds, or 0 for no clock.",
                    most,
                )
                % {"least": least, "most": most}
            )

    def new_match(self, **fields: object) -> Match:
        match = self.unsaved_match(**fields)
        match.save(force_insert=True)
        return match

    def unsaved_match(self, **fields: object) -> Match:
        return Match(**self.columns(), origin=self.origin, **fields)

    def columns(self) -> dict[str, object]:
        """As a match stores them, but for its origin."""
        cards = tuple(CustomCard(card.effect, one_line(card.text)) for card in self.rules.custom_cards)
        return {
            "options": msgspec.to_builtins(msgspec.structs.replace(self.rules, custom_cards=cards)),
            "pace": self.pace,
            "turn_seconds": self.turn_seconds,
            "bot_speed": self.bot_speed.value,
            "public": self.public and not (self.origin and self.origin.is_private),
            "reactions_only": self.reactions_only,
        }


def open_seat() -> Seat:
    return Seat()


def bot_seat(level: str) -> Seat:
    if level not in LEVELS:
        raise invalid(_("There is no such bot. Choose from: %(levels)s.") % {"levels": ", ".join(LEVELS)})
    return Seat(bot=level)


def invited_seat(host: User, name: str) -> Seat:
    player = User.objects.named(name)
    if player is None or not player.is_active:
        raise invalid(_("No player is called %(name)s.") % {"name": isolated(one_line(name)[:40])})
    # In the same words for a block as for a setting, so that neither gives the other away.
    if not who_may_invite.may_invite(host, player):
        raise invalid(_("You cannot invite %(name)s.") % {"name": isolated(player.name)})
    return Seat(player=player, invited=True)


def require_insider(origin: Origin | None, seat: Seat) -> None:
    if seat.player and origins.shuts_out(origin, seat.player):
        reason = _("This table is for the members of %(origin)s, and %(name)s is not one.")
        raise invalid(reason % {"origin": isolated(origin), "name": isolated(seat.player.name)})


def create_match(
    host: User, settings: TableSettings, opponents: list[Seat], *, starts_when_full: bool = False
) -> Match:
    """Seat ``host`` first. With only bots for opponents, the match starts at once."""
    if any(one_line(card.text) for card in settings.rules.custom_cards):
        who_may_write.require_may_write_on_cards(host)
    return create_with_seats(host, settings, [Seat(player=host), *opponents], starts_when_full)


@transaction.atomic
def start_together(settings: TableSettings, tables: list[list[Seat]], **fields: object) -> list[Match]:
    """Start a match for each list of seats, with no lobby and no host. ``fields`` are for every match."""
    matches = Match.objects.bulk_create(settings.unsaved_match(**fields) for _seats in tables)
    seated = list(zip(matches, tables, strict=True))
    for match, seats in seated:
        for number, seat in enumerate(seats):
            seat.match, seat.number, seat.awaited = match, number, not seat.bot
    Seat.objects.bulk_create(seat for seats in tables for seat in seats)
    writer.open_logs(seated)
    return matches


def _start_with_no_lobby(match: Match, seats: list[Seat]) -> Match:
    for number, seat in enumerate(seats):
        seat.match, seat.number = match, number
    Seat.objects.bulk_create(seats)
    writer.open_log(match, seats)
    return match


@transaction.atomic
def create_with_seats(
    host: User,
    settings: TableSettings,
    seats: list[Seat],
    starts_when_full: bool = False,
    *,
    waits: bool = False,
    code: str = "",
) -> Match:
    """``seats`` include the host's. One that ``waits`` stays in its lobby, even with only bots to play."""
    settings.check(len(seats))
    limits.require_room_for_a_match(host)
    for seat in seats:
        require_insider(settings.origin, seat)
    players = [seat.player_id for seat in seats if seat.player_id]
    if len(set(players)) < len(players):
        raise invalid(_("A player can have only one seat."))
    code = _unused_code(code)
    if not waits and all(seat.bot or seat.player == host for seat in seats):
        practice = settings._replace(turn_seconds=settings.turn_seconds or 0)
        return _start_with_no_lobby(practice.new_match(host=host, author=host, code=code), seats)
    host_starts = waits or (not starts_when_full and any(seat.is_open for seat in seats))
    match = settings.new_match(host=host, author=host, host_starts=host_starts, code=code)
    room = Room(match)
    room.seats = seats
    room.save()
    return match


def _unused_code(code: str) -> str:
    """That one, if it can be had."""
    while not code or Match.objects.filter(code=code).exists():
        code = new_code()
    return code
