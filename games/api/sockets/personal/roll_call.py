"""All that personal sockets need of the database, done for many in one set of queries."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple

from accounts import languages
from accounts.models import User
from games.api import wire
from games.api.sockets import credentials, limits
from games.api.sockets.handshake import PersonalHandshake, language_of
from games.api.sockets.personal import messages, places, tickets
from games.api.sockets.personal.places import Place
from games.matches.queries.access import with_seats
from games.matches.refusals import TableRefusal
from games.online import attendance, waiting
from games.online.attendance import Socket
from games.online.messages import Message


class Question(NamedTuple):
    """What one socket asks. ``socket`` is what the last roll call made of it, so an arrival has none."""

    channel: str
    handshake: PersonalHandshake
    socket: Socket | None
    has_left: bool
    is_heartbeat: bool
    match_ids: set[str]
    invited_to: set[str]
    # The pool whose ticket it wants kept.
    pool: str

    @property
    def size(self) -> int:
        return 1


class Findings(NamedTuple):
    socket: Socket
    places: list[Place]
    invitations: dict[str, messages.Invitation]
    waiting: list[Message]
    ticket: messages.Ticket | None
    language: str


Answer = Findings | TableRefusal


def take(questions: Sequence[Question]) -> list[Answer]:
    staying = [question for question in questions if not question.has_left]
    owners = credentials.owners_of([question.handshake.credentials for question in staying])
    verdicts = _judge(staying, owners)
    spoken = {
        each.channel: language_of(each.handshake, owners.get(each.handshake.credentials)) for each in staying
    }
    let_in = [(each, found) for each in questions if isinstance(found := verdicts.get(each.channel), Socket)]
    followed: dict[int, set[str]] = defaultdict(set)
    for question, socket in let_in:
        if socket.player_id:
            followed[socket.player_id] |= question.match_ids
    seats = places.read(followed)
    attendance.drop([each.socket for each in questions if each.socket and each.has_left])
    attendance.renew([socket for question, socket in let_in if question.is_heartbeat or not question.socket])
    attendance.note({player_id: places.live_match_among(seats[player_id]) for player_id in followed})
    # An arrival first has to start listening, and then asks again.
    listening = [(question, socket.player_id) for question, socket in let_in if question.socket]
    people = [(question, player_id) for question, player_id in listening if player_id]
    invitations = _invitations_to(
        {
            place.match_id
            for question, player_id in people
            for place in seats[player_id]
            if place.is_invited and place.match_id not in question.invited_to
        },
        set(spoken.values()),
    )
    news = waiting.for_each({player_id for _question, player_id in people})
    kept = tickets.keep([(player_id, question.pool) for question, player_id in people if question.pool])

    def answer(question: Question) -> Answer:
        socket = verdicts.get(question.channel, TableRefusal.NOT_FOUND)
        if not isinstance(socket, Socket):
            return socket
        player_id, pool = socket.player_id or 0, question.pool
        # Another tab of theirs may have asked about the end of a match that this one never knew.
        own = [
            each for each in seats[player_id] if not each.turn.is_over or each.match_id in question.match_ids
        ]
        ticket = messages.Ticket(pool, kept.get((player_id, pool))) if pool else None
        language = spoken[question.channel]
        return Findings(socket, own, invitations[language], news.get(player_id, []), ticket, language)

    return [answer(question) for question in questions]


def _judge(
    questions: Sequence[Question], owners: dict[credentials.Credentials, User]
) -> dict[str, Socket | TableRefusal]:
    """Those that are left out have no right to a socket."""
    verdicts: dict[str, Socket | TableRefusal] = {}
    arrivals = []
    for channel, handshake, before, *_rest in questions:
        user = owners.get(handshake.credentials)
        socket = Socket(channel, user.pk if user else None, handshake.visitor(user))
        may_only_follow = handshake.topics and not handshake.credentials.token_digest
        if (user or may_only_follow) and before in (None, socket):
            verdicts[channel] = socket
            arrivals += [] if before else [socket]
    admitted = limits.admit_personal([socket.visitor for socket in arrivals])
    too_many = [socket.channel for socket, is_in in zip(arrivals, admitted, strict=True) if not is_in]
    return verdicts | dict.fromkeys(too_many, TableRefusal.TOO_MANY_SOCKETS)


def _invitations_to(
    match_ids: Collection[str], spoken: set[str]
) -> dict[str, dict[str, messages.Invitation]]:
    """By language, and then by match."""
    matches = with_seats().filter(pk__in=match_ids)
    return languages.in_each(
        spoken, lambda: {match.id: messages.Invitation(match.id, wire.table_of(match)) for match in matches}
    )
