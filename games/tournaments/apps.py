from django.apps import AppConfig


class TournamentsConfig(AppConfig):
    name = "games.tournaments"

    def ready(self) -> None:
        from games.tournaments import access, departures, live, tasks  # noqa: F401  (they subscribe)
