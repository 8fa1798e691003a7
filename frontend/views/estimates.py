from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from frontend.forms.new_table import NewTableForm
from games.engine.editions import EDITIONS
from games.engine.options import DEFAULT_EDITION, Pace, Rules


@require_safe
def length_estimates(request: HttpRequest) -> HttpResponse:
    """How long each length would take, as the new-table form is now filled in."""
    if (edition := request.GET.get("edition", DEFAULT_EDITION)) not in EDITIONS:
        raise Http404
    pace = Pace.DAILY if request.GET.get("pace") == Pace.DAILY else Pace.LIVE
    form = NewTableForm(request.GET, rules=Rules(edition=edition), pace=pace)
    return render(request, "parts/length_estimates.html", {"form": form})
