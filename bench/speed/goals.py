"""Hold the figures against the goals."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from statistics import median
from typing import NamedTuple

from bench.speed.measuring import Figures
from bench.speed.runs import Cold, Warm

SHARE_OF_STOCK = 0.33
LINE_WAITS = 2.0
STOCK_ON_SLOW_MACHINE = 3.3
CPU_MS = 10
MEGABYTES = 128
IN_GROUP = ("GetItem", "PutItem", "reply")
IN_PRIVATE = ("GetItem", *IN_GROUP)

TITLES = {
    "hint": "Omompakaru hint",
    "call": "Kazuate call",
    "word": "Omompakaru word, 1:1",
    "ready": "Kazuate ready, 1:1",
    "deal": "deal to 6 phones",
    "game": "whole game of hard computers",
    "reveal": "reveal, with the dictionary",
}


class Row(NamedTuple):
    measure: str
    figure: str
    goal: str = ""
    met: bool = True

    def __str__(self) -> str:
        verdict = f"  goal {self.goal}: {'met' if self.met else 'MISSED'}" if self.goal else ""
        return f"  {self.measure}: {self.figure}{verdict}"


def judge(figures: Figures) -> dict[str, list[Row]]:
    """Rows under their headings."""
    return {
        "Cold: a new process to the first move answered": list(_cold(figures)),
        "The slowest events: cold, with SSM and a wait at every call": list(_slowest(figures)),
        "Warm": list(_warm(figures)),
        "Memory and the dictionary": list(_remains(figures)),
    }


def _cold(figures: Figures) -> Iterator[Row]:
    stock = _seconds(figures.cold["stock"])
    yield Row("stock bot", _spread(stock, "s"))
    for kind in ("hint", "call"):
        seconds = _seconds(figures.cold[kind])
        shares = [ours / theirs for ours, theirs in zip(seconds, stock, strict=True)]
        figure = f"{_spread(seconds, 's')}, {_spread(shares, 'of stock')}"
        yield Row(TITLES[kind], figure, f"at most {SHARE_OF_STOCK}", median(shares) <= SHARE_OF_STOCK)


def _slowest(figures: Figures) -> Iterator[Row]:
    stock = _seconds(figures.cold["stock"])
    for kind, runs in figures.slowest.items():
        scaled = [run.scaled(STOCK_ON_SLOW_MACHINE / theirs) for run, theirs in zip(runs, stock, strict=True)]
        waited = median(run.waited for run in runs)
        figure = f"{_spread(_seconds(runs), 's')} with {waited:.1f} of waits, scaled {_spread(scaled, 's')}"
        yield Row(TITLES[kind], figure, f"within {LINE_WAITS:.0f} s", median(scaled) <= LINE_WAITS)
        yield Row("  calls", _count(max(runs, key=lambda run: len(run.calls)).calls))


def _warm(figures: Figures) -> Iterator[Row]:
    for kind, expected in (
        ("hint", IN_GROUP),
        ("call", IN_GROUP),
        ("word", IN_PRIVATE),
        ("ready", IN_PRIVATE),
    ):
        runs = figures.warm[kind]
        cpu = [1000 * run.cpu for run in runs]
        figure = f"{_spread(cpu, 'ms of CPU', digits=1)} in {len(runs)} moves"
        yield Row(TITLES[kind], figure, f"at most {CPU_MS} ms", median(cpu) <= CPU_MS)
        yield _calls("  calls", runs, expected)
    yield _calls("chatter in the group", figures.warm["chatter"], ())
    for others, runs in figures.crowded.items():
        yield _calls(f"a hint with {others:,} other tables", runs, IN_GROUP)


def _remains(figures: Figures) -> Iterator[Row]:
    by_kind = {kind: [run.remains for run in runs] for kind, runs in (figures.cold | figures.slowest).items()}
    by_kind["warm"] = [figures.after_warm] if figures.after_warm else []
    yield Row("stock bot's peak", f"{max(one.peak_bytes for one in by_kind.pop('stock')) / 1e6:.0f} MB")
    peak, worst = max((one.peak_bytes / 1e6, kind) for kind, each in by_kind.items() for one in each)
    yield Row("peak", f"{peak:.0f} MB ({TITLES.get(worst, worst)})", f"under {MEGABYTES}", peak < MEGABYTES)
    touched = [
        k for k, each in by_kind.items() if any(r.dictionary_code or r.dictionary_is_open for r in each)
    ]
    is_reveal_alone = touched == ["reveal"] and all(one.dictionary_is_open for one in by_kind["reveal"])
    yield Row(
        "dictionary imported or opened by", ", ".join(touched) or "nothing", "reveal alone", is_reveal_alone
    )


def _calls(measure: str, runs: Iterable[Warm], expected: tuple[str, ...]) -> Row:
    seen = {run.calls for run in runs}
    return Row(measure, " or ".join(sorted(map(_count, seen))), _count(expected), seen == {expected})


def _count(calls: Iterable[str]) -> str:
    return ", ".join(f"{times} {name}" for name, times in Counter(calls).items()) or "no call"


def _seconds(runs: Iterable[Cold]) -> list[float]:
    return [run.seconds for run in runs]


def _spread(values: Sequence[float], unit: str, digits: int = 2) -> str:
    return f"{median(values):.{digits}f} {unit} ({min(values):.{digits}f} to {max(values):.{digits}f})"
