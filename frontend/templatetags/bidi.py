"""Keeping people's names and words from reordering a sentence that runs the other way."""

from collections.abc import Iterable

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from groundwork.bidi import isolated
from groundwork.lists import separator

register = template.Library()
# For where there can be no markup, such as a page's title.
register.filter(isolated)


@register.filter
def bdi(words: str) -> SafeString:
    """For a value in a translated sentence, so that translators need not carry the markup."""
    return format_html("<bdi>{}</bdi>", words)


@register.filter
def bdi_list(names: Iterable[str]) -> SafeString:
    return format_html_join(separator(), "<bdi>{}</bdi>", ([name] for name in names))
