from typing import Any, TypeVar

from django.utils import translation
from django.utils.cache import get_conditional_response, patch_cache_control, set_response_etag
from django.utils.translation import gettext as _
from rest_framework.exceptions import NotAuthenticated, NotFound
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.models import User
from games.api import inputs
from games.matches.queries.access import Viewer, viewer_of

T = TypeVar("T")


class Route(APIView):
    _match_has_ended = False

    @property
    def user(self) -> User:
        if not isinstance(self.request.user, User):
            raise NotAuthenticated
        return self.request.user

    @property
    def visitor(self) -> User | None:
        return self.request.user if isinstance(self.request.user, User) else None

    def perform_authentication(self, request: Request) -> None:
        """The middleware knows whose a session is, but not a token."""
        if self.visitor and self.visitor.language:
            translation.activate(self.visitor.language)

    def player(self, username: str) -> User:
        if (player := User.objects.named(username)) is None:
            raise NotFound(_("There is no such player."))
        return player

    def viewer(self, match_id: str) -> Viewer:
        viewer = viewer_of(match_id, self.request.user)
        self._match_has_ended = viewer.match.has_ended
        return viewer

    def body(self, shape: type[T]) -> T:
        return inputs.read(self.request.data, shape)

    def query(self, shape: type[T]) -> T:
        return inputs.read(self.request.query_params.dict(), shape, strict=False)

    def finalize_response(self, request: Request, response: Response, *args: Any, **kwargs: Any) -> Any:
        response = super().finalize_response(request, response, *args, **kwargs)
        # Every answer is for one viewer, so no shared cache may keep it.
        patch_cache_control(response, private=True, no_cache=True)
        if not (self._match_has_ended and request.method in ("GET", "HEAD") and response.status_code == 200):
            return response
        # Of the content, because names and the rematch can change after the log has ended.
        set_response_etag(response.render())
        return get_conditional_response(request, etag=response["ETag"], response=response)
