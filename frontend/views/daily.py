"""Settings for playing over days."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.models import User
from frontend.views.common import for_players
from games.engine.automatic import AutoMoves
from games.matches.clock import daily
from games.matches.models import AUTO_MOVES
from games.matches.refusals import RefusedError


class VacationForm(forms.Form):
    days = forms.IntegerField(label=gettext_lazy("Days"), initial=7, min_value=1)


@for_players
def daily_settings(request: HttpRequest, user: User) -> HttpResponse:
    form = VacationForm(request.POST if "days" in request.POST else None)
    if request.method == "POST" and _apply(request, user, form):
        return redirect("daily_settings")
    context = {
        "choices": AUTO_MOVES,
        "auto_moves": daily.auto_moves_of(user),
        "form": form,
        "vacation_until": daily.vacation_until(user),
        "days_left": daily.whole_days(daily.vacation_left(user)),
    }
    return render(request, "pages/daily_settings.html", context)


def _apply(request: HttpRequest, user: User, form: VacationForm) -> bool:
    if (wish := request.POST.get("auto_moves")) in list(AutoMoves):
        daily.set_auto_moves(user, AutoMoves(wish))
        messages.success(request, _("Saved."))
    elif "come_back" in request.POST:
        daily.end_vacation(user)
    elif form.is_valid():
        try:
            daily.start_vacation(user, form.cleaned_data["days"])
        except RefusedError as refusal:
            form.add_error("days", refusal.message)
    return not form.errors
