from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.response import Response

from games.api import inputs, wire
from games.api.pagination import CURSOR, paginated
from games.api.schema import documented, page_of, ref
from games.api.views.base import Route
from games.chat import actions
from games.matches.refusals import invalid


class Chat(Route):
    throttle_scope = "chat"

    @documented("list_messages", page_of(wire.Message), parameters=[CURSOR])
    def get(self, request: Request, match_id: str) -> Response:
        """The chat, newest first. Empty for anyone who is neither seated nor invited."""
        messages = actions.messages_for(self.viewer(match_id))
        return paginated(request, messages, "-id", lambda page: list(map(wire.message_of, page)))

    @documented("send_message", ref(wire.Message), status=201, body=ref(inputs.NewMessage))
    def post(self, request: Request, match_id: str) -> Response:
        """Say something, or react."""
        viewer, sent = self.viewer(match_id), self.body(inputs.NewMessage)
        if sent.reaction and sent.text:
            raise invalid(_("Send either `text` or a `reaction`."))
        message = actions.react(viewer, sent.reaction) if sent.reaction else actions.say(viewer, sent.text)
        return Response(wire.message_of(message), 201)


class Reports(Route):
    throttle_scope = "chat"

    @documented("report_player", None, body=ref(inputs.NewReport))
    def post(self, request: Request, match_id: str) -> Response:
        """Report another player at this table to the site's host."""
        viewer, sent = self.viewer(match_id), self.body(inputs.NewReport)
        actions.report(viewer, sent.username, sent.reason)
        return Response(status=204)
