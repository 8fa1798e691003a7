"""Nothing private outlives a login. ``static/js/pages/viewer.js`` does the same for pages that are open."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin
from django.views.decorators.http import require_safe


class KeepNoCopies(MiddlewareMixin):
    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        """Back shows any stored copy without asking, even of an API answer that was opened in a tab."""
        if "Cache-Control" not in response or "text/html" in request.headers.get("Accept", ""):
            add_never_cache_headers(response)
        return response


@require_safe
def viewer(request: HttpRequest) -> HttpResponse:
    return JsonResponse({"viewer": str(request.user.pk or "")})
