from django import template
from django.http import HttpRequest

from frontend import news

register = template.Library()


@register.simple_tag
def news_for(request: HttpRequest) -> list[news.Words]:
    return news.for_page(request)
