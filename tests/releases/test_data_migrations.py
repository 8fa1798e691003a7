"""Rows that the recorded release happens not to hold, put as that release would have stored them."""

from importlib import import_module

from django.apps import apps
from django.db import connection

from games.matches import moderating
from games.matches.models import Match
from games.notifications import wording
from games.notifications.models import Channel, Kind, Notice, Preferences
from tests.support.factories import dealt_match, fresh

HANDS = ["R1 R2", "G3 G4"]
KINDS_OF_0_1_0 = ["turn", "time_low", "invitation", "started", "ended", "stand_in", "moderated"]


def run(migration):
    for operation in import_module(migration).Migration.operations:
        operation.code(apps, connection.schema_editor())


def test_earlier_notices_keep_their_words_and_an_unsubscribed_player_stays_so(ana, ben):
    match = dealt_match([ana, ben], HANDS)
    moderating.extend_clock(match, 60)
    moderating.abort(match)
    Notice.objects.all().delete()
    for kind, seq in [
        ("moderated", 0),
        ("moderated", match.seq + 1),
        ("moderated", match.seq + 2),
        ("stand_in", 3),
    ]:
        Notice.objects.create(player=ben, match=match, kind=kind, seq=seq)
    Preferences.objects.create(player=ben, muted=[f"{kind}.email" for kind in KINDS_OF_0_1_0] + ["turn.push"])

    run("games.notifications.migrations.0003_name_the_changes")
    assert [" ".join(wording.headline(notice).split()[:4]) for notice in Notice.objects.order_by("pk")] == [
        "A moderator closed your",
        "A moderator put more",
        "A moderator stopped your",
        "A bot is playing",
    ]
    preferences = Preferences.of(ben)
    assert not any(preferences.wants(kind, Channel.EMAIL) for kind in Kind)
    assert preferences.wants(Kind.QUEUE, Channel.PUSH)


def test_a_match_aborted_earlier_gets_its_reason_from_the_log(ana, ben):
    moderating.abort(match := dealt_match([ana, ben], HANDS))
    Match.objects.update(abort_reason="")
    run("games.matches.migrations.0004_reasons_for_earlier_aborts")
    assert fresh(match).status_in_words == "Stopped by a moderator"
