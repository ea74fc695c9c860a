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
    caution: float = 3.0
    """Divided by its own face-down tiles, this raises the chance that it looks for in a first call."""
    long_rows: float = 0.08
    """How much each face-down tile in the target's row counts for a first call."""
    sweep: float = 0.001
    """It tries to clear the board once the likeliest values of all hidden tiles multiply to this chance."""
    sweep_aim: float = 0.0
    """The chance that it then looks for. Doubtful tiles go first, so that a miss gives little away."""


TUNED = Style()

BOLDEST_AIM = 0.3
"""The chance that it would look for in a first call if it had tiles without end."""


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
        return _best_call(view, odds, style.sweep_aim, style.ditto_fear, long_rows=0.0)
    # Even a certain call would only show the others what this seat knows already.
    if isinstance(phase, AfterHit):
        return Defend()
    # A doubtful call teaches it more, and a full row can afford the stake.
    aim = min(1.0, BOLDEST_AIM + style.caution / len(view.rows[phase.seat].face_down))
    return _best_call(view, odds, aim, style.ditto_fear, style.long_rows)


def _best_call(view: View, odds: Odds, aim: float, ditto_fear: float, long_rows: float) -> Call:
    """Some tile's likeliest value, with a chance near `aim`."""

    def merit(call: Call) -> float:
        chances = odds.tiles[call.seat, call.animal]
        ditto_risk = 0.0 if call.value == DITTO else chances.get(DITTO, 0.0)
        row_length = len(view.rows[call.seat].face_down)
        return long_rows * row_length - abs(chances[call.value] - aim) - ditto_fear * ditto_risk

    calls = (Call(*place, max(chances, key=chances.__getitem__)) for place, chances in odds.tiles.items())
    return max(calls, key=merit)
