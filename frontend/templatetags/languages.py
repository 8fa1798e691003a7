"""What a page says of its language."""

from django import template
from django.utils import translation

from accounts import languages
from frontend import script_catalogue

register = template.Library()
register.simple_tag(script_catalogue.address, name="script_catalogue_address")


@register.simple_tag
def language_name() -> str:
    return dict(languages.offered()).get(translation.get_language() or "", "")
