from django.apps import AppConfig


class NotificationsConfig(AppConfig):
    name = "games.notifications"

    def ready(self) -> None:
        # They subscribe to signals.
        from games.notifications import occasions, outbox, push, telling, unread  # noqa: F401
