"""How each edition is played, and what its cards are."""

from typing import Any

import msgspec
from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.template.loader import select_template
from django.views.decorators.cache import cache_control
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from frontend import boxes
from games.api import codec
from games.engine.editions import EDITIONS
from games.engine.options import DEFAULT_EDITION, Rules
from games.matches.descriptions import catalogue, option_texts


@require_safe
def page(request: HttpRequest, slug: str = DEFAULT_EDITION) -> HttpResponse:
    if slug not in EDITIONS:
        raise Http404
    return render(request, "pages/rules.html", _teaching(Rules(edition=slug)) | {"editions": EDITIONS})


@require_safe
@gzip_page
def pane(request: HttpRequest) -> HttpResponse:
    """The same for a table's drawer, with the cards as that table's options make them."""
    rules = _rules_asked(request)
    return render(request, "rules/pane.html", _teaching(rules) | {"changes": option_texts.changes_in(rules)})


@require_safe
@gzip_page
@cache_control(max_age=3600)
def catalogue_file(request: HttpRequest) -> HttpResponse:
    """It names every card, so it has an address of its own, which tells nothing of any match."""
    return HttpResponse(codec.encode(catalogue.of(_rules_asked(request))), content_type="application/json")


def _teaching(rules: Rules) -> dict[str, Any]:
    return {
        "rules": rules,
        "box": boxes.box_of(rules),
        "lessons": select_template([f"rules/lessons/{rules.edition}.html", "rules/any_edition.html"]),
        "kinds_of_card": boxes.kinds_of_card(rules),
    }


def _rules_asked(request: HttpRequest) -> Rules:
    try:
        return msgspec.json.decode(request.GET.get("rules", "{}"), type=Rules).without_text()
    except msgspec.DecodeError as problem:
        raise BadRequest(problem) from problem
