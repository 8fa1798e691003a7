from django.apps import AppConfig


class MatchesConfig(AppConfig):
    name = "games.matches"

    def ready(self) -> None:
        # They subscribe to signals.
        from games.matches import guests, sharing  # noqa: F401
        from games.matches.live import presence  # noqa: F401
