from typing import TypeVar

from rest_framework.exceptions import NotAuthenticated
from rest_framework.views import APIView

from accounts.models import User
from games.api import inputs
from games.matches.access import Viewer, viewer_of

T = TypeVar("T")


class Route(APIView):
    @property
    def user(self) -> User:
        if not isinstance(self.request.user, User):
            raise NotAuthenticated
        return self.request.user

    def viewer(self, match_id: str) -> Viewer:
        return viewer_of(match_id, self.request.user)

    def body(self, shape: type[T]) -> T:
        return inputs.read(self.request.data, shape)

    def query(self, shape: type[T]) -> T:
        return inputs.read(self.request.query_params.dict(), shape, strict=False)
