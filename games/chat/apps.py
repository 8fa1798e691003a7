from django.apps import AppConfig


class ChatConfig(AppConfig):
    name = "games.chat"

    def ready(self) -> None:
        from games.chat import actions  # noqa: F401  (it subscribes to signals)
