"""Families that play for ever, at full tables, and hand over the kind of event that is asked for."""

from collections.abc import Callable, Iterator
from itertools import cycle, islice
from typing import Any

from bench.speed.stage import Stage
from chabudai.cli.problem import Problem
from chabudai.games.kazuate.moves import Call
from chabudai.games.kazuate.tiles import DITTO, NUMBERS
from chabudai.games.omompakaru.moves import CallChallenge, TurnUp
from chabudai.playground import driver
from chabudai.playground.line import Json
from chabudai.table import history
from chabudai.table.model import Table
from tests.support.chat_adapter import words_for
from tests.support.games import CATALOG
from tests.support.playing import onward

NAMES = ("ママ", "パパ", "ばあば", "じいじ", "はな", "けん")
# Only the dictionary can tell that these are one word.
SPELLINGS = ("冷蔵庫", "れいぞうこ", "レイゾウコ")

Script = Iterator[tuple[str, Json]]
"""Events, each with its kind. It goes on only when the last has been delivered."""


class Family:
    def __init__(self, stage: Stage, people: int, script: Callable[["Family"], Script]) -> None:
        self._stage = stage
        self._people = [stage.line.world.add_person(name) for name in NAMES[:people]]
        self.group = stage.line.world.add_group("かぞく", self._people)
        self._script = script(self)

    def next(self, wanted: str) -> Json:
        """Plays up to the next event of this kind, which the caller must deliver."""
        while True:
            kind, event = next(self._script)
            if kind == wanted:
                return event
            self._stage.play(event)

    def fill_memory(self) -> None:
        while len(history.of(self.table).seen) < history.MOST_REMEMBERED:
            self._stage.play(next(self._script)[1])

    def says(self, seat: int, text: str) -> Json:
        return self._stage.line.events.text(self._people[seat], self.group, text)

    def plays(self, choose: Callable[[driver.Turn], Any]) -> Script:
        """Each event is of its move's kind. A secret word is sent bare, as most are."""
        for turn in driver.turns(CATALOG, lambda: self.table):
            move, person = choose(turn), self._people[turn.seat]
            chat = person.chat if turn.rules.is_secret(move) else self.group
            text = move.text if move.kind == "word" else words_for(move, turn.names)
            yield move.kind, self._stage.line.events.text(person, chat, text)

    @property
    def table(self) -> Table:
        return self._stage.table(self.group.id)

    @property
    def is_playing(self) -> bool:
        return CATALOG.is_running(self.table)


def omompakaru(family: Family) -> Script:
    """For six people, who give six hints for each of two topics."""

    def choose(turn: driver.Turn) -> Any:
        move = onward(turn)[0]
        if isinstance(move, TurnUp):
            return TurnUp(move.number, "つめたい") if next(hints) else CallChallenge()
        return driver.with_text(move, SPELLINGS[turn.seat % len(SPELLINGS)])

    hints = cycle([True] * 6 + [False])
    yield from _lobby(family, "おもんぱかる", 6)
    yield "deal", family.says(0, "スタート")
    while True:
        yield from islice(family.plays(choose), 2 * (6 + 1 + 6 + 1))
        yield "", family.says(0, f"ほんとうに おわる #{family.table.step}")
        yield "deal", family.says(0, "もういちど")


def kazuate(family: Family) -> Script:
    """For five people, who miss two calls in three."""

    def choose(turn: driver.Turn) -> Any:
        move = onward(turn)[0]
        return _call(family.table, turn.seat, next(hits)) if isinstance(move, Call) else move

    yield from _lobby(family, "かずあて", 5)
    yield "deal", family.says(0, "スタート")
    while True:
        hits = cycle((False, True, False))
        yield from family.plays(choose)
        yield "deal", family.says(0, "もういちど")


def computers(family: Family) -> Script:
    """One person leaves four hard computers at the deal, so one event plays the whole game."""
    while True:
        yield from _lobby(family, "かずあて", 1)
        while len(family.table.players) < 5:
            yield "", family.says(0, "コンピューター つよい")
        yield "", family.says(0, "スタート")
        yield "game", family.says(0, "/ほんとうに ぬける")
        if family.is_playing:
            raise Problem("The computers did not play the game out.")


def _lobby(family: Family, game: str, people: int) -> Script:
    yield "", family.says(0, game)
    for seat in range(1, people):
        yield "", family.says(seat, "さんか")


def _call(table: Table, attacker: int, hits: bool) -> Call:
    rows = {
        seat: CATALOG.view(table, seat).rows[seat] for seat in range(len(table.players)) if seat != attacker
    }
    seat = max(rows, key=lambda seat: len(rows[seat].face_down))
    tile = rows[seat].face_down[0]
    wrong = [number for number in NUMBERS if number != tile.face and number not in tile.misses]
    # Missing a Ditto would bring its owner's pick, which is no call to time.
    value = tile.face if hits or tile.face == DITTO or not wrong else wrong[0]
    return Call(seat, tile.animal, value)
