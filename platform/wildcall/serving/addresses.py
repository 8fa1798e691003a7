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
    if len(urls) > 1 and not settings.SITE_URL:
        # Invitations made on this machine must carry an address that other devices can open.
        settings.SITE_URL = urls[1].rstrip("/")
    return urls


def _network_addresses() -> list[str]:
    adapters = sorted(ifaddr.get_adapters(), key=lambda adapter: adapter.name.startswith(_VIRTUAL_ADAPTERS))
    found = [ip_address(ip.ip) for adapter in adapters for ip in adapter.ips if isinstance(ip.ip, str)]
    return [str(address) for address in found if not address.is_loopback and not address.is_link_local]
