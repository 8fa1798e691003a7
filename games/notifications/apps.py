from django.apps import AppConfig


class NotificationsConfig(AppConfig):
    name = "games.notifications"

    def ready(self) -> None:
        from games.notifications import occasions, outbox, push, telling  # noqa: F401  (they subscribe to signals)
