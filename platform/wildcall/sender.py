"""The address that the site's mail comes from."""

import re
from email.headerregistry import Address
from email.utils import parseaddr, unquote
from urllib.parse import urlsplit

from django.core.exceptions import ValidationError
from django.core.validators import EmailValidator

from wildcall.environment import require, text

LAST_RESORT = "Wildcall <wildcall@localhost>"
_PUBLIC_DOMAIN = re.compile(r".+\.(?!(?:local|localhost|lan|home|internal|arpa)$)[a-z][a-z0-9-]+")


def chosen(name: str) -> str:
    """With the name quoted as a header needs it, which for ``Wildcall, Club`` nobody thinks of."""
    if not (value := " ".join(text(name).split())):
        return ""
    parts = re.fullmatch(r"([^<>]*?) ?< ?([^<>]*?) ?>", value)
    who, address = (unquote(parts[1]), parts[2]) if parts else parseaddr(value)
    require(_is_an_address(address), name, "must be one address, such as Wildcall <uno@example.org>")
    user, _at, domain = address.rpartition("@")
    return str(Address(who, unquote(user), domain))


def likeliest(mail_user: str, site_url: str) -> str:
    """Mail servers want the account that logged in, or at the least a domain that exists."""
    for address in (mail_user, f"wildcall@{urlsplit(site_url).hostname}".rstrip(".")):
        if _is_an_address(address) and _PUBLIC_DOMAIN.fullmatch(address.rpartition("@")[2].lower()):
            return f"Wildcall <{address}>"
    return LAST_RESORT


def _is_an_address(address: str) -> bool:
    # A mail server on the same network may take a bare machine name for the domain.
    machine = re.findall(r"@([\w-]+)$", address)
    try:
        EmailValidator(allowlist=machine)(address)
    except ValidationError:
        return False
    return True
