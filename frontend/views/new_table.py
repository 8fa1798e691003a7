import msgspec
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from accounts.forms import GuestForm
from accounts.guests import current_or_new_guest, needs_a_name
from frontend.forms.new_table import NewTableForm
from frontend.presets import presets_for
from frontend.views.common import explains_refusals, form_target, user_of
from games.engine.options import Pace
from games.matches.lobby import creating


# Becoming a guest changes the CSRF token, so the Back button must not bring up the old form.
@explains_refusals
def new_table(request: HttpRequest) -> HttpResponse:
    pace = Pace.DAILY if request.GET.get("pace") == Pace.DAILY else Pace.LIVE
    presets = presets_for(user_of(request), pace)
    chosen = next((preset for preset in presets if preset.key == request.GET.get("preset")), presets[0])
    form = NewTableForm(request.POST or None, rules=chosen.rules, pace=pace, host=user_of(request))
    guest_form = GuestForm(request.POST or None) if needs_a_name(request.user) else None

    if form.is_valid() and (guest_form is None or guest_form.is_valid()):
        user = current_or_new_guest(request, guest_form.cleaned_data["nickname"] if guest_form else "")
        if "save" not in request.POST:
            opponents = [creating.open_seat() for _seat in range(form.cleaned_data["seats"] - 1)]
            # Over days, nobody should have to come back just to press Start.
            match = creating.create_match(
                user, form.settings(), opponents, starts_when_full=pace == Pace.DAILY
            )
            return redirect("match", match_id=match.id)
        options = msgspec.to_builtins(form.rules())
        saved, _new = user.presets.update_or_create(
            name=form.cleaned_data["preset_name"], defaults={"options": options}
        )
        messages.success(request, _("Saved as “%(name)s”.") % {"name": saved.name})
        # Not a redirect, which would forget the seats and the clock.
        presets, guest_form = presets_for(user, pace), None
        chosen = next(preset for preset in presets if preset.saved_id == saved.pk)

    context = {
        "form": form,
        "guest_form": guest_form,
        "presets": presets,
        "chosen": chosen,
        "site_is_reactions_only": settings.REACTIONS_ONLY,
    }
    return render(request, "pages/new_table.html", context)


@form_target
def delete_preset(request: HttpRequest, preset_id: int) -> HttpResponse:
    if user := user_of(request):
        user.presets.filter(pk=preset_id).delete()
    return redirect("new_table")
