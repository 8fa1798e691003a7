from django import template

from accounts import links

register = template.Library()
register.simple_tag(links.absolute)
