from collections.abc import Callable
from typing import Any, TypeVar

from django.db.models import Model, QuerySet
from rest_framework.pagination import CursorPagination
from rest_framework.request import Request
from rest_framework.response import Response

M = TypeVar("M", bound=Model)
PAGE_SIZE = 50


def paginated(request: Request, rows: QuerySet[M], ordering: str, present: Callable[[M], Any]) -> Response:
    paginator = CursorPagination()
    paginator.ordering, paginator.page_size = ordering, PAGE_SIZE
    page = paginator.paginate_queryset(rows, request) or []
    return Response({"results": [present(row) for row in page], "next": paginator.get_next_link()})
