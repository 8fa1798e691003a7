"""Who may put words in front of other players."""

from django.conf import settings
from django.utils.translation import gettext as _

from accounts.models import User
from games.matches.refusals import RefusedError, TableRefusal, invalid, wait_until


def require_unmuted(user: User) -> None:
    if user.muted_until and user.is_muted:
        raise RefusedError(TableRefusal.MUTED, wait=wait_until(user.muted_until))


def require_may_write_on_cards(user: User | None) -> None:
    if settings.REACTIONS_ONLY:
        raise invalid(_("This site allows no typed text, so leave the words on custom cards empty."))
    if user:
        require_unmuted(user)
