"""The addresses at which this machine's site can be reached."""

import re
import socket
from ipaddress import ip_address

import ifaddr
from django.conf import settings

_EVERY_INTERFACE = ("0.0.0.0", "::")
# Bridges to containers and virtual machines, and tunnels, which a phone on the same Wi-Fi cannot reach.
# Linux and macOS give each a short name, and Windows a description.
_VIRTUAL_ADAPTER = re.compile(
    r"^(docker|br-|veth|virbr|vmnet|vmenet|vnic|vbox|lx[cd]br|incusbr|podman|cni|bridge1\d\d|u?tun|tap|wg|zt)"
    r"|virtual|vpn|tunnel|wintun|tailscale|zerotier",
    re.IGNORECASE,
)


def open_to(host: str, port: int) -> list[str]:
    """Let the site answer under each address that ``host`` listens on. Return the URLs to give out."""
    if host in _EVERY_INTERFACE:
        real, virtual = _network_addresses()
        # Inside a virtual machine, the only adapter is a virtual one.
        names = ["127.0.0.1", *(real or virtual)]
        machine = socket.gethostname().removesuffix(".local")
        settings.ALLOWED_HOSTS += [machine, f"{machine}.local", *virtual]
    elif "_" in host:
        # Django answers under no such name.
        names = [socket.gethostbyname(host)]
    else:
        names = [f"[{host}]" if ":" in host else host]
    settings.ALLOWED_HOSTS += names
    urls = [f"http://{name}:{port}/" for name in names]
    # Invitations and e-mail should carry an address that other devices can open, if there is one.
    if not settings.SITE_URL:
        settings.SITE_URL, settings.SITE_URL_IS_A_GUESS = urls[:2][-1].rstrip("/"), True
    return urls


def _network_addresses() -> tuple[list[str], list[str]]:
    """The real adapters' addresses, and the virtual ones'."""
    real: list[str] = []
    virtual: list[str] = []
    for adapter in ifaddr.get_adapters():
        found = [ip_address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str)]
        kind = virtual if _VIRTUAL_ADAPTER.search(adapter.nice_name) else real
        kind += [str(address) for address in found if not address.is_loopback and not address.is_link_local]
    return real, virtual
