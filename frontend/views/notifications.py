from django.conf import settings
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from accounts.models import User
from frontend import news
from frontend.forms.notifications import PreferencesForm
from frontend.views.common import for_players, user_of
from games.matches.refusals import RefusedError
from games.notifications import inbox, mail, push
from games.notifications.models import Channel, Preferences

_SHOWN = 50


@require_safe
@for_players
def notifications(request: HttpRequest, user: User) -> HttpResponse:
    notices = [(notice, news.in_words(notice)) for notice in inbox.with_matches(user)[:_SHOWN]]
    inbox.mark_read(user, inbox.unread(user))
    return render(request, "notifications/inbox.html", {"notices": notices})


@require_safe
def news_at_table(request: HttpRequest, match_id: str) -> HttpResponse:
    return JsonResponse({"news": news.for_page(request, at_table=match_id)})


@require_POST
def dismiss(request: HttpRequest, notice_id: int) -> HttpResponse:
    if user := user_of(request):
        inbox.mark_read(user, user.notices.filter(pk=notice_id))
    return HttpResponse(status=204)


@for_players
def preferences(request: HttpRequest, user: User) -> HttpResponse:
    form = PreferencesForm(request.POST if request.method == "POST" else None, Preferences.of(user))
    if form.is_valid():
        form.save()
        messages.success(request, _("Saved."))
        return redirect("notification_settings")
    context = {
        "form": form,
        "channels": Channel.labels,
        "address": mail.address_of(user),
        "push_key": push.public_key(),
        "is_subscribed": push.of_this_browser(request, user).exists(),
    }
    return render(request, "notifications/settings.html", context)


@require_http_methods(["POST", "DELETE"])
@for_players
def subscription(request: HttpRequest, user: User) -> HttpResponse:
    response = HttpResponse(status=204)
    if request.method == "DELETE":
        push.of_this_browser(request, user).delete()
        return response
    try:
        made = push.subscribe(user, *(request.POST.get(name, "") for name in ("endpoint", "p256dh", "auth")))
    except RefusedError as refusal:
        return HttpResponse(refusal.message, status=400, content_type="text/plain")
    response.set_cookie(push.COOKIE, str(made.pk), settings.SESSION_COOKIE_AGE, httponly=True, samesite="Lax")
    return response


# A mail program posts here with no cookie. The token in the address is the proof.
@csrf_exempt
def unsubscribe(request: HttpRequest, token: str) -> HttpResponse:
    if (player := mail.player_of_token(token)) is None:
        raise Http404
    # Not on GET, since mail scanners open every link.
    if request.method == "POST":
        mail.unsubscribe(player)
    return render(request, "notifications/unsubscribe.html", {"is_done": request.method == "POST"})
