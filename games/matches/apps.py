from django.apps import AppConfig


class MatchesConfig(AppConfig):
    name = "games.matches"

    def ready(self) -> None:
        from games.matches import (
            guests,  # noqa: F401  (they subscribe to signals)
            sharing,  # noqa: F401  (they subscribe to signals)
        )
        from games.matches.live import presence  # noqa: F401  (they subscribe to signals)
