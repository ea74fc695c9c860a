"""Evenings in the chats alone."""

from collections.abc import Callable
from contextlib import redirect_stdout
from io import StringIO
from typing import NamedTuple

from bench.evening.chat_player import ChatPlayer
from bench.evening.family import Three
from bench.evening.scripts import Evening
from chabudai.playground.line.quota import FREE_PLAN
from tests.support.transcripts import Row, rows_of

PUSHES_OF_A_DEAL = 3


class Played(NamedTuple):
    group: list[Row]
    """From the deal to the result."""
    chat_changes: list[int]
    pushes: int


def play(game: str, seed: int, pushes_used: int = 0) -> Played:
    family = Three(seed, pushes_used)
    evening = Evening(family, [ChatPlayer(member) for member in family.members], family.home.clock.advance)
    with redirect_stdout(StringIO()):  # The bot's log.
        evening.play(game)
    return summed_up(evening, pushes_used)


def summed_up(evening: Evening, pushes_used: int) -> Played:
    line = evening.family.line
    group = rows_of(evening.family.group, line.world, evening.dealt_at)
    return Played(group, [player.chat_changes for player in evening.players], line.quota.used - pushes_used)


def games_a_month(pushes_after: Callable[[int], int]) -> int:
    """How many games in a row get their deal pushed, given a game's pushes once so many are used.

    The quota rule changes only at quarters of the quota, so the first game of a quarter stands for the rest.
    """
    costs: dict[int, int] = {}
    used = games = 0
    while used + PUSHES_OF_A_DEAL <= FREE_PLAN:
        quarter = min(4 * used // FREE_PLAN, 2)
        if quarter not in costs:
            costs[quarter] = pushes_after(used)
        used, games = used + costs[quarter], games + 1
    return games


def evenings(game: str, seeds: int, with_month: bool) -> tuple[list[Played], int | None]:
    month = games_a_month(lambda used: play(game, 0, used).pushes) if with_month else None
    return [play(game, seed) for seed in range(seeds)], month
