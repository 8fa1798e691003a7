"""Taking in what a personal socket sends. Its ``Line`` sends it the rest."""

from games.api import inputs
from games.api.sockets import handshake, limits
from games.api.sockets.consumer import no_moves
from games.api.sockets.intake import Receive, take_in
from games.api.sockets.outlet import Send
from games.api.sockets.personal import messages, roll_call
from games.api.sockets.personal.line import Line
from games.api.sockets.switchboard import Switchboard
from games.matches.refusals import RefusedError

# Of its own, so that nobody waits for a seat at their table behind these.
# They read no log, so more of them fit a call.
_switchboard = Switchboard[Line](roll_call.take, no_moves, sockets_a_call=150)


async def personal_socket(scope: handshake.Scope, receive: Receive, send: Send) -> None:
    await receive()
    try:
        line = Line(handshake.read_personal(scope), send, _switchboard.line_up)
    except RefusedError:
        await send({"type": "websocket.close"})
        return

    async def carry_out(data: object) -> None:
        line.keep_ticket(inputs.read(data, messages.KeepTicket).pool)

    line.call()
    allowance = None
    try:
        while (message := await receive())["type"] == "websocket.receive":
            if line.socket:
                allowance = allowance or limits.Allowance(line.socket.visitor)
                await take_in(message, line, allowance, carry_out)
    finally:
        line.hang_up()
