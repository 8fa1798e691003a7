"""What clients send."""

from typing import Annotated, TypeVar

import msgspec
from django.utils.translation import gettext as _
from msgspec import Meta, Struct

from accounts.models import User
from games.api import codec
from games.chat.models import MAX_LENGTH, Reaction
from games.engine.automatic import AutoMoves
from games.engine.commands import parse_command
from games.engine.options import DEFAULT_EDITION, MAX_SEATS, EditionSlug, Pace, Rules, edition_named
from games.friends.models import Circle
from games.matches.clock.daily import YEARLY_VACATION
from games.matches.clock.speeds import BotSpeed
from games.matches.lobby import creating
from games.matches.log.writer import Submission
from games.matches.models import Seat
from games.matches.queries.access import Viewer
from games.matches.refusals import RefusedError, invalid
from games.ranking.models import Company

T = TypeVar("T")
Seq = Annotated[int, Meta(ge=0, le=2**31 - 1)]


class Opponent(Struct, forbid_unknown_fields=True):
    """Exactly one of a bot's level, a player's name, or ``"open": true``."""

    bot: str | None = None
    player: str | None = None
    open: bool = False

    def seat(self, host: User) -> Seat:
        match self:
            case Opponent(bot=str(level), player=None, open=False):
                return creating.bot_seat(level)
            case Opponent(bot=None, player=str(name), open=False):
                return creating.invited_seat(host, name)
            case Opponent(bot=None, player=None, open=True):
                return creating.open_seat()
        raise invalid(_("An opponent is exactly one of `bot`, `player` and `open`."))

    def name(self) -> str:
        if self.player is None or self.bot is not None or self.open:
            raise invalid(_("In a rated challenge, every opponent is a `player`."))
        return self.player


class NewMatch(Struct, forbid_unknown_fields=True):
    opponents: Annotated[list[Opponent], Meta(min_length=1, max_length=MAX_SEATS - 1)]
    rules: Rules = Rules()
    pace: Pace = Pace.LIVE
    turn_seconds: Annotated[int, Meta(ge=0)] | None = None
    public: bool = False
    reactions_only: bool = False
    bot_speed: BotSpeed = BotSpeed.RELAXED
    pool: str | None = None

    def settings(self) -> creating.TableSettings:
        return creating.TableSettings(
            self.rules,
            self.pace,
            self.turn_seconds,
            self.public,
            self.reactions_only,
            bot_speed=self.bot_speed,
        )


class NewInvitation(Struct, forbid_unknown_fields=True):
    player: str


class RematchWish(Struct):
    to_change: bool = False


class Envelope(Struct):
    """What a command carries when it is sent to a match."""

    id: Annotated[str, Meta(max_length=64)]
    seen: Seq | None = None


class NewMessage(Struct, forbid_unknown_fields=True):
    """Either text or a reaction."""

    text: Annotated[str, Meta(max_length=MAX_LENGTH)] = ""
    reaction: Reaction | None = None


class NewReport(Struct, forbid_unknown_fields=True):
    username: str
    reason: Annotated[str, Meta(max_length=MAX_LENGTH)] = ""


class Attention(Struct):
    looking: bool


class NewSettings(Struct, forbid_unknown_fields=True):
    """What is left out stays as it is."""

    auto_moves: AutoMoves | None = None
    time_zone: str | None = None
    language: str | None = None
    face: str | None = None
    invited_by: Circle | None = None
    seen_online_by: Circle | None = None


class NewVacation(Struct, forbid_unknown_fields=True):
    days: Annotated[int, Meta(ge=1, le=YEARLY_VACATION.days)]


class NewStandIn(Struct, forbid_unknown_fields=True):
    seat: Annotated[int, Meta(ge=0, lt=MAX_SEATS)]


class After(Struct):
    after: Seq = 0


class Notifications(Struct):
    all: bool = False


class Ladder(Struct):
    against_bots: bool = False


class LadderPage(Ladder):
    after: Seq = 0


class OfEdition(Struct):
    edition: EditionSlug = DEFAULT_EDITION

    def __post_init__(self) -> None:
        edition_named(self.edition)


class StatsFilter(OfEdition):
    company: Company | None = None


class PointOfView(Struct):
    seat: Annotated[int, Meta(ge=0, lt=MAX_SEATS)] | None = None


class PlayOn(Struct, forbid_unknown_fields=True):
    seq: Seq
    seat: Annotated[int, Meta(ge=0, lt=MAX_SEATS)]


class Moment(PointOfView):
    seq: Seq | None = None


def read(data: object, shape: type[T], *, strict: bool = True) -> T:
    """Check ``data`` against ``shape``. Not strict, numbers may come as text, as in a query string."""
    try:
        return msgspec.convert(data, shape, strict=strict)
    except msgspec.ValidationError as problem:
        raise invalid(str(problem)) from problem


def read_new_match(data: object) -> NewMatch:
    """Over days, a match is one round unless it says otherwise."""
    if isinstance(data, dict) and data.get("pool") and (others := data.keys() - {"pool", "opponents"}):
        raise invalid(
            _("A rated challenge is played by its pool's rules, so leave out `%(field)s`.")
            % {"field": min(others)}
        )
    if isinstance(data, dict) and data.get("pace") == Pace.DAILY and isinstance(data.get("rules", {}), dict):
        data = data | {"rules": {"target": 0} | data.get("rules", {})}
    return read(data, NewMatch)


def id_in(raw: str | bytes) -> str | None:
    """A message's id, if it has one, whatever else is wrong with it."""
    try:
        data = codec.decode(raw)
    except RefusedError:
        return None
    return data["id"] if isinstance(data, dict) and isinstance(data.get("id"), str) else None


def read_command(viewer: Viewer, data: object) -> Submission:
    envelope = read(data, Envelope)
    try:
        return Submission(viewer, parse_command(data), envelope.id, envelope.seen)
    except msgspec.ValidationError as problem:
        raise invalid(str(problem)) from problem
