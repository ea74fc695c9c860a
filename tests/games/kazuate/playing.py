"""Games for tests: laid out by hand, or played at random."""

from collections.abc import Iterator
from functools import cache
from random import Random

import pytest

from chabudai.games.base import Refused, Waiting
from chabudai.games.kazuate.arranging import edits
from chabudai.games.kazuate.dealing import hand_of
from chabudai.games.kazuate.moves import Arrange, Call, Ready, Stake, TakeAdvice
from chabudai.games.kazuate.options import Options
from chabudai.games.kazuate.phases import FirstCall
from chabudai.games.kazuate.rules import Kazuate
from chabudai.games.kazuate.state import Arranging, Game
from chabudai.games.kazuate.tiles import BLANK, DITTO, MEWTWO

RULES = Kazuate()
LETTERS = {"B": BLANK, "D": DITTO, "M": MEWTWO}


def faces(text: str) -> tuple[int, ...]:
    return tuple(LETTERS[letter] if letter in LETTERS else int(letter) for letter in text.split())


def spell(row) -> str:
    names = {face: letter for letter, face in LETTERS.items()}
    return " ".join(names.get(face, str(face)) for face in row)


class Table:
    """A game with these rows, where seat 0 starts. A starred tile is face up already."""

    def __init__(self, *rows: str, ready: bool = True, seed: int = 0, charms: tuple[int, ...] = ()) -> None:
        hands = []
        for row in rows:
            hand, words = hand_of(faces(row.replace("*", ""))), row.split()
            hands.append(hand._replace(down=tuple(a for a in hand.down if "*" not in words[a])))
        self.rng = Random(seed)
        self.state = Game(tuple(hands), Arranging(starter=0), advice=(0,) * len(rows), charms=charms)
        for seat in range(len(rows) if ready else 0):
            self.play(seat, Ready())

    @property
    def phase(self):
        return self.state.phase

    def play(self, seat, *moves):
        for move in moves:
            self.state = RULES.play(self.state, seat, move, self.rng)
        return self

    def refusal(self, seat, move):
        with pytest.raises(Refused) as refused:
            RULES.play(self.state, seat, move, self.rng)
        return refused.value.reason

    def view(self, seat=None):
        return RULES.view(self.state, seat)

    def row(self, seat, viewer=None) -> str:
        tiles = self.view(viewer).rows[seat].tiles
        return " ".join("?" if tile.face is None else spell([tile.face]) for tile in tiles)


def random_game(players: int, seed: int) -> Iterator[Game]:
    """Every state of a game that mixes sound moves with wild ones. An odd seed deals charms."""
    rng = Random(f"{players}/{seed}")
    state = RULES.start(players, seed % players, Options(charms=seed % 2 == 1, children=(0, 2)), rng)
    yield state
    while isinstance(status := RULES.status(state), Waiting):
        seat = rng.choice(status.seats)
        state = RULES.play(state, seat, _random_move(RULES.view(state, seat), rng), rng)
        yield state


@cache
def positions(players: int, seed: int) -> tuple[Game, ...]:
    """The states of a random game in which someone is to call or to pick."""
    return tuple(s for s in random_game(players, seed) if s.phase.kind not in ("arranging", "finished"))


def _random_move(view, rng):
    roll = rng.random()
    if not view.rows:
        changes = edits(view.phase.own_row)
        return Arrange(rng.choice(changes).row) if changes and roll < 0.5 else Ready()
    if roll < 0.03 and TakeAdvice() in RULES.legal(view):
        return TakeAdvice()
    if isinstance(view.phase, FirstCall) and roll < 0.2:
        return Stake(rng.choice(view.rows[view.viewer].face_down).animal)
    if isinstance(view.phase, FirstCall) and roll < 0.35:
        row = rng.choice([row for row in view.rows if row.seat != view.viewer and not row.out])
        tile = rng.choice(row.face_down)
        return Call(row.seat, tile.animal, rng.choice([v for v in range(1, 11) if v not in tile.misses]))
    return RULES.computer(view, rng.choice(["easy", "normal"]), rng)
