"""Web Push: handing one delivery to its browser's push service."""

import json
import logging
from email.utils import parseaddr
from http import HTTPStatus
from urllib.parse import urlsplit

import requests
from django.conf import settings

from games.notifications import outbox, wording
from games.notifications.models import Delivery, Subscription
from games.notifications.push import is_known_service, site_key

logger = logging.getLogger(__name__)

_SECONDS_TO_LIVE = 24 * 3600
_TIMEOUT_SECONDS = 10


def send(delivery_id: int) -> None:
    for delivery in outbox.claim(Delivery.objects.filter(pk=delivery_id)):
        subscription = delivery.subscription
        assert subscription is not None
        status = _post(delivery, subscription) if is_known_service(subscription.endpoint) else HTTPStatus.GONE
        if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
            subscription.delete()
        elif status != HTTPStatus.TOO_MANY_REQUESTS and status < HTTPStatus.INTERNAL_SERVER_ERROR:
            outbox.done([delivery])


def _post(delivery: Delivery, subscription: Subscription) -> int:
    # It brings in aiohttp, which would slow the start of every command.
    from pywebpush import WebPushException, webpush

    notice = delivery.notice
    content = {
        "title": wording.headline(notice),
        "body": wording.detail(notice),
        "path": wording.path(notice),
    }
    with requests.Session() as session:
        session.max_redirects = 0
        try:
            webpush(
                {
                    "endpoint": subscription.endpoint,
                    "keys": {"p256dh": subscription.p256dh, "auth": subscription.auth},
                },
                json.dumps(content),
                vapid_private_key=site_key(),
                vapid_claims={"sub": _contact()},
                ttl=_SECONDS_TO_LIVE,
                timeout=_TIMEOUT_SECONDS,
                # A phone that was off then gets only the latest news of each match.
                headers={"Topic": notice.match_id or notice.change},
                requests_session=session,
            )
        except (WebPushException, requests.RequestException) as problem:
            status = HTTPStatus.BAD_GATEWAY if problem.response is None else problem.response.status_code
            logger.warning("A push could not be sent: %s, status %d.", type(problem).__name__, status)
            return int(status)
    return HTTPStatus.CREATED


def _contact() -> str:
    """Whom a push service can turn to."""
    site = urlsplit(settings.SITE_URL)
    return (
        f"https://{site.hostname}"
        if site.scheme == "https"
        else f"mailto:{parseaddr(settings.DEFAULT_FROM_EMAIL)[1]}"
    )
