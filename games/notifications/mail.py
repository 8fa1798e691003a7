"""E-mail: one message for everything that is waiting for a player."""

from allauth.account.models import EmailAddress
from django.conf import settings
from django.core import signing
from django.core.mail import EmailMessage
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from accounts import links, mailing
from accounts.models import User
from games.notifications import outbox, wording
from games.notifications.models import Channel, Delivery, Notice, Preferences

_SALT = "unsubscribe"


def address_of(player: User) -> str | None:
    """Only a verified one, or anybody could have the site write to a stranger."""
    verified = EmailAddress.objects.filter(user=player, verified=True).order_by("-primary")
    return verified.values_list("email", flat=True).first() if settings.EMAIL_IS_SET_UP else None


def send_to(player_id: int) -> None:
    notices = Notice.objects.filter(player=player_id)
    if not (deliveries := outbox.claim(Delivery.objects.filter(notice__in=notices, subscription=None))):
        return
    player = deliveries[0].notice.player
    if address := address_of(player):
        with translation.override(player.mail_language):
            message = _message(player, address, [delivery.notice for delivery in deliveries])
        if mailing.attempt(message) == mailing.Outcome.TRY_LATER:
            return
    outbox.done(deliveries)


def player_of_token(token: str) -> User | None:
    try:
        return User.objects.filter(pk=signing.Signer(salt=_SALT).unsign(token)).first()
    except signing.BadSignature:
        return None


def unsubscribe(player: User) -> None:
    preferences = Preferences.of(player)
    preferences.muted = sorted({*preferences.muted, Channel.EMAIL.value})
    preferences.save()


def _message(player: User, address: str, notices: list[Notice]) -> EmailMessage:
    token = signing.Signer(salt=_SALT).sign(str(player.pk))
    way_out = links.absolute(reverse("unsubscribe", args=[token]))
    items = [
        [
            wording.headline(notice),
            wording.detail(notice),
            links.absolute(wording.path(notice)),
        ]
        for notice in notices
    ]
    footer = [
        "-- ",
        _("Choose what you are told: %(link)s") % {"link": links.absolute(reverse("notification_settings"))},
        _("Stop these e-mails: %(link)s") % {"link": way_out},
    ]
    return EmailMessage(
        subject=settings.ACCOUNT_EMAIL_SUBJECT_PREFIX + _subject(notices),
        body="\n\n".join("\n".join(filter(None, lines)) for lines in [*items, footer]),
        to=[address],
        headers={
            "List-Unsubscribe": f"<{way_out}>",
            "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
            "Auto-Submitted": "auto-generated",
        },
    )


def _subject(notices: list[Notice]) -> str:
    """What was done to the player matters more than routine news."""
    changes = [notice for notice in notices if notice.change]
    if changes or len(notices) == 1:
        return wording.headline((changes or notices)[-1])
    return ngettext(
        "News from %(count)d of your matches", "News from %(count)d of your matches", len(notices)
    ) % {"count": len(notices)}
