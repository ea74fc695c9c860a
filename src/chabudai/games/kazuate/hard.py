"""The hard computer player."""

from collections.abc import Callable
from math import prod
from random import Random
from typing import NamedTuple

from chabudai.games.base import Objection, Refused
from chabudai.games.kazuate.guarding import dittos_inside, safest_stake
from chabudai.games.kazuate.moves import Arrange, Call, Defend, Flip, Move, Ready, Stake
from chabudai.games.kazuate.odds import Odds, weigh
from chabudai.games.kazuate.odds.tells import read_calls
from chabudai.games.kazuate.phases import AfterHit, Finished, FirstCall, Picking
from chabudai.games.kazuate.tiles import DITTO, Animal, Face
from chabudai.games.kazuate.view import Preparing, Row, View


class Style(NamedTuple):
    """The choices that the bench varies. `arrange` and `stake` must be content with their own result."""

    arrange: Callable[[tuple[Face, ...], Random], tuple[Face, ...]] = dittos_inside
    stake: Callable[[View, Row], Animal] = safest_stake
    reads_calls: bool = True
    ditto_fear: float = 0.5
    """How much the chance of calling a Ditto wrongly counts against a call, as it costs a second tile."""
    long_rows: float = 0.08
    """How much each face-down tile in the target's row counts for a first call."""
    sweep: float = 0.001
    """It tries to clear the board once the likeliest values of all hidden tiles multiply to this chance."""
    sweeps_doubtful_first: bool = True
    """Every tile must be called anyway, and an early miss gives the least away."""


TUNED = Style()


def choose(view: View, rng: Random, style: Style = TUNED) -> Move:
    phase = view.phase
    if isinstance(phase, Finished):
        raise Refused(Objection.GAME_OVER)
    if isinstance(phase, Preparing):
        row = style.arrange(phase.own_row, rng)
        return Ready() if row == phase.own_row else Arrange(row)
    if isinstance(phase, FirstCall) and (stake := style.stake(view, view.rows[phase.seat])) != phase.stake:
        return Stake(stake)
    odds = weigh(view, leanings=read_calls(view) if style.reads_calls else None)
    likeliest = {place: max(chances.values()) for place, chances in odds.tiles.items()}
    if isinstance(phase, Picking):
        _, animal = min(
            (place for place in likeliest if place[0] == phase.attacker), key=likeliest.__getitem__
        )
        return Flip(animal)
    # On a board that is nearly solved, whoever moves next would clear it.
    if prod(likeliest.values()) >= style.sweep:
        return _best_call(view, odds, style.ditto_fear, doubtful=style.sweeps_doubtful_first)
    # Even a certain call would only show the others what this seat knows already.
    if isinstance(phase, AfterHit):
        return Defend()
    return _best_call(view, odds, style.ditto_fear, long_rows=style.long_rows)


def _best_call(
    view: View, odds: Odds, ditto_fear: float, long_rows: float = 0.0, doubtful: bool = False
) -> Call:
    """The likeliest value of the surest tile, or of the most `doubtful` one."""

    def merit(call: Call) -> float:
        chances = odds.tiles[call.seat, call.animal]
        ditto_risk = 0.0 if call.value == DITTO else chances.get(DITTO, 0.0)
        row_length = len(view.rows[call.seat].face_down)
        chance = chances[call.value]
        return (-chance if doubtful else chance) + long_rows * row_length - ditto_fear * ditto_risk

    calls = (Call(*place, max(chances, key=chances.__getitem__)) for place, chances in odds.tiles.items())
    return max(calls, key=merit)
