"""The figures for Prometheus, as docs/monitoring.md lists them. Anyone may read them."""

from collections.abc import Mapping

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, disable_created_metrics

from firmware import Reading, Status
from table.cards import Spot

_ERRORS = (Status.GARBLED, Status.FAULTY)
_BUCKETS_S = (0.025, 0.05, 0.075, 0.1, 0.15, 0.2, 0.3, 0.5, 1.0, 2.0, 5.0)

disable_created_metrics()  # type: ignore[no-untyped-call]  # a Pi may not know the time


class Metrics:
    def __init__(self, layout: Mapping[Spot, int]) -> None:
        ours = self.registry = CollectorRegistry()
        self.sweep = Histogram(
            "pokertable_sweep_seconds",
            "The time to poll every working reader.",
            buckets=_BUCKETS_S,
            registry=ours,
        )
        self.card_to_screen = Histogram(
            "pokertable_card_to_screen_seconds",
            "From a card's first read until its snapshots are queued for the viewers.",
            buckets=_BUCKETS_S,
            registry=ours,
        )
        self.viewers = Gauge("pokertable_viewers", "Connected viewers.", ["view"], registry=ours)
        self.scanner_restarts = Counter(
            "pokertable_scanner_restarts", "Times that the scanner died or stalled.", registry=ours
        )
        self._polls = Counter("pokertable_reads", "Polls of a reader.", ["spot"], registry=ours)
        self._bad_polls = Counter(
            "pokertable_read_errors", "Polls that went wrong.", ["spot", "kind"], registry=ours
        )
        self.follow(layout)

    def follow(self, layout: Mapping[Spot, int]) -> None:
        """Makes each spot's counters, so that they start at 0 and no poll has to look them up."""
        reads, errors = self._polls, self._bad_polls
        reads.clear()
        errors.clear()
        self._reads = {channel: reads.labels(spot.name) for spot, channel in layout.items()}
        self._errors = {
            (channel, status): errors.labels(spot.name, status.name.lower())
            for spot, channel in layout.items()
            for status in _ERRORS
        }

    def count(self, reading: Reading) -> None:
        self._reads[reading.channel].inc()
        if reading.status in _ERRORS:
            self._errors[reading.channel, reading.status].inc()
