from django.apps import AppConfig


class OnlineConfig(AppConfig):
    name = "games.online"

    def ready(self) -> None:
        from games.online import occasions  # noqa: F401  (it subscribes to signals)
