from django.apps import AppConfig


class MatchesConfig(AppConfig):
    name = "games.matches"

    def ready(self) -> None:
        from games.matches import guests, presence, sharing  # noqa: F401  (they subscribe to signals)
