"""Telling a club's open pages to look again."""

from django.utils.crypto import salted_hmac

from games.matches import signals
from games.matches.models import Match
from games.online import sending


def topic_of(origin_id: int) -> str:
    """Anyone may follow a topic, so it must be one that an outsider cannot guess."""
    return "club." + salted_hmac("club topic", str(origin_id)).hexdigest()


def changed(origin_id: int) -> None:
    sending.announce(topic_of(origin_id))


@signals.reseating.listen
def _on_reseating(reseating: signals.Reseating) -> None:
    _table_changed(reseating.match)


@signals.concluded.listen
def _on_conclusion(conclusion: signals.Conclusion) -> None:
    _table_changed(conclusion.match)


def _table_changed(match: Match) -> None:
    if match.origin:
        changed(match.origin.parent_id or match.origin.pk)
