from django.apps import AppConfig


class SiteConfig(AppConfig):
    name = "wildcall"

    def ready(self) -> None:
        from wildcall.celery import app

        # The "current" app is per thread; tasks are sent from every thread of the web server.
        app.set_default()
