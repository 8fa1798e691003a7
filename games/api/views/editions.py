from rest_framework.request import Request
from rest_framework.response import Response

from games.api.schema import documented, page_of
from games.api.views.base import Route
from games.matches.descriptions import catalogue


class Editions(Route):
    @documented("list_editions", page_of(catalogue.Catalogue))
    def get(self, request: Request) -> Response:
        """Every edition, with the options that it takes and what each of its cards is."""
        return Response({"results": catalogue.of_every_edition(), "next": None})
