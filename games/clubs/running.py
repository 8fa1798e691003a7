"""Founding a club, and what its admins can change."""

from datetime import timedelta
from typing import NamedTuple

import msgspec
from django.conf import settings
from django.db import transaction
from django.utils import timezone
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts import names
from accounts.models import User
from games.clubs import access, live, members, seasons, signals, standings, tables
from games.clubs.models import MAX_ABOUT, MAX_NAME, ORIGIN_KIND, Club, Season, SeasonLength
from games.engine.options import Rules
from games.matches import origins
from games.matches.changes import Change, tell
from games.matches.codes import new_code, new_key
from games.matches.lobby.creating import TableSettings
from games.matches.models import Origin
from games.matches.queries import who_may_write
from games.matches.refusals import RefusedError, TableRefusal, invalid
from groundwork.text import one_line

# One round, so that a lunch break holds a few.
FIRST_RULES = Rules(target=0)
_SAME_FORM = timedelta(minutes=5)
_SLUG_WORDS = 30
_SLUG_RANDOM = 6


class Profile(NamedTuple):
    name: str
    about: str = ""
    private: bool = False
    season_length: SeasonLength = SeasonLength.QUARTER

    @classmethod
    def of(cls, club: Club) -> "Profile":
        return cls(club.name, club.about, club.is_private, SeasonLength(club.season_length))


@transaction.atomic
def found(founder: User, profile: Profile) -> Club:
    if founder.is_guest:
        raise RefusedError(
            TableRefusal.NOT_ELIGIBLE, _("Starting a club takes an account. Guests can join one.")
        )
    members.require_room_for_a_club(founder)
    club = Club(
        slug=_new_slug(profile.name),
        season_length=profile.season_length,
        time_zone=founder.zone.key,
        options=msgspec.to_builtins(FIRST_RULES),
    )
    _write(club, founder, profile)
    club.origin = Origin.objects.create(
        kind=ORIGIN_KIND, key=club.slug, name=club.name, is_private=profile.private
    )
    club.save()
    club.memberships.create(player=founder, is_admin=True)
    seasons.schedule(Season(club=club))
    return club


@transaction.atomic
def found_once(founder: User, profile: Profile) -> Club:
    """For a form, which may be sent twice by a double press or the Back button."""
    User.objects.lock(founder)
    recent = access.clubs_of(founder).filter(created_at__gt=timezone.now() - _SAME_FORM)
    same = profile._replace(name=one_line(profile.name), about=one_line(profile.about))
    return next((club for club in recent if Profile.of(club) == same), None) or found(founder, profile)


@transaction.atomic
def change(club: Club, admin: User, profile: Profile) -> Club:
    # First, or a new length could put off an end that has already come.
    seasons.turn_over_if_due(club)
    club = access.lock(club)
    access.require_admin(club, admin)
    before = Profile.of(club)
    _write(club, admin, profile)
    club.season_length = profile.season_length
    _save(club)
    if profile.season_length != before.season_length:
        seasons.schedule(standings.current_season(club))
    if profile.private != before.private:
        _set_private(club, admin, private=profile.private)
    return club


@transaction.atomic
def set_house_rules(club: Club, admin: User, table: TableSettings, seats: int) -> Club:
    club = access.lock(club)
    access.require_admin(club, admin)
    table.check(seats)
    options = table.unsaved_match().options
    if any(card["text"] for card in options["custom_cards"]):
        who_may_write.require_may_write_on_cards(admin)
    club.options, club.seats, club.pace = options, seats, table.pace
    club.turn_seconds, club.reactions_only = table.turn_seconds, table.reactions_only
    _save(club)
    return club


def renew_invitation(club: Club, admin: User) -> None:
    access.require_admin(club, admin)
    club.key = new_key()
    Club.objects.filter(pk=club.pk).update(key=club.key)
    live.changed(club.origin_id)


@transaction.atomic
def censor(club: Club, name: str, reason: str) -> None:
    """For a moderator. All its words go, and so does its address, which is made from its first name."""
    club = access.lock(club)
    _name(club, name)
    club.slug, club.about = _new_slug(club.name), ""
    club.options = msgspec.to_builtins(club.rules.without_text())
    _save(club)
    admins = access.admins_of(club)
    tell(admins, Change.CLUB_RENAMED, origin=club.origin, reason=reason)
    tell(access.members_of(club).exclude(pk__in=admins), Change.CLUB_RENAMED, origin=club.origin)


def _set_private(club: Club, admin: User, *, private: bool) -> None:
    origins.set_private(club.origin, private)
    if private:
        # Every member of an open club could pass the link on.
        renew_invitation(club, admin)
        tables.shut_the_door(club)
        signals.hidden.send(club)
    else:
        others = access.members_of(club).exclude(pk=admin.pk)
        tell(others, Change.CLUB_OPENED, origin=club.origin)


def _write(club: Club, author: User, profile: Profile) -> None:
    before, about = (club.name, club.about), one_line(profile.about)
    if len(about) > MAX_ABOUT:
        raise invalid(
            ngettext(
                "Describe the club in %(most)d character at most.",
                "Describe the club in %(most)d characters at most.",
                MAX_ABOUT,
            )
            % {"most": MAX_ABOUT}
        )
    if about not in ("", club.about) and settings.REACTIONS_ONLY:
        raise invalid(_("This site allows no typed text, so leave the description empty."))
    _name(club, profile.name)
    club.about = about
    if (club.name, club.about) != before:
        who_may_write.require_unmuted(author)


def _name(club: Club, typed: str) -> None:
    club.name = one_line(typed)
    club.search_key = names.search_key_of(club.name)
    if not club.search_key or len(club.name) > MAX_NAME:
        raise invalid(
            ngettext(
                "Give the club a name of 1 to %(most)d character.",
                "Give the club a name of 1 to %(most)d characters.",
                MAX_NAME,
            )
            % {"most": MAX_NAME}
        )


def _save(club: Club) -> None:
    club.save()
    club.origin.key, club.origin.name = club.slug, club.name
    club.origin.save(update_fields=["key", "name"])
    live.changed(club.origin_id)


def _new_slug(name: str) -> str:
    """Always with a random end, or a taken one would give away that a private club has this name."""
    words = slugify(name)[:_SLUG_WORDS].strip("-_") or "club"
    while Club.objects.filter(slug=(slug := f"{words}-{new_code(_SLUG_RANDOM).lower()}")).exists():
        pass
    return slug
