from typing import NamedTuple

from django_stubs_ext import StrPromise

from games.notifications.models import Kind


class Phrase(NamedTuple):
    """``names`` are the others at the table, and ``wait`` is the time until the notice runs out.

    A headline can also name the ``origin``: the tournament or club that it is about, and ``me``, the reader.
    """

    kind: Kind
    headline: StrPromise
    advice: StrPromise
    # The name of the page on which to follow the advice.
    page: str = "match"
