"""A month of daily posts, with a game at the page every five days, on the free plan's pushes."""

from collections.abc import Iterator
from datetime import date, timedelta
from itertools import cycle
from random import Random
from typing import NamedTuple

from bench.evening.goals import Goal
from bench.evening.scripts import GAMES
from bench.month.household import Household

DAYS = [date(2027, 4, day) for day in range(1, 31)]
GAME_EVERY = 5


class Month(NamedTuple):
    posted: int
    asked_for: int
    deals_unpushed: int
    most_messages: int
    """That the topic put in the group on one day."""
    pushes: int


def live(members: int, first_game_on: int) -> Month:
    """The family began the day before, so no day of the month has its topic from the switch's reply."""
    house, games, wits = Household(members, DAYS[0] - timedelta(days=1)), cycle(GAMES), Random(first_game_on)
    house.everyone_answers()
    ways, unpushed, most_messages = [], 0, 0
    for day in DAYS:
        told = house.get_the_topic(day)
        ways.append(house.post and told[-1].via)
        since = len(house.group.transcript)
        house.everyone_answers()
        house.wait_until(day, 19)
        most_messages = max(most_messages, len(told) + len(house.group.bot_messages(since)))
        if day.day % GAME_EVERY == first_game_on % GAME_EVERY:
            unpushed += not house.deal(next(games))
            house.play_at_the_page(wits)
    return Month(ways.count("push"), ways.count("reply"), unpushed, most_messages, house.line.quota.used)


def report() -> Iterator[str | Goal]:
    """The worse of two months: with the games as early as they can fall, and as late."""
    four, eight = ([live(members, day) for day in (1, GAME_EVERY)] for members in (4, 8))
    yield f"Four members: {_span(four, 'pushes')} pushes"
    yield Goal("Topics posted by push", min(month.posted for month in four), least=len(DAYS))
    yield Goal("Deals unpushed", max(month.deals_unpushed for month in four), 0)
    yield f"Eight members: {_span(eight, 'pushes')} pushes, {_span(eight, 'posted')} topics posted"
    yield Goal(
        "Days with a topic, posted or asked for", min(m.posted + m.asked_for for m in eight), least=len(DAYS)
    )
    yield Goal("Deals unpushed", max(month.deals_unpushed for month in eight), 0)
    yield "Both families"
    yield Goal(
        "Messages of the topic in the group, the most a day", max(m.most_messages for m in four + eight), 1
    )


def _span(months: list[Month], figure: str) -> str:
    values = [getattr(month, figure) for month in months]
    return " to ".join(map(str, sorted({min(values), max(values)})))
