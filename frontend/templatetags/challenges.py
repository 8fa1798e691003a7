from django import template

from games.matches.models import Match
from games.ranking import repeats

register = template.Library()


@register.inclusion_tag("ranked/challenge_terms.html")
def terms_of(challenge: Match) -> dict[str, object]:
    return {"pool": challenge.pairing.pool, "weight": repeats.weight_of(challenge.pairing)}
