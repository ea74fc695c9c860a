"""The tiles, and how many of each a game uses."""

Face = int
"""1 to 9, or one of the three specials. These numbers are stored, so they never change."""

BLANK: Face = 0
DITTO: Face = 10
MEWTWO: Face = 11

NUMBERS = range(1, 10)
VALUES = range(1, 11)
"""What lies face down, and so what can be called: the numbers, then Ditto."""

COPIES = 3
"""Of each number."""

Animal = int
"""A tile's identity: its index in the row when arranging ends. It is kept when the tile moves."""

_SPECIALS = {
    3: (DITTO,) * 2 + (MEWTWO,),
    4: (DITTO,) * 3 + (MEWTWO,) * 2,
    5: (DITTO,) * 3 + (MEWTWO,) * 2 + (BLANK,) * 3,
}


def tile_set(players: int) -> tuple[Face, ...]:
    return tuple(NUMBERS) * COPIES + _SPECIALS[players]
