from django.apps import AppConfig


class SeededConfig(AppConfig):
    name = "tests.support.seeded"

    def ready(self):
        from tests.support.seeded import chance, waits

        chance.fix()
        waits.stretch()
