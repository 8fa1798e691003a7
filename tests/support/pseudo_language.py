"""A made-up language: long, right to left and without a Latin letter. Only a test's own server offers it."""

import re
import string

from babel.messages import Catalog
from babel.messages.mofile import write_mo

from tests.support import messages

# It passes for Arabic, and so gets what Arabic would: its direction, plurals, dates and Django's own words.
CODE = "ar"
LONGER_BY = 0.4

# Letters that are on the whole as wide as those that they stand for. They spell nothing.
_ARABIC = dict(zip(string.ascii_lowercase, "هطدمعفقحاجكلسنوظغرزتةخصىيذ", strict=True))
_KEPT_OR_WORD = re.compile(r"(<code>.*?</code>|<[^<>]+>|&\w+;|%(?:\(\w+\))?[\d.]*[sdf%]|\{\w*\})|([A-Za-z]+)")


def translated(text):
    """Each word grows, as in German, so that lines find no new places to break.

    >>> translated('<a href="%(path)s">Go</a> %d')
    '<a href="%(path)s">قوق</a> %d'
    """

    def respelled(found):
        word = (found[2] or "").lower()
        return found[1] or "".join(_ARABIC[letter] for letter in word + word[: round(len(word) * LONGER_BY)])

    return _KEPT_OR_WORD.sub(respelled, text)


def write_catalogues(folder):
    """From the source as it is now, to where ``pseudo_settings`` looks for a server in this folder."""
    target = folder / "locale" / CODE / "LC_MESSAGES"
    target.mkdir(parents=True)
    for domain, source in messages.extract(folder / "source").items():
        catalogue = Catalog(CODE, fuzzy=False)
        for message in filter(lambda message: message.id, source):
            if message.pluralizable:
                one, many = map(translated, message.id)
                words = [one if form == 1 else many for form in range(catalogue.num_plurals)]
            else:
                words = translated(message.id)
            catalogue.add(message.id, words, context=message.context)
        with (target / f"{domain}.mo").open("wb") as file:
            write_mo(file, catalogue)
