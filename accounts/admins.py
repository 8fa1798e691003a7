"""A site keeps at least one admin who can log in."""

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User


def require_another(leaving: User) -> None:
    """Call this in the transaction that demotes them, so that the last two cannot go together."""
    admins = User.objects.filter(is_superuser=True, is_staff=True, is_active=True).order_by("pk")
    if list(admins.select_for_update(no_key=True)) == [leaving]:
        raise ValidationError(_("This is the site's last admin. Make someone else an admin first."))


@transaction.atomic
def step_down(leaving: User) -> None:
    require_another(leaving)
    User.objects.filter(pk=leaving.pk).update(is_superuser=False)
