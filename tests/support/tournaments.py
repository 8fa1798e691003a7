"""Making tournaments and playing their tables, with the test in the place of the workers."""

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from accounts.tokens import issue_token
from games.engine import commands as cmd
from games.engine import turns
from games.engine.decide import decide, decide_for_server
from games.matches.log import writer
from games.online.models import Attendance
from games.tournaments import access, creating, entering, hosting, standings, tasks
from games.tournaments.models import Table, Tournament
from tests.support.factories import GuestFactory, UserFactory, fresh, state_of, submit


def current(tournament):
    return access.with_details().get(pk=tournament.pk)


def made(host, people=(), **plan):
    """``people`` have joined, and have the site open."""
    tournament = creating.create(host, creating.Plan(**{"name": "Friday night"} | plan))
    for person in people:
        entering.join(tournament.pk, person)
        Attendance.objects.get_or_create(player=person, defaults={"due_at": timezone.now()})
    return current(tournament)


def started(people, **plan):
    """Hosted by someone who does not play."""
    tournament = made(UserFactory(), people, **plan)
    hosting.start(tournament.pk, tournament.host)
    return current(tournament)


def matches_of(tournament):
    """Of the round that it is in."""
    tournament = current(tournament)
    return [fresh(table.match) for table in tournament.tables.filter(round=tournament.round)]


def people_at(match):
    return [seat.player for seat in match.seats.all() if seat.player]


def seated(tournament):
    return {person for match in matches_of(tournament) for person in people_at(match)}


def finish(match, best_first=None):
    """By resignations, so that the places are in this order. By default, the oldest account wins."""
    order = best_first or sorted(people_at(match), key=lambda person: person.pk)
    for person in reversed(order):
        if not state_of(match).is_over:
            submit(match, person, cmd.Resign())


def stay_away(match, *absent):
    """Their time runs out once, whatever the deal. Until then the others draw and pass."""
    seats = {match.seat_of(person).number for person in absent}

    def step(head):
        state = head.state
        if not state.round:
            return decide_for_server(state, cmd.Deal())
        if state.turn in seats - set(state.stand_ins):
            return decide_for_server(state, cmd.TimeOut())
        return decide(state, state.turn, turns.mildest(state, state.turn), own=False)

    while not (state := state_of(match)).is_over and not seats <= set(state.stand_ins):
        writer.write(fresh(match), step)


def play_round(tournament):
    for match in matches_of(tournament):
        finish(match)
    tasks.sweep()


def table_of_results(tournament):
    """Each name with its place and points."""
    return {entrant.name: (entrant.place, entrant.points) for entrant in standings.field_of(tournament)}


# These are called beside a live server, by its `backstage`.


@transaction.atomic
def enter_guests(tournament_id, count):
    """Returns their tokens."""
    guests = [GuestFactory(nickname=f"Guest {number}") for number in range(1, count + 1)]
    for guest in guests:
        entering.join(tournament_id, guest)
    return [issue_token(guest) for guest in guests]


def miss_table(tournament_id, nickname):
    absent = User.objects.get(entries__tournament=tournament_id, nickname=nickname)
    [match] = [match for match in matches_of(Tournament(pk=tournament_id)) if match.seat_of(absent)]
    stay_away(match, absent)


def finish_round(tournament_id):
    for match in matches_of(Tournament(pk=tournament_id)):
        finish(match)


def undealt_tables(tournament_id):
    tables = Table.objects.filter(tournament=tournament_id, is_scored=False)
    return tables.exclude(match__events__type="round_dealt").count()
