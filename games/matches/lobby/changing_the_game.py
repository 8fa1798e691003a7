"""A host's change to the edition, the rules or the size of a table that is still waiting."""

from django.utils.translation import gettext as _

from accounts.models import User
from games.matches.changes import Change
from games.matches.lobby.creating import TableSettings, open_seat
from games.matches.lobby.room import Room, changing
from games.matches.queries import who_may_write
from games.matches.refusals import invalid


def change(match_id: str, host: User, wanted: TableSettings, seats: int | None = None) -> None:
    """The pace stays, as does what the table belongs to."""
    with changing(match_id, host=host) as room:
        match, seated = room.match, len(room.seats)
        before = TableSettings.of(match)
        wanted = wanted._replace(pace=before.pace, origin=before.origin)
        _resize(room, seats or seated)
        wanted.check(len(room.seats))
        if _words_on_cards(wanted) - _words_on_cards(before):
            who_may_write.require_may_write_on_cards(host)
            match.author = host
        if wanted.columns() == before.columns() and len(room.seats) == seated:
            return
        as_made = before._replace(rules=before.rules.without_text()).columns()
        match.first_settings = match.first_settings or as_made | {"seats": seated}
        for column, value in wanted.columns().items():
            setattr(match, column, value)
        # The table is no longer the one that was agreed on, so nobody's joining starts it.
        match.host_starts = True
        room.tell(
            [person for person in room.people + room.invited if person != host], Change.SETTINGS_CHANGED
        )


def _words_on_cards(settings: TableSettings) -> set[str]:
    return {card.text.strip() for card in settings.rules.custom_cards} - {""}


def _resize(room: Room, size: int) -> None:
    """Open seats go first, then bots, from the last. Nobody loses a seat by it."""
    spare = sorted((seat for seat in room.seats if seat.player is None), key=lambda seat: seat.is_open)
    while len(room.seats) > size:
        if not spare:
            raise invalid(_("More people than that have a seat or an invitation. Remove someone first."))
        room.seats.remove(spare.pop())
    room.seats += [open_seat() for _more in range(size - len(room.seats))]
