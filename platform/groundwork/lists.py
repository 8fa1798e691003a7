"""Lists in the reader's language."""

from collections.abc import Iterable

from django.utils.translation import pgettext


def separator() -> str:
    return pgettext("between the items of a list", ", ")


def with_commas(items: Iterable[str]) -> str:
    return separator().join(items)
