"""The evening's goals, each with what was measured."""

from collections.abc import Iterator
from math import inf
from statistics import quantiles
from typing import NamedTuple

from bench.evening.at_the_page import AtThePage
from bench.evening.bill import monthly_bill
from bench.evening.figures import Figures

MOST_SCREENS = {"omompakaru": 56.7, "kazuate": 37.9}


class Goal(NamedTuple):
    measure: str
    value: float
    most: float = inf
    least: float = -inf

    @property
    def met(self) -> bool:
        return self.least <= self.value <= self.most

    def __str__(self) -> str:
        bound = f"at least {self.least:.3g}" if self.most == inf else f"at most {self.most:.3g}"
        return f"  {self.measure}: {self.value:.3g}, {bound}: {'met' if self.met else 'MISSED'}"


def quiet(game: str, in_chats: Figures) -> Goal:
    return Goal("Screen-heights in the chats", in_chats.screens, MOST_SCREENS[game])


def of_the_page(evening: AtThePage) -> Iterator[Goal]:
    """For an evening with everyone at the page."""
    first_page = evening.in_play[0].page
    files = sum(e.size for e in evening.in_play if e.kind == "file" and e.page is first_page)
    bill = monthly_bill(evening)
    services = ", ".join(f"{service} {cost:.3f}" for service, cost in bill.items())
    yield Goal("Messages in the group, everyone at the page", len(evening.played.group), 12)
    yield Goal("Changes of chat after opening the page", evening.changes_since_opening, 0)
    if evening.taps_for_a_call:
        yield Goal("Taps for a call, the most", max(evening.taps_for_a_call), 2)
    delay = quantiles(evening.delays, n=20, method="inclusive")[-1]
    yield Goal(f"Seconds until a move is on another page, p95 of {len(evening.delays)}", delay, 1.5)
    yield Goal("KB of the page's files, as sent", files / 1000, 60)
    yield Goal(f"Dollars a month ({services})", sum(bill.values()), 0.5)


def of_hints(taps: list[int]) -> Goal:
    return Goal("Taps for a hint with an answer to tap, the most", max(taps), 2)
