import msgspec
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.forms import Introduction
from accounts.guests import current_or_new_guest
from accounts.models import User
from frontend.boxes import every_box
from frontend.forms.new_table import NewTableForm
from frontend.presets import chosen_among, presets_for
from frontend.views.common import explains_refusals, form_target, user_of
from games.bots import DEFAULT_LEVEL
from games.engine.editions import EDITIONS
from games.engine.options import DEFAULT_EDITION, MAX_SEATS, MIN_SEATS, Pace
from games.matches.lobby import creating
from games.matches.models import Match
from groundwork.bidi import isolated


@explains_refusals
def new_table(request: HttpRequest) -> HttpResponse:
    user, asked = user_of(request), request.GET
    pace = Pace.DAILY if asked.get("pace") == Pace.DAILY else Pace.LIVE
    edition = asked.get("edition", DEFAULT_EDITION)
    is_known = edition in EDITIONS
    if not is_known:
        messages.error(request, _("This site has no such edition. Pick one of these boxes."))
    presets = presets_for(user, pace, edition if is_known else DEFAULT_EDITION)
    chosen = chosen_among(presets, asked.get("preset"))
    form = NewTableForm(
        request.POST or None, rules=chosen.rules, pace=pace, host=user, seats=seats_asked_for(request)
    )
    introduction = Introduction(request)

    if is_known and form.is_valid() and (host := _host(request, introduction)):
        user = host
        if "save" not in request.POST:
            return redirect("match", match_id=_make(user, form, with_bots="bots" in request.POST).id)
        saved, _new = user.presets.update_or_create(
            name=form.cleaned_data["preset_name"], defaults={"options": msgspec.to_builtins(form.rules())}
        )
        messages.success(request, _("Saved as “%(name)s”.") % {"name": isolated(saved.name)})
        # Not a redirect, which would forget the seats and the clock.
        presets, introduction = presets_for(user, pace, form.edition.slug), Introduction(request)
        chosen = next(preset for preset in presets if preset.saved_id == saved.pk)

    context = {
        "form": form,
        "introduction": introduction,
        "boxes": every_box(),
        "presets": presets_for(user, pace, form.edition.slug),
        "chosen": chosen,
        "site_is_reactions_only": settings.REACTIONS_ONLY,
    }
    return render(request, "pages/new_table.html", context)


def _host(request: HttpRequest, introduction: Introduction) -> User | None:
    # Bots need no name to call someone by.
    if "bots" in request.POST and not request.POST.get("nickname"):
        return current_or_new_guest(request)
    return introduction.player()


def seats_asked_for(request: HttpRequest) -> int | None:
    """The count that was chosen before another box or preset was."""
    return {str(count): count for count in range(MIN_SEATS, MAX_SEATS + 1)}.get(request.GET.get("seats", ""))


def _make(host: User, form: NewTableForm, *, with_bots: bool) -> Match:
    opponents = [
        creating.bot_seat(DEFAULT_LEVEL) if with_bots else creating.open_seat()
        for _seat in range(form.cleaned_data["seats"] - 1)
    ]
    # Over days, nobody should have to come back just to press Start.
    return creating.create_match(host, form.settings(), opponents, starts_when_full=form.pace == Pace.DAILY)


@form_target
def delete_preset(request: HttpRequest, preset_id: int) -> HttpResponse:
    if user := user_of(request):
        user.presets.filter(pk=preset_id).delete()
    return redirect(reverse("new_table", query=request.GET))
