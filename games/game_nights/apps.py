from django.apps import AppConfig


class GameNightsConfig(AppConfig):
    name = "games.game_nights"
    verbose_name = "Game nights"

    def ready(self) -> None:
        from games.game_nights import repeating  # noqa: F401  (it subscribes to signals)
