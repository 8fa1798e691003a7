from django.apps import AppConfig


class ClubsConfig(AppConfig):
    name = "games.clubs"

    def ready(self) -> None:
        from games.clubs import guests, live, scoring  # noqa: F401  (they subscribe to signals)
        from games.clubs.models import Membership
        from games.matches import origins

        origins.admit(Membership.objects.all(), "club__origin")
