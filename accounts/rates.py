"""Limits on how often something may happen, shared by every process. DRF and allauth have their own."""

import time
from typing import NamedTuple

from django.core.cache import cache


class PerMinute(NamedTuple):
    name: str
    most: int

    def allows(self, who: object) -> bool:
        return int(cache.get(self._key(who), 0)) < self.most

    def spend(self, who: object) -> bool:
        """Count one more, and say whether it was within the limit."""
        cache.add(key := self._key(who), 0, timeout=120)
        return cache.incr(key) <= self.most

    def _key(self, who: object) -> str:
        return f"rate:{self.name}:{who}:{int(time.time() // 60)}"
