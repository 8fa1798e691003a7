"""The links in the site's header."""

from django import template
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()

# Where somebody may be in the middle of something when they decide to log in.
_WORTH_COMING_BACK_TO = {
    "club",
    "clubs",
    "invitation",
    "join_club",
    "new_club",
    "match",
    "new_table",
    "puzzles",
    "ranked",
    "tables",
    "tournament",
}


@register.simple_tag(takes_context=True)
def link_to(context: template.Context, name: str) -> SafeString:
    """A link's attributes, which say whether it leads to this page, or to the section that it is in."""
    here, there = context["request"].path, reverse(name)
    if not here.startswith(there):
        return format_html('href="{}"', there)
    return format_html('href="{}" aria-current="{}"', there, "page" if here == there else "true")


@register.simple_tag
def url_and_back(name: str, request: HttpRequest) -> str:
    """The address of the login or sign-up page, such that it leads on to where the visitor was going."""
    here = request.resolver_match and request.resolver_match.url_name
    if here in _WORTH_COMING_BACK_TO:
        return reverse(name, query={"next": request.get_full_path()})
    if here in ("account_login", "account_signup") and "next" in request.GET:
        return reverse(name, query={"next": request.GET["next"]})
    return reverse(name)
