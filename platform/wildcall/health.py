"""Whether the site can play: the database answers, and workers are meeting their deadlines."""

from datetime import timedelta

from django.db import DatabaseError
from django.http import HttpRequest, JsonResponse
from django.utils import timezone
from django.views.decorators.cache import never_cache

from games.matches.models import Match

_TOLERATED_LATENESS = timedelta(seconds=30)


@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    try:
        late = Match.objects.filter(due_at__lt=timezone.now() - _TOLERATED_LATENESS).exists()
    except DatabaseError:
        return JsonResponse({"status": "database_unreachable"}, status=503)
    return JsonResponse({"status": "workers_late" if late else "ok"}, status=503 if late else 200)
