from datetime import datetime, tzinfo

from django import template
from django.template.loader import render_to_string

register = template.Library()


@register.filter
def time_in(at: datetime, zone: tzinfo) -> str:
    """`parts/time.html`, as a value for a translated sentence."""
    return render_to_string("parts/time.html", {"at": at, "viewer_zone": zone})
