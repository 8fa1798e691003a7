from django.utils.translation import gettext as _
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.models import User
from games.api import inputs, wire
from games.api.pagination import paginated
from games.api.views.base import Route
from games.chat import actions
from games.matches.refusals import invalid


class Chat(Route):
    def get(self, request: Request, match_id: str) -> Response:
        return paginated(request, actions.messages_for(self.viewer(match_id)), "-id", wire.message_of)

    def post(self, request: Request, match_id: str) -> Response:
        viewer, sent = self.viewer(match_id), self.body(inputs.NewMessage)
        if sent.reaction and sent.text:
            raise invalid(_("Send either `text` or a `reaction`."))
        message = actions.react(viewer, sent.reaction) if sent.reaction else actions.say(viewer, sent.text)
        return Response(wire.message_of(message), 201)


class Reports(Route):
    def post(self, request: Request, match_id: str) -> Response:
        viewer, sent = self.viewer(match_id), self.body(inputs.NewReport)
        actions.report(viewer, sent.username, sent.reason)
        return Response(status=204)


class BlockDetail(Route):
    def put(self, request: Request, username: str) -> Response:
        self.user.blocks.get_or_create(blocked=self._other(username))
        return Response(status=204)

    def delete(self, request: Request, username: str) -> Response:
        self.user.blocks.filter(blocked=self._other(username)).delete()
        return Response(status=204)

    def _other(self, username: str) -> User:
        other = User.objects.named(username)
        if other is None or other == self.user:
            raise NotFound(_("There is no such other player."))
        return other
