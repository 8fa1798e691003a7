"""Finished matches, played through the real writer with no waiting."""

from datetime import timedelta
from random import Random
from uuid import uuid4

import msgspec
import time_machine
from django.utils import timezone

from games.bots import choose_move
from games.engine import commands as cmd
from games.engine.views import view_of
from games.matches import log
from games.matches.clock import timers
from games.matches.log import writer
from games.matches.log.exporting import export_of
from games.matches.models import Match
from games.matches.queries.access import Viewer
from tests.support.factories import fresh
from tests.support.programs import ROOT

EXPORTS = ROOT / "tests/records/exports"
EDITION_EXPORTS = ROOT / "tests/records/edition_exports"


def play_on(match, commands=10_000, seed=0):
    """People play carelessly, forgetting UNO and the clock, until the end or for so many commands."""
    rng = Random(seed)
    match.seats.update(awaited=False)
    match = fresh(match)
    with time_machine.travel(timezone.now(), tick=False) as traveller:
        for _ in range(commands):
            traveller.shift(timedelta(milliseconds=1))
            match.seq, match.due_at = Match.objects.values_list("seq", "due_at").get(pk=match.pk)
            state = log.latest(match).state
            if state.is_over:
                break
            views = [view_of(state, seat.number) for seat in match.seats.all() if seat.player]
            able = [view for view in views if view.legal]
            if able and (match.due_at is None or rng.random() < (0.4 if state.window else 0.95)):
                view = rng.choice(able)
                viewer = Viewer(match, None, view.seat, True, match.seats.all()[view.seat].since_seq)
                writer.submit(writer.Submission(viewer, _careless_move(view, rng), uuid4().hex))
            else:
                traveller.move_to(max(match.due_at, timezone.now()))
                timers.fire([match], timezone.now())
    return fresh(match)


def _careless_move(view, rng):
    if view.uno_window or view.penalty:
        return rng.choice(view.legal)
    move = choose_move("normal", view, rng)
    return msgspec.structs.replace(move, uno=rng.random() < 0.4) if isinstance(move, cmd.Play) else move


def exported(match):
    return msgspec.json.encode(export_of(fresh(match)))
