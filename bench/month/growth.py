"""What a game costs DynamoDB at a table with a year of answered days, against one on its first day.

Both play on one New Year's Day, so that they have the same topic and words, and make the same moves.
"""

from collections.abc import Iterator
from datetime import date, timedelta
from random import Random
from statistics import fmean

from bench.evening.goals import Goal
from bench.evening.meter import Usage
from bench.evening.scripts import GAMES
from bench.month.household import Household

MEMBERS, DAYS = 4, 365
COMPARED_ON = date(2028, 1, 1)


def household_after(days: int) -> Household:
    """Everyone has answered every day, and has just answered today."""
    house = Household(MEMBERS, COMPARED_ON - timedelta(days=days))
    for days_to_go in reversed(range(days)):
        house.everyone_answers()
        house.get_the_topic(COMPARED_ON - timedelta(days=days_to_go))
    house.everyone_answers()
    return house


def report(old: Household) -> Iterator[str | Goal]:
    """Each game is played to its end, and compared request by request."""
    first_day, later = _usages(household_after(0)), _usages(old)
    for kind in ("move", "poll"):
        pairs = list(zip(first_day[kind], later[kind], strict=True))
        grown = [b.largest_item - a.largest_item for a, b in pairs]
        more, fewer = sum(b.units > a.units for a, b in pairs), sum(b.units < a.units for a, b in pairs)
        before, after = (fmean(usage.units for usage in usages[kind]) for usages in (first_day, later))
        yield (
            f"{len(pairs)} {kind}s: {before:.2f} units each on the first day, and {after:.2f} after a year. "
            f"{more} cost more and {fewer} less, with a table that is {min(grown):+} to {max(grown):+} bytes"
        )
        yield Goal(f"{kind.title()}s that cost more after a year", more, 0)


def _usages(house: Household) -> dict[str, list[Usage]]:
    house.wait_until(COMPARED_ON, 19)
    house.home.redeploy(rng_for=lambda key: Random(house.table.step))
    with house.metered() as exchanges:
        for game in GAMES:
            house.deal(game)
            house.play_at_the_page(Random(0))
    return {kind: [it.usage for it in exchanges if it.kind == kind] for kind in ("move", "poll")}
