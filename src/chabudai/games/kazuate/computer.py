"""The computer players. Each gets a seat's view and nothing else."""

from random import Random

from chabudai.games.base import Level, Objection, Refused
from chabudai.games.kazuate import hard
from chabudai.games.kazuate.deduction import targets, unseen_copies
from chabudai.games.kazuate.moves import Call, Defend, Flip, Move, Ready
from chabudai.games.kazuate.phases import AfterHit, Finished, Picking
from chabudai.games.kazuate.view import Preparing, View


def choose(view: View, level: Level, rng: Random) -> Move:
    """The next move of the viewer, who is awaited."""
    if isinstance(view.phase, Finished):
        raise Refused(Objection.GAME_OVER)
    if level == "hard":
        return hard.choose(view, rng)
    if isinstance(view.phase, Preparing):
        return Ready()
    if isinstance(view.phase, Picking):
        return _easy_pick(view, view.phase, rng) if level == "easy" else _normal_pick(view, view.phase)
    return _easy_attack(view, rng) if level == "easy" else _normal_attack(view, rng)


def _easy_attack(view: View, rng: Random) -> Call | Defend:
    if isinstance(view.phase, AfterHit) and rng.random() < 0.5:
        return Defend()
    target = rng.choice(targets(view))
    return Call(target.seat, target.tile.animal, rng.choice(target.values))


def _easy_pick(view: View, phase: Picking, rng: Random) -> Flip:
    return Flip(rng.choice(view.rows[phase.attacker].face_down).animal)


def _normal_attack(view: View, rng: Random) -> Call | Defend:
    choices = targets(view)
    fewest = min(len(target.values) for target in choices)
    if isinstance(view.phase, AfterHit) and fewest > 1:
        return Defend()
    target = rng.choice([target for target in choices if len(target.values) == fewest])
    unseen = unseen_copies(view)
    most = max(unseen[value] for value in target.values)
    value = rng.choice([value for value in target.values if unseen[value] == most])
    return Call(target.seat, target.tile.animal, value)


def _normal_pick(view: View, phase: Picking) -> Flip:
    """Turn the tile that would be hardest to call."""
    choices = [target for target in targets(view) if target.seat == phase.attacker]
    return Flip(max(choices, key=lambda target: len(target.values)).tile.animal)
