"""The real settings, kept away from any real site's data."""

import atexit
import os
import shutil
import tempfile

_folder = tempfile.mkdtemp(prefix="wildcall-tests-")
atexit.register(shutil.rmtree, _folder, ignore_errors=True)
for _name in [name for name in os.environ if name.startswith("WILDCALL_")] + ["REDIS_URL", "EMAIL_URL"]:
    os.environ.pop(_name, None)
os.environ |= {"WILDCALL_DATA": _folder, "DATABASE_URL": os.environ.get("TEST_DATABASE_URL", "")}

from wildcall.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Otherwise every new test client lists all the static files.
WHITENOISE_AUTOREFRESH = True
# The test database is in memory, and pytest-django keeps it there only under this name.
if DATABASES["default"]["ENGINE"] == "wildcall.pooled_sqlite":  # noqa: F405
    DATABASES["default"]["ENGINE"] = "django.db.backends.sqlite3"  # noqa: F405
