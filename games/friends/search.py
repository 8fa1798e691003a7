"""Finding players by part of a name."""

from django.db.models import Case, When
from django.db.models.functions import Length
from django.utils.translation import ngettext

from accounts import names
from accounts.models import Block, User
from games.matches.refusals import invalid
from groundwork.text import one_line

MOST_FOUND = 20
MOST_TYPED = 100


def players_called(typed: str, visitor: User | None) -> list[User]:
    """The closest first. A guest's name is not theirs alone, so no guest is found by it."""
    if len(typed.strip()) > MOST_TYPED:
        raise invalid(
            ngettext(
                "A name has at most %(most)d character.",
                "A name has at most %(most)d characters.",
                names.MAX_LENGTH,
            )
            % {"most": names.MAX_LENGTH}
        )
    if not (key := names.search_key_of(one_line(typed))):
        return []
    players = User.objects.filter(search_key__contains=key, is_guest=False, is_active=True)
    if visitor:
        players = players.exclude(Block.keeps_from(visitor))
    starts_with_it = Case(When(search_key__startswith=key, then=0), default=1)
    return list(players.order_by(starts_with_it, Length("search_key"), "name_key")[:MOST_FOUND])
