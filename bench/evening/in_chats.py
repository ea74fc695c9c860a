"""Evenings in the chats alone."""

from contextlib import redirect_stdout
from io import StringIO
from typing import NamedTuple

from bench.evening.chat_player import ChatPlayer
from bench.evening.family import Three
from bench.evening.scripts import Evening
from tests.support.transcripts import Row, rows_of


class Played(NamedTuple):
    group: list[Row]
    """From the deal to the result."""
    chat_changes: list[int]
    pushes: int


def play(game: str, seed: int) -> Played:
    family = Three(seed)
    evening = Evening(family, [ChatPlayer(member) for member in family.members], family.home.clock.advance)
    with redirect_stdout(StringIO()):  # The bot's log.
        evening.play(game)
    return summed_up(evening)


def summed_up(evening: Evening) -> Played:
    line = evening.family.line
    group = rows_of(evening.family.group, line.world, evening.dealt_at)
    return Played(group, [player.chat_changes for player in evening.players], line.quota.used)
