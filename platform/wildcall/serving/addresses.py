"""The addresses at which this machine's site can be reached."""

import socket
from ipaddress import ip_address

import ifaddr
from django.conf import settings

_EVERY_INTERFACE = ("0.0.0.0", "::")
# Container and virtual machine bridges, which a phone cannot reach.
_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox")


def open_to(host: str, port: int) -> list[str]:
    """Let the site answer under each address that ``host`` listens on. Return their URLs."""
    if host in _EVERY_INTERFACE:
        names = ["127.0.0.1", *_network_addresses()]
        machine = socket.gethostname().removesuffix(".local")
        settings.ALLOWED_HOSTS += [machine, f"{machine}.local"]
    else:
        names = [f"[{host}]" if ":" in host else host]
    settings.ALLOWED_HOSTS += names
    urls = [f"http://{name}:{port}/" for name in names]
    # Invitations and e-mail should carry an address that other devices can open, if there is one.
    settings.SITE_URL = settings.SITE_URL or urls[:2][-1].rstrip("/")
    return urls


def _network_addresses() -> list[str]:
    adapters = sorted(ifaddr.get_adapters(), key=lambda adapter: adapter.name.startswith(_VIRTUAL_ADAPTERS))
    found = [ip_address(ip.ip) for adapter in adapters for ip in adapter.ips if isinstance(ip.ip, str)]
    return [str(address) for address in found if not address.is_loopback and not address.is_link_local]
