"""Evenings with some or all of the three at the table page."""

from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from io import StringIO
from itertools import islice
from typing import NamedTuple

from playwright.sync_api import Browser

from bench.evening.chat_player import ChatPlayer
from bench.evening.family import Three
from bench.evening.in_chats import Played, summed_up
from bench.evening.page_player import PagePlayer
from bench.evening.room import CALL_MS, Exchange, Room
from bench.evening.scripts import Evening
from tests.support.playing import onward

NIGHT_SECONDS = 12 * 3600


class AtThePage(NamedTuple):
    played: Played
    changes_since_opening: int
    """The most that anyone at the page made."""
    taps_for_a_call: list[int]
    delays: list[float]
    """In seconds, for each move and each other page."""
    in_play: list[Exchange]
    page_seconds: float
    """How long the pages were open during the game, added up."""
    overnight: list[Exchange]
    """What one page that nobody closed went on to ask."""


def play(
    browser: Browser,
    game: str,
    at_the_page: int,
) -> AtThePage:
    with _evening(browser, at_the_page) as (evening, room, players):
        began = room.now
        evening.play(game)
        played, in_play, ended = summed_up(evening), list(room.exchanges), room.now
        for player in players[1:]:
            room.close(player.page)
        room.wait(NIGHT_SECONDS)
        return AtThePage(
            played,
            max(player.changes_since_opening for player in players),
            [taps for player in players for taps in player.taps_for["call"]],
            list(_delays(in_play)),
            in_play,
            len(players) * (ended - began) / 1000,
            room.exchanges[len(in_play) :],
        )


def taps_for_a_hint(browser: Browser) -> list[int]:
    """One hint each, with the easy cards, which all have answers to tap. A word comes first."""
    with _evening(browser, 3) as (evening, _, players):
        evening.deal("omompakaru", "かんたん")
        for player in players:
            player.pick_picture()
        for turn in islice(evening.turns(), len(players)):
            evening.think()
            players[turn.seat](turn, onward(turn)[0])
        return [taps for player in players for taps in player.taps_for["hint"]]


@contextmanager
def _evening(browser: Browser, at_the_page: int) -> Iterator[tuple[Evening, Room, list[PagePlayer]]]:
    family = Three(seed=0)
    room = Room(browser, family)
    players = [PagePlayer(room, member) for member in family.members[:at_the_page]]
    in_chats = [ChatPlayer(member) for member in family.members[at_the_page:]]
    try:
        with redirect_stdout(StringIO()):  # The bot's log.
            yield Evening(family, [*players, *in_chats], room.wait), room, players
    finally:
        room.close_all()


def _delays(exchanges: list[Exchange]) -> Iterator[float]:
    """From a tap until each other page has the answer to a request that arrived after its save."""
    pages = {exchange.page for exchange in exchanges}
    for at, move in enumerate(exchanges):
        if move.kind != "move" or move.usage.saved_after is None:
            continue
        saved_at = move.arrived_at + CALL_MS * move.usage.saved_after
        for page in pages - {move.page}:
            later = (e for e in exchanges[at:] if e.page is page and e.arrived_at >= saved_at)
            yield (next(later).answered_at - move.sent_at) / 1000
