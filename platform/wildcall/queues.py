"""The task queues. Each has its own workers, so that a bot's turn never waits in line behind slow work."""

from typing import Any, NamedTuple

from games.matches.clock import bot_turns


class Queue(NamedTuple):
    name: str
    threads: int
    # Its workers are also started by this queue's command, so that a site need not run them separately.
    comes_with: str = ""

    def worker_options(self) -> dict[str, Any]:
        return {
            "queues": [self.name],
            "pool_cls": "threads",
            "concurrency": self.threads,
            # With a prefetch limit, a thread worker stalls for a second or two whenever it reaches it.
            "prefetch_multiplier": 0,
            "without_gossip": True,
            "without_heartbeat": True,
            "without_mingle": True,
        }


QUEUES = {
    queue.name: queue
    for queue in [
        # One batch at a time: whatever falls due meanwhile makes the next one larger, and so cheaper.
        Queue("play", 1),
        Queue("chores", 2, comes_with="play"),
        Queue("outbound", 4),
        Queue("thinking", bot_turns.THINKERS),
        Queue("coaching", 1),
    ]
}
