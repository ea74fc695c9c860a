"""What a group may choose. `Options` is a stored format."""

from dataclasses import dataclass
from typing import ClassVar

from chabudai.games.base import Seat

CHARMS = {3: 4, 4: 2, 5: 1}
"""For each child, by the number of seats: the nearest to a fair chance in `bench/kazuate.py`."""


@dataclass(frozen=True)
class Options:
    advice: bool = True
    charms: bool = False
    children: tuple[Seat, ...] = ()
    """Nobody chooses this: `in_effect` fills it in from those seated."""


@dataclass(frozen=True)
class AllowAdvice:
    allowed: bool
    for_one_lobby: ClassVar[bool] = False


@dataclass(frozen=True)
class GiveCharms:
    given: bool
    for_one_lobby: ClassVar[bool] = True


Setting = AllowAdvice | GiveCharms
