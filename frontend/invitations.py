"""The link and QR code that bring a friend to a table."""

from typing import NamedTuple
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse

_THIS_MACHINE = ("localhost", "127.0.0.1", "::1", "0.0.0.0")


class Invitation(NamedTuple):
    code: str
    url: str
    qr_image: str
    works_only_here: bool


def invitation_to(code: str, request: HttpRequest) -> Invitation:
    path = reverse("invitation", args=[code])
    url = request.build_absolute_uri(path)
    if _is_local(url) and settings.SITE_URL:
        url = settings.SITE_URL + path
    qr_image = segno.make_qr(url, error="m").svg_data_uri(border=3, light="#fff", omitsize=True)
    return Invitation(f"{code[:3]} {code[3:]}", url, qr_image, works_only_here=_is_local(url))


def _is_local(url: str) -> bool:
    return urlsplit(url).hostname in _THIS_MACHINE
