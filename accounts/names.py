"""What a name may be, and when two names are the same. Unicode's rules come from PRECIS (RFC 8264)."""

import re
import unicodedata

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from precis_i18n.context import context_rule_error
from precis_i18n.derived import CONTEXTJ, CONTEXTO, PVALID, derived_property
from precis_i18n.unicode import UnicodeData

MAX_LENGTH = 24
GUEST_PREFIX = "guest-"
DELETED_PREFIX = "deleted-"
# PRECIS keeps the middle dot for Catalan, but Chinese writes it between the parts of a name too.
_PUNCTUATION = " ._-'\N{RIGHT SINGLE QUOTATION MARK}\N{MIDDLE DOT}"
# The rest of a longer text is not worth reading, since it cannot be a name.
_MOST_READ = 10 * MAX_LENGTH
_AS_TYPED = str.maketrans("\N{RIGHT SINGLE QUOTATION MARK}\N{LATIN SMALL LETTER DOTLESS I}", "'i", " ")
_UNICODE = UnicodeData()


def tidy(name: str) -> str:
    r"""Without spare spaces, or invisible characters that its script has no need of.

    >>> tidy("  Red   Fox\N{ZERO WIDTH JOINER} ")
    'Red Fox'
    """
    name = _normalized(name)
    kept = (char for at, char in enumerate(name) if not _is_invisible(char) or _script_needs(name, at))
    return _normalized("".join(kept))


def key_of(name: str) -> str:
    r"""Names with one key are one name. SQLite's own case folding knows only ASCII.

    >>> key_of(" ÉCLAIR\N{HANGUL FILLER}") == key_of("éclair")
    True
    """
    return spelling_of("".join(char for char in _normalized(name) if not _is_invisible(char)))


def search_key_of(name: str) -> str:
    r"""What is left of a name for someone who types it with no regard for case, accents or spaces.

    >>> search_key_of(" Søren  d\N{RIGHT SINGLE QUOTATION MARK}Évry")
    "sorend'evry"
    """
    spelled = unicodedata.normalize("NFKD", key_of(name)).translate(_AS_TYPED)
    return "".join(_without_stroke(char) for char in spelled if not unicodedata.combining(char))


def spelling_of(name: str) -> str:
    """The key of an account that 0.1.0 let differ from another only by invisible characters."""
    return _normalized(name).casefold()


def validate(name: str) -> None:
    if len(name) > MAX_LENGTH:
        raise ValidationError(
            ngettext(
                "A name has at most %(most)d character.",
                "A name has at most %(most)d characters.",
                MAX_LENGTH,
            )
            % {"most": MAX_LENGTH}
        )
    if not key_of(name)[:1].isalnum():
        raise ValidationError(_("A name starts with a letter or a digit."))
    for at, char in enumerate(name):
        # Letters, marks and numbers of any script.
        if not (unicodedata.category(char)[0] in "LMN" or char in _PUNCTUATION or _script_needs(name, at)):
            raise ValidationError(_("A name may hold only letters, digits, spaces and . _ - '"))


def _normalized(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name.strip()[:_MOST_READ]).split())


def _without_stroke(char: str) -> str:
    """Unicode does not take such letters as ø and ł apart, but it names them after the plain ones."""
    found = re.match("LATIN SMALL LETTER (.) WITH ", unicodedata.name(char, ""))
    return found[1].lower() if found else char


def _is_invisible(char: str) -> bool:
    """An override of direction is not: it shows, by turning the letters after it round."""
    return _UNICODE.default_ignorable(ord(char)) and unicodedata.bidirectional(char) not in ("LRO", "RLO")


def _script_needs(name: str, at: int) -> bool:
    """Such as a joiner where Persian or Sinhala spells with one, or the dot between words in katakana."""
    verdict, _reason = derived_property(ord(name[at]), _UNICODE)
    if verdict in (CONTEXTJ, CONTEXTO):
        return not context_rule_error(name, at, _UNICODE)
    return verdict == PVALID and not name[at].isascii()
