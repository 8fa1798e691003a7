"""An evening is a match and its run of rematches. Its tally is worked out from them whenever it is shown."""

from collections import Counter
from datetime import timedelta

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone
from msgspec import Struct

from games.matches.models import Event, Match, Status
from games.matches.queries.access import Viewer, with_seats
from games.matches.queries.seat_names import face_of, seat_names

# After so long, a live rematch starts a new evening.
LONGEST_BREAK = timedelta(hours=12)


class TallyLine(Struct):
    """``seat`` is theirs at the match that was asked about, if they have one."""

    name: str
    face: str | None
    seat: int | None
    wins: int
    played: int


class Tally(Struct):
    """``matches`` is how many have counted. The most wins come first."""

    matches: int = 0
    lines: list[TallyLine] = []


def after(previous: Match) -> str:
    """For its rematch. Blank if that begins an evening of its own."""
    has_moved_on = previous.rematch is not None and previous.rematch.seq > 0
    return "" if has_moved_on or _is_long_over(previous) else previous.evening or previous.id


def resting_at(code: str) -> Match | None:
    """The match that has lately ended with that code, and whose rematch would have it again."""
    lately = with_seats().filter(updated_at__gte=timezone.now() - LONGEST_BREAK, ranked=False)
    return lately.filter(last_code=code).exclude(last_code="").order_by("-created_at").first()


def gone_on_to(match: Match) -> Match | None:
    """Where its group is, if they have played its rematch already and the evening is not over."""
    if match.rematch is None or not match.rematch.has_ended:
        return None
    latest = latest_of(match)
    return None if latest == match or _is_long_over(latest) else latest


def latest_of(match: Match) -> Match:
    """Where its group is now. A lobby that closed sends them back to the match before."""
    matches = _evening_of(match).exclude(status=Status.ABORTED, seq=0)
    return matches.order_by("-created_at").first() or match


def tally_for(viewer: Viewer) -> Tally:
    """Earlier matches may have been private, so a passer-by is told nothing of them."""
    return tally_of(viewer.match) if viewer.is_member else Tally()


def tally_of(match: Match) -> Tally:
    """Up to and including ``match``. A win goes to whoever held the seat at the end."""
    if not match.evening:
        return Tally()
    annulment = Event.objects.filter(match=OuterRef("pk"), seq=OuterRef("seq"), type="result_annulled")
    finished = _evening_of(match).filter(~Exists(annulment), status=Status.FINISHED)
    counted = list(finished.filter(created_at__lte=match.created_at))
    wins, played, shown = Counter[int | str](), Counter[int | str](), {}
    for each in [*counted, match]:
        for seat, name in zip(each.seats.all(), seat_names(each), strict=True):
            # A house bot is known by its name.
            shown[seat.player_id or name] = name, face_of(seat, name), seat.number if each is match else None
            if each is not match:
                played[seat.player_id or name] += 1
                wins[seat.player_id or name] += seat.place == 1
    lines = [TallyLine(*shown[who], wins[who], count) for who, count in played.items()]
    return Tally(len(counted), sorted(lines, key=lambda line: (-line.wins, line.played, line.name)))


def _is_long_over(match: Match) -> bool:
    return not match.is_daily and timezone.now() - match.updated_at > LONGEST_BREAK


def _evening_of(match: Match) -> QuerySet[Match]:
    first = match.evening or match.id
    # Repeating the index's condition lets the database use it.
    rematches = Match.objects.filter(evening=first).exclude(evening="").values_list("pk", flat=True)
    return with_seats().filter(pk__in=[first, *rematches])
