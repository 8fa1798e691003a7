"""Turning a club's finished matches into scores. They follow from the logs, so this can be done again."""

from django.db import transaction

from games.clubs import seasons, tables
from games.clubs.models import ORIGIN_KIND, Club, Score
from games.engine.state import State
from games.matches import log, signals
from games.matches.models import Match, Seat, Status
from games.matches.queries import results


@signals.concluded.listen
def _score_a_clubs_match(conclusion: signals.Conclusion) -> None:
    match, state = conclusion
    if match.origin is None or (match.origin.kind != ORIGIN_KIND and match.origin.parent_id is None):
        return
    if club := Club.objects.filter(origin=match.origin.parent_id or match.origin.pk).first():
        _score(club, match, state)
        if state.annulled:
            seasons.settle(club.seasons.filter(ends_at__gte=match.created_at))


def rebuild(club: Club) -> int:
    """Work out all its seasons again, and return from how many matches."""
    matches = list(tables.matches_of(club).filter(status=Status.FINISHED))
    for match in matches:
        # Before the transaction, since a long log takes a while and on SQLite every move would wait.
        head = log.head_at(match.id)
        with transaction.atomic():
            # Otherwise it has just been annulled, and scored for that.
            if Match.objects.select_for_update().filter(pk=match.pk, seq=head.seq).first():
                _score(club, match, head.state)
    seasons.settle(club.seasons.all())
    return len(matches)


def _score(club: Club, match: Match, state: State) -> None:
    """House bots are left out, so that nobody climbs by beating them."""
    Score.objects.filter(match=match).delete()
    people = dict(Seat.objects.filter(match=match).exclude(player=None).values_list("number", "player"))
    if (points := results.points_in(state, ignored=state.bots)) is None:
        return
    at = match.events.get(type="match_ended").at
    Score.objects.bulk_create(
        Score(origin_id=club.origin_id, match=match, player_id=player, at=at, points=float(points[seat]))
        for seat, player in people.items()
        if any(results.are_opponents(seat, other, teams=state.rules.teams) for other in people)
    )
