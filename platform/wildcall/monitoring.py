"""``/healthz`` and ``/metrics``."""

from collections.abc import Iterator
from contextlib import suppress

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from prometheus_client import Metric
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily
from prometheus_client.exposition import choose_encoder
from prometheus_client.registry import Collector
from redis import RedisError

from wildcall import metrics, pulse, vitals

_PATIENCE_SECONDS = 2.5


@never_cache
def healthz(request: HttpRequest) -> JsonResponse:
    """Whether the site can play. With ``?web``, only whether this process can, whatever the workers do."""
    status = pulse.status(_PATIENCE_SECONDS)
    if status == "workers_late" and "web" in request.GET:
        status = "ok"
    return JsonResponse({"status": status}, status=200 if status == "ok" else 503)


@never_cache
def prometheus(request: HttpRequest) -> HttpResponse:
    if not settings.METRICS_TOKEN:
        raise Http404
    if not constant_time_compare(
        request.headers.get("Authorization", ""), f"Bearer {settings.METRICS_TOKEN}"
    ):
        return HttpResponse(status=401, headers={"WWW-Authenticate": "Bearer"})
    metrics.flush()
    encode, content_type = choose_encoder(request.headers.get("Accept", ""))
    return HttpResponse(encode(_Site()), content_type=content_type)


class _Site(Collector):
    def collect(self) -> Iterator[Metric]:
        # The gauges matter most when something is down.
        with suppress(RedisError):
            yield from _timings()
        yield from _gauges()


def _timings() -> Iterator[Metric]:
    moves = CounterMetricFamily("wildcall_moves", "Commands that were stored.", labels=["by"])
    latency = HistogramMetricFamily("wildcall_move_seconds", "Time to decide and store.", labels=["by"])
    for by in ("player", "server"):
        buckets, total = metrics.histogram(f"{by}_move")
        moves.add_metric([by], buckets[-1][1])
        latency.add_metric([by], buckets, total)
    lateness = metrics.histogram("lateness")
    yield from (moves, latency)
    yield HistogramMetricFamily("wildcall_deadline_lateness_seconds", "How late deadlines fired.", *lateness)


def _gauges() -> Iterator[Metric]:
    now = vitals.take()
    yield GaugeMetricFamily("wildcall_sockets", "Open sockets.", now.sockets)
    yield GaugeMetricFamily("wildcall_players_online", "Players with an open socket.", now.players_online)
    yield GaugeMetricFamily("wildcall_matches_running", "Matches being played.", now.matches_running)
    yield GaugeMetricFamily(
        "wildcall_overdue_deadlines", "Deadlines over 5 s overdue.", now.overdue_deadlines
    )
    waiting = GaugeMetricFamily("wildcall_queue_length", "Tickets waiting.", labels=["pool"])
    for pool, count in now.waiting_by_pool.items():
        waiting.add_metric([pool], count)
    silence = GaugeMetricFamily(
        "wildcall_worker_silence_seconds", "Since a worker answered.", labels=["queue"]
    )
    for queue, seconds in now.seconds_since_worker.items():
        silence.add_metric([queue], float("inf") if seconds is None else seconds)
    yield from (waiting, silence)
