"""A site on which one person has something of everything, for a tour of its pages.

All that people wrote is in Greek, so that a test can tell it from the site's own words in any language.
"""

from datetime import timedelta
from zoneinfo import ZoneInfo

from allauth.account.models import EmailAddress
from django.db import transaction
from django.utils import timezone

from accounts import login_links
from accounts.models import User
from games.clubs import members, tables
from games.friends import actions
from games.game_nights import arranging
from games.matches import screens
from games.matches.lobby import creating
from games.matches.models import Seat
from games.ranking import challenges, queue
from games.ranking.models import Pool
from games.tournaments import hosting
from games.tournaments.creating import Plan
from tests.support import clubs, ranked, tournaments
from tests.support.factories import UserFactory, daily_match, dealt_match, table_settings, waiting_match

_NAMES = ["Αλέξανδρος", "Ελένη", "Δημήτρης", "Ζωή", "Θεόδωρος"]


@transaction.atomic
def fill_site(player_id):
    """Returns the addresses at which to begin: those that no link leads to, or that are in another state."""
    me = User.objects.get(pk=player_id)
    others = [UserFactory(username=name) for name in _NAMES]
    EmailAddress.objects.create(user=me, email="εγώ@δοκιμή.ελ", verified=True, primary=True)
    _make_friends(me, others)
    stranger = others[-1]
    return [
        *_tables(me, others),
        *_ranked(me, others),
        *_club(me, others),
        *_tournaments(me, others),
        f"/players/{others[0].username}/",
        f"/friends/?search={stranger.username}",
        f"/login-link/{stranger.pk}/{login_links.token_for(stranger)}/",
    ]


def _make_friends(me, others):
    friend, asking, asked, _, blocked = others
    for one, other in [(me, friend), (friend, me), (asking, me), (me, asked)]:
        actions.add(one, other)
    actions.block(me, blocked)


def _tables(me, others):
    daily = daily_match([me, others[0]], ["R1 R2", "G1 G2"])
    playing = dealt_match([others[1], others[2], None], ["R1 R2", "G1", "B1"], turn_seconds=0, public=True)
    mine = waiting_match(me, 3, {"jump_in": True, "seven_zero": True})
    seats = [Seat(player=me, invited=True), creating.bot_seat("normal"), creating.open_seat()]
    invited = creating.create_match(others[3], table_settings(public=True), seats)
    return [
        *(f"/m/{match.id}/" for match in (mine, invited, daily)),
        f"/join/{playing.code}/",
        *(f"/screen/{screens.key_to(match)}/" for match in (mine, playing)),
    ]


def _ranked(me, others):
    duel, daily = (Pool.objects.get(slug=slug) for slug in ("duel", "daily"))
    won = ranked.beat(duel, me, others[0])
    queue.join(daily, me)
    challenge = challenges.challenge(me, duel, [others[0].username])
    return [f"/m/{won.id}/", f"/m/{challenge.id}/"]


def _club(me, others):
    club = clubs.club_of(me, *others[:4], name="Παρέα της Κυριακής", about="Παίζουμε κάθε βράδυ!")
    clubs.played_at(club, me, *others[:2])
    tables.open_table(club, others[1])
    members.remove(club, me, others[3])
    theirs = clubs.club_of(others[0], me, name="Λέσχη")
    members.remove(theirs, others[0], me)
    return [f"/clubs/{club.slug}/", f"/clubs/{theirs.slug}/"]


def _tournaments(me, others):
    soon = Plan("Βραδιά παιχνιδιού", starts_at=timezone.now() + timedelta(days=2), public=True)
    weekly = arranging.create(me, soon, ZoneInfo("UTC"))
    held = []
    for rounds in (1, 2):
        plan = {"name": "Κύπελλο", "rounds": rounds, "break_seconds": 900, "public": True}
        held.append(tournaments.made(me, [me, *others[:3]], **plan))
        hosting.start(held[-1].pk, me)
        tournaments.play_round(held[-1])
    return [*(f"/t/{each.pk}/" for each in (weekly, *held)), f"/t/screen/{held[-1].screen_key}/"]
