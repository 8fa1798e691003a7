from typing import Any

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.api import codec
from games.engine.cards import Card
from games.engine.options import Rules
from games.matches.descriptions import catalogue

register = template.Library()


@register.simple_tag
def card(code: Card, rules: Rules | None = None) -> SafeString:
    """A card with its own entry of the catalogue, so that the page need not load the rest."""
    return drawn(catalogue.face_of(code, rules or Rules()))


@register.inclusion_tag("rules/example.html", takes_context=True)
def example(context: template.Context, codes: str) -> dict[str, Any]:
    """A row of cards of the page's ``rules``, which explain themselves when pressed. A dash is a back."""
    rules = context["rules"]
    return {"faces": [None if code == "-" else catalogue.face_of(code, rules) for code in codes.split()]}


@register.filter
def drawn(face: catalogue.CardFace) -> SafeString:
    return format_html('<wc-card face="{}"></wc-card>', codec.encode(face).decode())
