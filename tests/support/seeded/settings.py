"""The real settings, with ``apps`` loaded last."""

from wildcall.settings import *  # noqa: F403
from wildcall.settings import INSTALLED_APPS

INSTALLED_APPS = [*INSTALLED_APPS, "tests.support.seeded.apps.SeededConfig"]
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
