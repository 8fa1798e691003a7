"""Web Push: handing one delivery to its browser's push service."""

import json
import logging
import time
from datetime import timedelta
from email.utils import parseaddr
from http import HTTPStatus
from typing import NamedTuple
from urllib.parse import urlsplit

import requests
from django.conf import settings
from django.core.cache import cache
from django.utils import timezone, translation
from urllib3.exceptions import InvalidHeader
from urllib3.util import Retry

from games.notifications import outbox, wording
from games.notifications.models import Delivery, Subscription
from games.notifications.push import is_known_service, public_key, site_key

logger = logging.getLogger(__name__)

_SECONDS_TO_LIVE = 24 * 3600
_TIMEOUT_SECONDS = 10
_LONGEST_WAIT_SECONDS = 6 * 3600
_TOKEN_REUSED_SECONDS = 6 * 3600
# Microsoft's service says 406 where the others say 429.
_THROTTLED = (HTTPStatus.NOT_ACCEPTABLE, HTTPStatus.TOO_MANY_REQUESTS)


class _Answer(NamedTuple):
    status: int
    retry_after: str = ""


def send(delivery_id: int) -> None:
    for delivery in outbox.claim(Delivery.objects.filter(pk=delivery_id)):
        subscription = delivery.subscription
        assert subscription is not None
        is_known = is_known_service(subscription.endpoint)
        status, retry_after = _post(delivery, subscription) if is_known else _Answer(HTTPStatus.GONE)
        if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
            subscription.delete()
        elif status not in _THROTTLED and status < HTTPStatus.INTERNAL_SERVER_ERROR:
            outbox.done([delivery])
        elif wait := _wait_asked_for(retry_after):
            Subscription.objects.filter(pk=subscription.pk).update(not_before=timezone.now() + wait)


def _post(delivery: Delivery, subscription: Subscription) -> _Answer:
    # It brings in aiohttp, which would slow the start of every command.
    from pywebpush import WebPushException, webpush

    notice = delivery.notice
    with translation.override(notice.player.mail_language):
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
                ttl=_SECONDS_TO_LIVE,
                timeout=_TIMEOUT_SECONDS,
                # A phone that was off then gets only the latest news of each match.
                headers={"Topic": notice.match_id or notice.change, **_authorization(subscription)},
                requests_session=session,
            )
        except (WebPushException, requests.RequestException) as problem:
            answer = _Answer(HTTPStatus.BAD_GATEWAY)
            if (response := problem.response) is not None:
                answer = _Answer(response.status_code, response.headers.get("Retry-After", ""))
            logger.warning("A push could not be sent: %s, status %d.", type(problem).__name__, answer.status)
            return answer
    return _Answer(HTTPStatus.CREATED)


def _wait_asked_for(retry_after: str) -> timedelta | None:
    try:
        return timedelta(seconds=min(Retry().parse_retry_after(retry_after), _LONGEST_WAIT_SECONDS))
    except (InvalidHeader, ValueError):
        return None


def _authorization(subscription: Subscription) -> dict[str, str]:
    """One token for each service, shared by all workers: Apple asks that it be renewed at most hourly."""
    service = urlsplit(subscription.endpoint)
    audience = f"{service.scheme}://{service.netloc}"
    claims = {"aud": audience, "sub": _contact(), "exp": int(time.time()) + 2 * _TOKEN_REUSED_SECONDS}
    key = f"push-token:{audience}:{public_key()}"
    return dict(cache.get_or_set(key, lambda: site_key().sign(claims), _TOKEN_REUSED_SECONDS) or {})


def _contact() -> str:
    """Whom a push service can turn to."""
    site = urlsplit(settings.SITE_URL)
    return (
        f"https://{site.hostname}"
        if site.scheme == "https"
        else f"mailto:{parseaddr(settings.DEFAULT_FROM_EMAIL)[1]}"
    )
