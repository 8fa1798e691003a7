from django import template
from django.utils.translation import ngettext_lazy

from games.matches.descriptions.option_texts import length_of
from games.matches.refusals import wait_until

register = template.Library()
register.filter("wait_until", wait_until)
register.filter("length_of", length_of)

_UNITS = {
    86_400: ngettext_lazy("%d day", "%d days"),
    3600: ngettext_lazy("%d hour", "%d hours"),
    60: ngettext_lazy("%d minute", "%d minutes"),
    1: ngettext_lazy("%d second", "%d seconds"),
}


@register.filter
def duration(seconds: int) -> str:
    """In the largest unit that fits exactly."""
    unit = next(unit for unit in _UNITS if seconds % unit == 0)
    return _UNITS[unit] % (seconds // unit)
