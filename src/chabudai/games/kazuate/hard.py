"""The hard computer player."""

from random import Random

from chabudai.games.kazuate.moves import Call, Defend, Flip, Move, Ready
from chabudai.games.kazuate.odds import weigh
from chabudai.games.kazuate.phases import AfterHit, Picking
from chabudai.games.kazuate.view import Preparing, View


def choose(view: View, rng: Random) -> Move:
    phase = view.phase
    if isinstance(phase, Preparing):
        return Ready()
    tiles = weigh(view).tiles
    if isinstance(phase, Picking):
        return Flip(min((max(c.values()), a) for (s, a), c in tiles.items() if s == phase.attacker)[1])
    chance, seat, animal, value = max((p, s, a, v) for (s, a), c in tiles.items() for v, p in c.items())
    if isinstance(phase, AfterHit) and chance < 1:
        return Defend()
    return Call(seat, animal, value)
