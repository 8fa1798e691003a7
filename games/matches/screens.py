"""A big screen gets in by keys of its own, so it is nobody, whoever is logged in at its browser."""

from datetime import timedelta

from django.core import signing

from games.matches.lobby import evenings
from games.matches.models import Match
from games.matches.queries.access import Viewer, with_seats
from games.matches.refusals import RefusedError, TableRefusal

# A screen shows each table's code, so an address that is left in a TV's history must not work for ever.
KEY_LASTS = timedelta(hours=24)


def key_to(match: Match) -> str:
    """It follows the group from ``match`` on. Only for someone who holds the invitation."""
    return _signer("key").sign(match.id)


def viewer_by_key(key: str) -> Viewer:
    return viewer_at(evenings.latest_of(_match_in("key", key)))


def pass_to(match: Match) -> str:
    """For one match alone. It is no key, or a screen could renew itself for ever."""
    return _signer("pass").sign(match.id)


def require_pass(shown: str, match_id: str) -> None:
    if _unsigned("pass", shown) != match_id:
        raise RefusedError(TableRefusal.NOT_FOUND)


def match_for_pass(shown: str) -> Match:
    return _match_in("pass", shown)


def viewer_at(match: Match) -> Viewer:
    return Viewer(match, user=None, seat=None, is_member=False)


def _match_in(purpose: str, signed: str) -> Match:
    if (match := with_seats().filter(pk=_unsigned(purpose, signed)).first()) is None:
        raise RefusedError(TableRefusal.NOT_FOUND)
    return match


def _unsigned(purpose: str, signed: str) -> str:
    try:
        return _signer(purpose).unsign(signed, max_age=KEY_LASTS)
    except signing.BadSignature:
        raise RefusedError(TableRefusal.NOT_FOUND) from None


def _signer(purpose: str) -> signing.TimestampSigner:
    return signing.TimestampSigner(salt=f"screen {purpose}", sep=".")
