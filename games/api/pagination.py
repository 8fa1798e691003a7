from collections.abc import Callable
from typing import Any, TypeVar

from django.core.exceptions import ValidationError
from django.db.models import Model, QuerySet
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter
from rest_framework.exceptions import NotFound
from rest_framework.pagination import CursorPagination
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

from accounts import links
from games.matches.refusals import invalid

M = TypeVar("M", bound=Model)
PAGE_SIZE = 50
CURSOR = OpenApiParameter("cursor", str, description="From the `next` of the page before.")


def page(request: Request, rows: QuerySet[M], ordering: str) -> tuple[list[M], str | None]:
    """One page of ``rows``, and the address of the next."""
    paginator = CursorPagination()
    paginator.ordering, paginator.page_size = ordering, PAGE_SIZE
    try:
        shown = paginator.paginate_queryset(rows, request) or []
        paginator.base_url = _address_of(request)
        return shown, paginator.get_next_link()
    except (NotFound, ValidationError, ValueError, OverflowError) as problem:
        # DRF checks a cursor's form, but hands the position in it to the database unchecked.
        raise invalid(_("That is not a cursor of this list.")) from problem


def page_after(request: Request, after: int) -> str:
    """The address of the next page, for a list that is numbered."""
    return replace_query_param(_address_of(request), "after", after)


def paginated(
    request: Request, rows: QuerySet[M], ordering: str, present: Callable[[list[M]], Any]
) -> Response:
    shown, following = page(request, rows, ordering)
    return Response({"results": present(shown), "next": following})


def _address_of(request: Request) -> str:
    return links.absolute(request.get_full_path(), request, for_caller=True)
