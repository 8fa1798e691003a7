# Migrations know these two by this module's name.
from games.matches.codes import new_id, new_key
from games.matches.models.clock import AUTO_MOVES, Habits, Uptime, Vacation
from games.matches.models.log import Event, Snapshot
from games.matches.models.match import PACES, UNFINISHED, Branch, Exercise, Match, Origin, ReplayLink, Status
from games.matches.models.people import Admission, Connection, FormerHolder, Seat, SeatRequest

__all__ = [
    "AUTO_MOVES",
    "PACES",
    "UNFINISHED",
    "Admission",
    "Branch",
    "Connection",
    "Event",
    "Exercise",
    "FormerHolder",
    "Habits",
    "Match",
    "Origin",
    "ReplayLink",
    "Seat",
    "SeatRequest",
    "Snapshot",
    "Status",
    "Uptime",
    "Vacation",
    "new_id",
    "new_key",
]
