"""What a tournament sends over a person's socket."""

from collections.abc import Collection, Iterator

from django.db import transaction
from django.db.models import OuterRef, Q, QuerySet, Subquery

from games.matches.models import UNFINISHED, Status
from games.online import sending, waiting
from games.online.messages import Message
from games.tournaments.models import STAYING, Entrant, Presence, Sitting, Tournament


class TournamentNews(Message, frozen=True, tag="tournament"):
    """Where an entrant stands. ``my_match`` is their match in this round."""

    id: str
    status: Status
    round: int
    my_match: str | None
    presence: Presence

    @property
    def subject(self) -> str:
        return self.id


def topic_of(tournament: Tournament) -> str:
    return f"tournament.{tournament.pk}"


def announce(tournament: Tournament) -> None:
    """To the pages that show it. One message, however many they are."""
    sending.announce(topic_of(tournament))


def update(tournament: Tournament, only: Collection[Entrant] | None = None) -> None:
    """To ``only``, or else to all who have not left: each their own news, as it stands after the commit."""
    whom = Q(presence__in=STAYING) if only is None else Q(pk__in=[entrant.pk for entrant in only])
    transaction.on_commit(lambda: _send(tournament.entrants.filter(whom)), robust=True)


def _send(entrants: QuerySet[Entrant]) -> None:
    for player_id, news in _news_for(entrants):
        sending.send([player_id], news)


@waiting.source
def _entered(player_ids: Collection[int]) -> Iterator[tuple[int, TournamentNews]]:
    staying = Entrant.objects.filter(player__in=player_ids, presence__in=STAYING)
    return _news_for(staying.filter(tournament__status__in=UNFINISHED))


def _news_for(entrants: QuerySet[Entrant]) -> Iterator[tuple[int, TournamentNews]]:
    now = Sitting.objects.filter(entrant=OuterRef("pk"), table__round=OuterRef("tournament__round"))
    rows = entrants.exclude(player=None).annotate(match=Subquery(now.values("table__match")[:1]))
    for player_id, tournament_id, status, number, match_id, presence in rows.values_list(
        "player", "tournament", "tournament__status", "tournament__round", "match", "presence"
    ):
        yield player_id, TournamentNews(tournament_id, Status(status), number, match_id, Presence(presence))
