from django.apps import AppConfig
from django.contrib.admin import apps as admin


class SiteConfig(AppConfig):
    name = "wildcall"

    def ready(self) -> None:
        from wildcall import metrics  # noqa: F401  (it subscribes to signals)
        from wildcall.celery import app

        # The "current" app is per thread; tasks are sent from every thread of the web server.
        app.set_default()


class AdminConfig(admin.SimpleAdminConfig):
    default_site = "wildcall.admin_site.AdminSite"

    def ready(self) -> None:
        super().ready()
        # Not found by autodiscovery, which would add libraries' pages for tokens and e-mail addresses.
        # Through those an admin could take over an account, and so see its hand.
        import django.contrib.auth.admin  # noqa: F401

        import wildcall.admin  # noqa: F401
