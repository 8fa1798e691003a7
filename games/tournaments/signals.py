"""What tournaments tell the apps above them."""

from games.tournaments.models import Tournament
from groundwork.signals import Signal

# It has finished or was called off. Sent inside the transaction.
ended = Signal[Tournament]()
