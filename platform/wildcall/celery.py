"""The Celery application: ``celery -A wildcall.celery worker``."""

import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wildcall.settings")

app = Celery("wildcall")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
