"""All that one reader may see of a game.

These are named tuples because they are several times cheaper than dataclasses, to import and to build.
"""

from enum import Enum
from typing import NamedTuple

from chabudai.games.base import Seat
from chabudai.games.kazuate.phases import AfterHit, Finished, FirstCall, Picking
from chabudai.games.kazuate.tiles import Animal, Face


class Tile(NamedTuple):
    animal: Animal
    face: Face | None
    """Given if the tile is face up, if it is the reader's own, or once the game is over."""
    up: bool
    shelter: int | None = None
    """0 behind the first Mewtwo, 1 behind the second. None for any other tile, the Mewtwo included."""
    misses: tuple[Face, ...] = ()
    """The wrong calls on it, oldest first. A tile with misses is a known Ditto or else no Ditto."""
    known_ditto: bool = False
    """It was called wrongly and is a Ditto. This alone does not fill in `face`."""


class Row(NamedTuple):
    seat: Seat
    tiles: tuple[Tile, ...]
    """From left to right."""

    @property
    def face_down(self) -> tuple[Tile, ...]:
        return tuple(tile for tile in self.tiles if not tile.up)

    @property
    def out(self) -> bool:
        return all(tile.up for tile in self.tiles)

    def tile(self, animal: Animal) -> Tile | None:
        return next((tile for tile in self.tiles if tile.animal == animal), None)


class Outcome(Enum):
    HIT = "hit"
    MISS = "miss"
    DITTO_MISS = "ditto_miss"


class Turned(NamedTuple):
    """A tile that turned face up."""

    seat: Seat
    animal: Animal
    face: Face
    left_shelter: bool
    went_out: bool
    """It was its owner's last."""


class Called(NamedTuple):
    seat: Seat
    stake: Animal
    target: Seat
    animal: Animal
    value: Face
    outcome: Outcome
    turned: Turned | None
    """The target after a hit, the stake after a miss. None if a charm was spent on the miss."""
    by_computer: bool = False
    """It was made for someone who had left, or was skipped."""


class Defended(NamedTuple):
    seat: Seat
    by_computer: bool = False

    @property
    def turned(self) -> None:
        return None


class Picked(NamedTuple):
    """The second tile that a Ditto miss costs. `seat` owns the Ditto."""

    seat: Seat
    turned: Turned
    by_computer: bool = False

    @property
    def asked(self) -> bool:
        """The attacker's last tile turns without asking."""
        return not self.turned.went_out


Event = Called | Defended | Picked


class Preparing(NamedTuple):
    """The phase in which hands are arranged."""

    ready_count: int
    own_row: tuple[Face, ...]
    """Empty for the group."""
    is_ready: bool
    """Whether the reader is. False for the group."""


class View(NamedTuple):
    viewer: Seat | None
    players: int
    phase: Preparing | FirstCall | AfterHit | Picking | Finished
    rows: tuple[Row, ...]
    """By seat. Empty while hands are arranged."""
    history: tuple[Event, ...]
    """Oldest first. Choosing a stake is no event: each call names the stake that it risked."""
    advice: tuple[int, ...]
    """How often each seat has taken advice."""
    charms: tuple[int, ...]
    """How many each seat has left."""

    @property
    def winner(self) -> Seat | None:
        return self.phase.winner if isinstance(self.phase, Finished) else None
