from django.apps import AppConfig


class RankingConfig(AppConfig):
    name = "games.ranking"

    def ready(self) -> None:
        from games.ranking import challenges, leaving, results, tasks  # noqa: F401  (they subscribe to signals)
