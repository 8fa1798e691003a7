"""The link and QR code that bring a friend to a table."""

from typing import NamedTuple

import segno
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port
from django.urls import reverse

_THIS_MACHINE = ("localhost", "127.0.0.1", "[::1]", "0.0.0.0")


class Invitation(NamedTuple):
    code: str
    url: str
    qr_image: str
    works_only_here: bool


def invitation_to(code: str, request: HttpRequest) -> Invitation:
    path = reverse("invitation", args=[code])
    is_local = split_domain_port(request.get_host())[0] in _THIS_MACHINE
    url = settings.SITE_URL + path if is_local and settings.SITE_URL else request.build_absolute_uri(path)
    qr_image = segno.make_qr(url, error="m").svg_data_uri(border=3, light="#fff", omitsize=True)
    return Invitation(
        f"{code[:3]} {code[3:]}", url, qr_image, works_only_here=is_local and not settings.SITE_URL
    )
