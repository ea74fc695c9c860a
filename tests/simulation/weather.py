"""Which call meets which fault."""

from collections import Counter
from random import Random

from tests.simulation.faults import FAULTS

MILD = 0.5
OUTAGES = 0.15
"""The share of requests in which one kind of call fails again and again."""
COMMON_CALLS = ("get_item", "put_item", "reply")
CHANCE_IF_COMMON, CHANCE_IF_RARE = 0.25, 0.45
CHANCE_OF_LAG = 0.5
STALE = "stale"


class Weather:
    """The first call of each kind meets a fault by rota, so a few seeds in a row try every combination."""

    def __init__(self, seed, chance_of_push_outage):
        self._chance_of_push_outage = chance_of_push_outage
        self.injected = Counter()
        self._seed, self._dice, self._untried = seed, Random(f"weather {seed}"), set(FAULTS)
        self.change(calm=True)

    def change(self, calm=False):
        """For each request anew."""
        self._made, self.struck = Counter(), []
        dice = self._dice
        roll = dice.random()
        self._is_calm, self._is_mild = calm, roll < MILD
        self._outage = dice.choice((*COMMON_CALLS, *COMMON_CALLS, "any")) if roll > 1 - OUTAGES else ""
        self._outage_after = dice.randrange(2)
        self._every_push = (
            dice.choice(FAULTS["push"]) if dice.random() < self._chance_of_push_outage else None
        )

    def choose(self, call, target):
        earlier = self._made[call, target]
        self._made[call, target] += 1
        if fault := None if self._is_calm else self._fault(call, earlier):
            self._strike(call, fault)
        return fault

    def lags(self, call):
        """Whether a read that did not ask for consistency misses the latest write."""
        is_stale = not self._is_calm and self._dice.random() < CHANCE_OF_LAG
        if is_stale:
            self._strike(call, STALE)
        return is_stale

    def _strike(self, call, fault):
        self.injected[call, fault] += 1
        self.struck.append((call, fault))

    def _fault(self, call, earlier):
        if call in self._untried:
            self._untried.remove(call)
            return FAULTS[call][self._seed % len(FAULTS[call])]
        if call == "push" and self._every_push:
            return self._every_push
        if self._is_mild:
            return None
        is_out = self._outage in (call, "any") and earlier >= self._outage_after
        chance = CHANCE_IF_COMMON if call in COMMON_CALLS else CHANCE_IF_RARE
        return self._dice.choice(FAULTS[call]) if is_out or self._dice.random() < chance else None
