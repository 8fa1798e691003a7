"""Web Push: browsers' subscriptions, and the site's key that they are made with."""

import re
from fnmatch import fnmatchcase
from typing import Any

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.conf import settings
from django.contrib.auth.signals import user_logged_out
from django.db.models import QuerySet
from django.dispatch import receiver
from django.http import HttpRequest
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode
from django.utils.translation import gettext as _
from py_vapid import Vapid

from accounts.models import User
from games.matches.refusals import invalid
from games.notifications.models import PushKey, Subscription

# Names this browser's subscription, so that logging out can end it.
COOKIE = "push"
MOST_BROWSERS = 10
# Strict, so that no parser could read another host out of it.
_ENDPOINT = re.compile(r"(?P<origin>https?://[a-z0-9.-]+(:[0-9]+)?)/[!-~]{1,1800}")


def site_key() -> Vapid:
    if (stored := PushKey.objects.first()) is None:
        (new := Vapid()).generate_keys()
        stored = PushKey.objects.get_or_create(pk=1, defaults={"pem": new.private_pem().decode()})[0]
    key: Vapid = Vapid.from_pem(stored.pem.encode())
    return key


def public_key() -> str:
    return urlsafe_base64_encode(
        site_key().public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    )


def is_known_service(endpoint: str) -> bool:
    """A browser names its endpoint, so without this anyone could make the server call any address."""
    parts = _ENDPOINT.fullmatch(endpoint)
    return parts is not None and any(fnmatchcase(parts["origin"], known) for known in settings.PUSH_SERVICES)


def subscribe(player: User, endpoint: str, p256dh: str, auth: str) -> Subscription:
    if not is_known_service(endpoint):
        raise invalid(_("This site does not send to your browser's push service."))
    if not _are_keys(p256dh, auth):
        raise invalid(_("Your browser gave keys that cannot be used."))
    fields = {"player": player, "p256dh": p256dh, "auth": auth}
    subscription = Subscription.objects.update_or_create(endpoint=endpoint, defaults=fields)[0]
    for surplus in player.subscriptions.order_by("-pk")[MOST_BROWSERS:]:
        surplus.delete()
    return subscription


def of_this_browser(request: HttpRequest, player: User) -> QuerySet[Subscription]:
    number = re.fullmatch("[0-9]{1,18}", request.COOKIES.get(COOKIE, ""))
    return player.subscriptions.filter(pk=number[0]) if number else player.subscriptions.none()


@receiver(user_logged_out)
def _forget_browser(request: HttpRequest, user: User | None, **details: Any) -> None:
    if user:
        of_this_browser(request, user).delete()


def _are_keys(p256dh: str, auth: str) -> bool:
    if not re.fullmatch(r"[\w-]{87}=? [\w-]{22}(==)?", f"{p256dh} {auth}", re.ASCII):
        return False
    try:
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), urlsafe_base64_decode(p256dh))
    except ValueError:
        return False
    return True
