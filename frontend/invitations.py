"""The link and QR code that bring a friend to a table."""

from typing import NamedTuple
from urllib.parse import urlsplit

import segno
from django.http import HttpRequest
from django.urls import reverse

from accounts import links


class Invitation(NamedTuple):
    code: str
    url: str
    qr_image: str
    works_only_here: bool

    @property
    def site(self) -> str:
        """What someone would type to get there."""
        return urlsplit(self.url).netloc


def invitation_to(code: str, request: HttpRequest) -> Invitation:
    return invitation_at(links.absolute(reverse("invitation", args=[code]), request), code)


def invitation_at(url: str, code: str = "") -> Invitation:
    qr_image = segno.make_qr(url, error="m").svg_data_uri(border=3, light="#fff", omitsize=True)
    return Invitation(f"{code[:3]} {code[3:]}", url, qr_image, links.works_only_here(url))
