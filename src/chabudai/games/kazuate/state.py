"""A whole game, secrets included. This is a stored format: see `FORMAT` in storage/tables.py.

Rows and log entries are named tuples, which are stored as bare arrays. Every call turns a tile or spends
a charm, and every defence follows a hit, so the log has at most two entries a tile and one a charm.
"""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from chabudai.games.base import Seat
from chabudai.games.kazuate.phases import AfterHit, Finished, FirstCall, Picking
from chabudai.games.kazuate.tiles import Animal, Face


class Hand(NamedTuple):
    faces: tuple[Face, ...]
    """The row as arranged, and so indexed by animal."""
    order: tuple[Animal, ...]
    """The row as it stands, from left to right."""
    down: tuple[Animal, ...]
    """The face-down tiles, from left to right."""


class CallEntry(NamedTuple):
    kind: Literal["call"]
    seat: Seat
    stake: Animal
    target: Seat
    animal: Animal
    value: Face


class DefendEntry(NamedTuple):
    kind: Literal["defend"]
    seat: Seat


class PickEntry(NamedTuple):
    kind: Literal["pick"]
    seat: Seat
    attacker: Seat
    animal: Animal


Entry = CallEntry | DefendEntry | PickEntry


@dataclass(frozen=True)
class Arranging:
    starter: Seat
    ready: tuple[Seat, ...] = ()
    kind: Literal["arranging"] = "arranging"


@dataclass(frozen=True)
class Game:
    hands: tuple[Hand, ...]
    phase: Arranging | FirstCall | AfterHit | Picking | Finished
    advice: tuple[int, ...]
    """How often each seat has taken advice."""
    log: tuple[Entry, ...] = ()
    away: tuple[Seat, ...] = ()
    """The seats that a computer is playing for someone who has left, or is being skipped."""
    stood_in: tuple[int, ...] = ()
    """The places in the log of the moves that it made for them."""
    charms: tuple[int, ...] = ()
    """How many each seat was dealt, if any was. They go on its first misses."""
