"""Applying each finished match to the statistics and the ratings, exactly once."""

from collections.abc import Callable
from functools import reduce

import msgspec
from django.db import transaction

from accounts.guests import Claim, guest_claimed
from accounts.models import User
from games.engine.state import State
from games.matches import log
from games.matches.queries.holders import parts_of
from games.online import sending
from games.ranking import careers, ladders, statistics
from games.ranking.counting import Counts, count
from games.ranking.models import Company, Ledger, Performance, Result
from games.ranking.statistics import EditionTotals


def apply(match_id: str) -> None:
    """One transaction, so a run that dies leaves nothing behind, and a second finds nothing to do."""
    if not (waiting := Result.objects.filter(match=match_id, order=None)).exists():
        return
    # Before the lock, since a long log takes a while and on SQLite every move would wait.
    counted = count(entry.event for entry in log.read(match_id))
    with transaction.atomic():
        ledger = Ledger.lock()
        if (result := waiting.first()) is None:
            return
        result.order = ledger.results = ledger.results + 1
        edition = counted[0].rules.edition
        before = msgspec.convert(ledger.totals.get(edition, {}), EditionTotals)
        after = EditionTotals(
            before.matches + 1, reduce(Counts.plus, _store(result, *counted), before.counts)
        )
        ledger.totals[edition] = msgspec.to_builtins(after)
        ledger.save()
        careers.extend(result.performances.all())
        ladders.rate(Result.objects.filter(pk=result.pk))
        if counted[0].ranked:
            sending.announce(f"ratings.{match_id}")
        sending.refresh(result.performances.values_list("player", flat=True))


def rebuild(on_progress: Callable[[int, int], None]) -> int:
    """Work everything out again from the logs, and return how many there were.

    ``on_progress`` is told how much is done, and of how much.
    """
    match_ids = list(Result.objects.exclude(order=None).order_by("order").values_list("match", flat=True))
    for done, match_id in enumerate(match_ids):
        on_progress(done, len(match_ids) + 1)
        counted = count(entry.event for entry in log.read(match_id))
        with transaction.atomic():
            Ledger.lock()
            _store(Result.objects.get(match=match_id), *counted)
    with transaction.atomic():
        ledger = Ledger.lock()
        editions = Performance.objects.values_list("edition", flat=True).distinct()
        ledger.totals = msgspec.to_builtins({edition: statistics.totals_of(edition) for edition in editions})
        ledger.save()
        careers.recount(User.objects.all())
        ladders.rate_again(since=0)
    on_progress(len(match_ids) + 1, len(match_ids) + 1)
    return len(match_ids)


def _store(result: Result, state: State, counts: list[Counts]) -> list[Counts]:
    """Save a result's places and its people's performances. Return their counts."""
    assert result.order is not None
    result.places = state.places
    result.save()
    people: dict[int, Counts] = {}
    places = {}
    for part, counted in zip(parts_of(result.match_id), counts, strict=True):
        if part.player_id:
            people[part.player_id] = people.get(part.player_id, Counts()).plus(counted)
            places[part.player_id] = None if part.until else state.places[part.seat]
    company = Company.BOTS if len(people) == 1 else Company.RANKED if state.ranked else Company.CASUAL
    result.performances.all().delete()
    Performance.objects.bulk_create(
        Performance(
            result=result,
            player_id=player_id,
            order=result.order,
            company=company,
            edition=state.rules.edition,
            place=places[player_id],
            **msgspec.structs.asdict(counted),
        )
        for player_id, counted in people.items()
    )
    return list(people.values())


@guest_claimed.listen
def _hand_over(claim: Claim) -> None:
    guest, account = claim
    Ledger.lock()
    # As with seats: where both played, the guest's stays the guest's.
    guest.performances.exclude(result__performances__player=account).update(player=account)
    careers.recount(User.objects.filter(pk__in=[guest.pk, account.pk]))
