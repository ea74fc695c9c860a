"""Which call meets which fault. The seed alone decides, in whatever order threads make their calls."""

import threading
from collections import Counter
from random import Random

from tests.simulation.faults import FAULTS

MILD = 0.5
OUTAGES = 0.15
"""The share of deliveries in which one kind of call fails again and again."""
COMMON_CALLS = ("get_item", "put_item", "reply")
CHANCE_IF_COMMON, CHANCE_IF_RARE = 0.25, 0.45
SEEDS_TO_COVER_ALL = max(map(len, FAULTS.values()))


class Weather:
    """The first call of each kind meets a fault by rota, so a few seeds in a row try every combination."""

    def __init__(self, seed):
        self.injected = Counter()
        self._seed, self._deliveries, self._lock = seed, 0, threading.Lock()
        self.change(calm=True)

    def change(self, calm=False):
        """For each delivery anew."""
        self._deliveries += 1
        self._made, self.struck = Counter(), []
        dice = self._dice()
        roll = dice.random()
        self._is_calm, self._is_mild = calm, roll < MILD
        self._untried = FAULTS.keys() - {call for call, _ in self.injected}
        self._outage = (
            dice.choice((*COMMON_CALLS, *COMMON_CALLS, "push", "any")) if roll > 1 - OUTAGES else ""
        )
        self._outage_after = dice.randrange(2)

    def choose(self, call, target):
        with self._lock:
            earlier = self._made[call, target]
            self._made[call, target] += 1
            if fault := None if self._is_calm else self._fault(call, target, earlier):
                self.injected[call, fault] += 1
                self.struck.append((call, fault))
            return fault

    def _fault(self, call, target, earlier):
        if call in self._untried and not earlier:
            return FAULTS[call][self._seed % len(FAULTS[call])]
        if self._is_mild:
            return None
        dice = self._dice(call, target, earlier)
        is_out = self._outage in (call, "any") and earlier >= self._outage_after
        chance = CHANCE_IF_COMMON if call in COMMON_CALLS else CHANCE_IF_RARE
        return dice.choice(FAULTS[call]) if is_out or dice.random() < chance else None

    def _dice(self, *more):
        return Random(repr((self._seed, self._deliveries, *more)))
