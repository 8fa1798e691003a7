from datetime import timedelta

from django.utils import timezone

from games.matches import tasks
from tests.support.factories import fresh


class Clock:
    def __init__(self, traveller):
        self._traveller = traveller

    def advance(self, seconds):
        self._traveller.shift(timedelta(seconds=seconds))

    def move_to(self, moment):
        self._traveller.move_to(moment)

    def until_due(self, match):
        return (fresh(match).due_at - timezone.now()).total_seconds()

    def run_next(self, match):
        """Go to the match's deadline and run its task. Return how long that was."""
        seconds = self.until_due(match)
        self.advance(seconds)
        tasks.run_due(match.id)
        return seconds
