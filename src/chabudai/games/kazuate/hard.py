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
    go_on: float = 0.95
    """After a hit, attack again if the next call has this chance..."""
    sweep: float = 0.05
    """...or if the chances of the likeliest values of all hidden tiles multiply to this."""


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
    call = _best_call(odds, style.ditto_fear)
    safe = odds.tiles[call.seat, call.animal][call.value] >= style.go_on
    # On a board that is nearly solved, whoever moves next would clear it.
    now_or_never = prod(likeliest.values()) >= style.sweep
    return Defend() if isinstance(phase, AfterHit) and not (safe or now_or_never) else call


def _best_call(odds: Odds, ditto_fear: float) -> Call:
    _, seat, animal, value = max(
        (chance - (0.0 if value == DITTO else ditto_fear * chances.get(DITTO, 0.0)), seat, animal, value)
        for (seat, animal), chances in odds.tiles.items()
        for value, chance in chances.items()
    )
    return Call(seat, animal, value)
