from django.apps import AppConfig


class FriendsConfig(AppConfig):
    name = "games.friends"

    def ready(self) -> None:
        from games.friends import occasions, privacy, telling  # noqa: F401  (they subscribe to signals)
