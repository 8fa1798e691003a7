"""The Celery application, which ``wildcall serve``, ``worker`` and ``beat`` run."""

import os

from celery import Celery, signals

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "wildcall.settings")


def new_app() -> Celery:
    made = Celery("wildcall", set_as_current=False)
    made.config_from_object("django.conf:settings", namespace="CELERY")
    made.autodiscover_tasks()
    return made


app = new_app()


@signals.setup_logging.connect
def _keep_djangos_logging(**details: object) -> None:
    """Celery sets up logging of its own unless somebody listens to this."""
