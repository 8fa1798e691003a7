from django.utils import translation

from tests.api.conftest import api
from tests.notifications.conftest import pushes, smtp, told

__all__ = ["api", "pushes", "smtp", "told"]


def said_in(language, english):
    with translation.override(language):
        translated = translation.gettext(english)
    assert (translated == english) == (language == "en")
    return translated
