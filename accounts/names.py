"""What a name may be, and when two names are the same."""

import unicodedata

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

MAX_LENGTH = 24
GUEST_PREFIX = "guest-"
DELETED_PREFIX = "deleted-"
_PUNCTUATION = " ._-'\N{RIGHT SINGLE QUOTATION MARK}"


def tidy(name: str) -> str:
    """
    >>> tidy("  Red   Fox ")
    'Red Fox'
    """
    return " ".join(unicodedata.normalize("NFKC", name).split())


def key_of(name: str) -> str:
    """Names with one key are one name. SQLite's own case folding knows only ASCII.

    >>> key_of(" ÉCLAIR") == key_of("éclair")
    True
    """
    return tidy(name).casefold()


def validate(name: str) -> None:
    if len(name) > MAX_LENGTH:
        raise ValidationError(_("A name has at most %(most)d characters.") % {"most": MAX_LENGTH})
    if not name[:1].isalnum():
        raise ValidationError(_("A name starts with a letter or a digit."))
    # Letters, marks and numbers of any script.
    if not all(unicodedata.category(char)[0] in "LMN" or char in _PUNCTUATION for char in name):
        raise ValidationError(_("A name may hold only letters, digits, spaces and . _ - '"))
