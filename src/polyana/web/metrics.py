"""Figures for Prometheus. docs/hosting.md lists them."""

from collections.abc import Callable, Iterator

from fastapi import Response
from prometheus_client import CONTENT_TYPE_LATEST, Counter, Histogram, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.process_collector import ProcessCollector
from prometheus_client.registry import Collector, CollectorRegistry

from polyana.web.gate import OpenSockets

#: The census's keys that only rise. Any other is a gauge.
COUNTERS = {"moves_stored", "commits", "storage_failures"}
_LABELS = ("method", "route", "status")
_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)


class Metrics(Collector):
    def __init__(self, census: Callable[[], dict[str, int]], sockets: OpenSockets) -> None:
        self._census, self._sockets = census, sockets
        self._registry = registry = CollectorRegistry()
        self._requests = Counter("polyana_requests", "Requests.", _LABELS, registry=registry)
        self._seconds = Histogram(
            "polyana_request_seconds",
            "How long requests took, but for sockets.",
            _LABELS,
            buckets=_SECONDS,
            registry=registry,
        )
        ProcessCollector(registry=registry)
        registry.register(self)

    def note(self, method: str, route: str, status: int, seconds: float | None) -> None:
        self._requests.labels(method, route, status).inc()
        if seconds is not None:
            self._seconds.labels(method, route, status).observe(seconds)

    def collect(self) -> Iterator[Metric]:
        for key, value in {"open_sockets": self._sockets.count, **self._census()}.items():
            family = CounterMetricFamily if key in COUNTERS else GaugeMetricFamily
            yield family(f"polyana_{key}", f"{key.replace('_', ' ').capitalize()}.", value=value)

    async def page(self) -> Response:
        return Response(generate_latest(self._registry), media_type=CONTENT_TYPE_LATEST)
