"""The page on which anyone picks a language."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import translation

from accounts import languages
from frontend.views.common import go_back, user_of


def pick(request: HttpRequest) -> HttpResponse:
    """The empty code goes back to the browser's. The cookie serves those who are not logged in."""
    code = request.POST.get("code")
    if code is None or (code and not languages.is_offered(code)):
        context = {"languages": languages.offered(), "current": translation.get_language()}
        return render(request, "pages/language.html", context)
    if user := user_of(request):
        user.language = code
        user.save(update_fields=["language"])
    response = go_back(request.GET.get("next", ""), otherwise="home")
    if code:
        response.set_cookie(settings.LANGUAGE_COOKIE_NAME, code, settings.LANGUAGE_COOKIE_AGE, samesite="Lax")
    else:
        response.delete_cookie(settings.LANGUAGE_COOKIE_NAME, samesite="Lax")
    return response
