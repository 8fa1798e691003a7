"""What a host has changed at a waiting table since it was made, in words."""

from collections.abc import Iterator

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.matches.descriptions import option_texts
from games.matches.models import Match


def since_made(match: Match) -> list[str]:
    """Each is a sentence."""
    if match.first_settings is None:
        return []
    columns = dict(match.first_settings)
    seats_before, seats = columns.pop("seats"), len(match.seats.all())
    first = Match(**columns)
    size = ngettext("There is now %(count)d seat.", "There are now %(count)d seats.", seats) % {
        "count": seats
    }
    return [*_in_the_rules(first, match), *_at_the_table(first, match), *[size] * (seats != seats_before)]


def _in_the_rules(first: Match, match: Match) -> Iterator[str]:
    if match.rules.edition != first.rules.edition:
        yield _("The game is now %(edition)s.") % {"edition": _(match.rules.box.name)}
    (first_length, *before), (length, *after) = _titles(first), _titles(match)
    if length != first_length:
        yield _("The length is now: %(length)s.") % {"length": length}
    yield from (_("“%(rule)s” now applies.") % {"rule": title} for title in after if title not in before)
    yield from (
        _("“%(rule)s” no longer applies.") % {"rule": title} for title in before if title not in after
    )


def _titles(match: Match) -> list[str]:
    """Of its length, and then of each rule that is not its edition's own."""
    titles = [line.title for line in option_texts.describe(match.rules)]
    return [title for title in titles if title != _(match.rules.box.name)]


def _at_the_table(first: Match, match: Match) -> Iterator[str]:
    if match.turn_seconds != first.turn_seconds:
        yield (
            _("There is now no turn clock.") if match.turn_seconds == 0 else _("The turn clock has changed.")
        )
    if match.bot_speed != first.bot_speed:
        yield _("The bots' speed has changed.")
    if match.public != first.public:
        yield _("Anyone can now join or watch.") if match.public else _("The table is now private.")
    if match.reactions_only != first.reactions_only:
        yield _("There is now no typed chat.") if match.reactions_only else _("There is now typed chat.")
