"""The seeded settings, and the language of ``pseudo_language``."""

from tests.support.seeded.settings import *  # noqa: F403
from wildcall.settings import DATA_FOLDER, LANGUAGES

LANGUAGES = [*LANGUAGES, ("ar", "زائفة")]
LOCALE_PATHS = [DATA_FOLDER.parent / "locale"]
EMAIL_IS_SET_UP = True
EMAIL_BACKEND = "django.core.mail.backends.dummy.EmailBackend"
