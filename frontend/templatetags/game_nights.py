from typing import Any

from django import template

from frontend.views.game_nights import panel_for
from games.tournaments.models import Tournament

register = template.Library()


@register.inclusion_tag("game_nights/live_panel.html", takes_context=True)
def game_night_of(context: template.Context, tournament: Tournament) -> dict[str, Any]:
    return panel_for(context["request"], tournament)
