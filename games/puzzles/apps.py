from django.apps import AppConfig


class PuzzlesConfig(AppConfig):
    name = "games.puzzles"

    def ready(self) -> None:
        from games.puzzles import guests  # noqa: F401  (it subscribes to a signal)
