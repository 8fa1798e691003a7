"""The words of a preview. A page puts one in its context as ``preview``, and `shell.html` writes the tags."""

from typing import NamedTuple

from django.urls import reverse
from django.utils.text import get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.api import wire
from games.matches import log
from games.matches.models import Match, Status
from groundwork.bidi import isolated


class Preview(NamedTuple):
    """``picture`` is the path of a PNG, by default the site's own. Say only what the link itself grants."""

    title: str
    description: str
    picture: str = ""


def places_in(match: Match) -> list[int]:
    """Each seat's place, or nothing if the match has no result."""
    if match.status != Status.FINISHED or (state := log.latest(match).state).annulled:
        return []
    # Two partners are ahead of the losing team, but it came second.
    return [min(place, 2) if state.rules.teams else place for place in state.places]


def headline(table: wire.Table, places: list[int]) -> str:
    winners = [seat for seat, place in zip(table.seats, places, strict=False) if place == 1]
    if not winners:
        return _("A match at Wildcall")
    return ngettext("%(names)s won the match", "%(names)s won the match", len(winners)) % {
        "names": _listed(winners)
    }


def of_match(match: Match, picture: str | None = None) -> Preview | None:
    """A crawler reaches a private match only by a link that grants it, and so by a ``picture`` that does."""
    if not (match.public or picture):
        return None
    picture = picture or reverse("match_picture", args=[match.id])
    table = wire.table_of(match)
    seated = [seat for seat in table.seats if seat.kind != "open" and not seat.invited]
    values = {"edition": _(table.rules.box.name), "names": _listed(seated)}
    description = _("%(edition)s, with %(names)s.") % values
    if match.status == Status.WAITING and match.host:
        return Preview(
            _("%(name)s invites you to play") % {"name": isolated(match.host.name)}, description, picture
        )
    return Preview(headline(table, places_in(match)), description, picture)


def _listed(seats: list[wire.Seat]) -> str:
    # Translators: Before the last name of a list.
    return str(get_text_list([isolated(seat.name) for seat in seats], _("and")))
