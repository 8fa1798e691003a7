"""What clubs tell the apps above them. Each is sent inside the transaction."""

from typing import NamedTuple

from accounts.models import User
from games.clubs.models import Club
from groundwork.signals import Signal


class Departure(NamedTuple):
    club: Club
    player: User


# Someone left, or was removed.
departed = Signal[Departure]()
# It has become private.
hidden = Signal[Club]()
# It is about to be deleted. Its origin stays.
closing = Signal[Club]()
