"""The receiving side of any socket: its allowance, and answering what goes wrong."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from django.utils import translation

from games.api import codec, inputs
from games.api.errors import Error, server_error
from games.api.sockets import messages
from games.api.sockets.limits import Allowance
from games.api.sockets.outlet import OVER_A_LIMIT, Outlet
from games.matches.refusals import RefusedError, TableRefusal

Receive = Callable[[], Awaitable[Mapping[str, Any]]]


async def take_in(
    message: Mapping[str, Any],
    outlet: Outlet,
    allowance: Allowance,
    carry_out: Callable[[object], Awaitable[None]],
) -> None:
    """A flood closes ``outlet``."""
    if outlet.is_closed:
        return
    raw = message.get("text") or message.get("bytes") or ""
    if not allowance.spend():
        await outlet.refuse(TableRefusal.THROTTLED, inputs.id_in(raw))
        if allowance.is_flooded:
            await outlet.close(OVER_A_LIMIT)
        return
    with translation.override(outlet.language):
        try:
            await carry_out(codec.decode(raw))
        except RefusedError as refusal:
            await outlet.send(messages.Refused(inputs.id_in(raw), Error(refusal.code, refusal.message)))
        except Exception:
            await outlet.send(messages.Refused(inputs.id_in(raw), server_error()))
