"""Kombu's in-memory broker, with workers that are woken by a task instead of asking for one."""

from typing import Any

from kombu.transport import memory


class Transport(memory.Transport):
    """A worker may read only one queue, so remote control must be off."""

    def drain_events(self, connection: Any, timeout: float | None = None) -> None:  # type: ignore[override]
        if name := next(iter(self._callbacks or ()), None):
            queue = self.Channel.queues[name]
            with queue.not_empty:
                queue.not_empty.wait_for(lambda: queue.queue, timeout)
            timeout = 0
        super().drain_events(connection, timeout)
