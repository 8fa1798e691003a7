"""Whose an e-mail address is. Anybody can type one, so only confirming it keeps it from others."""

from allauth.account.models import EmailAddress
from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver

from accounts.models import Letter, User
from groundwork.signals import Signal

# A login by address tries the password of each account that claims it.
_MOST_CLAIMS = 3

address_lost = Signal[User]()


@receiver(post_save, sender=EmailAddress)
def _settle_claims(instance: EmailAddress, **details: object) -> None:
    rivals = EmailAddress.objects.filter(email=instance.email, verified=False).exclude(pk=instance.pk)
    for rival in rivals.order_by("-pk")[0 if instance.verified else _MOST_CLAIMS - 1 :]:
        rival.remove()
        address_lost.send(rival.user)
    if instance.verified:
        Letter.objects.filter(address=instance.email, kind=Letter.Kind.CONFIRMATION).delete()


@receiver(post_delete, sender=EmailAddress)
def _drop_letters(instance: EmailAddress, **details: object) -> None:
    Letter.objects.filter(player=instance.user_id, address__iexact=instance.email).delete()
