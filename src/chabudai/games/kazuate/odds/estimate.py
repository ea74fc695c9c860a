"""Weigh the arrangements lane by lane, for boards too open to count all together.

This is belief propagation. Each lane's own arrangements are summed exactly, weighed by how readily
the other lanes take the copies that it leaves, and a few rounds make the lanes agree. It never rules
out a value that is possible.
"""

from chabudai.games.kazuate.odds.lanes import Flows, Lane
from chabudai.games.kazuate.tiles import DITTO, VALUES, Face

ROUNDS = 3

_Weights = dict[Face, list[float]]
"""For each value, a weight for each number of copies."""


def estimate(lanes: list[Lane], unseen: dict[Face, int]) -> Flows:
    demands = [_first_demand(lane, unseen) for lane in lanes]
    flows: Flows = [[] for _ in lanes]
    for _ in range(ROUNDS):
        for index, lane in enumerate(lanes):
            others = demands[:index] + demands[index + 1 :]
            supply = {value: _supply([each[value] for each in others], unseen[value]) for value in VALUES}
            flows[index], demands[index] = _weigh(lane, supply)
    return flows


def _first_demand(lane: Lane, unseen: dict[Face, int]) -> _Weights:
    hidden = sum(not tile.up for tile in lane.tiles)
    weights = [1.0, hidden, hidden * (hidden - 1) / 2, hidden * (hidden - 1) * (hidden - 2) / 6]
    return {value: weights[: unseen[value] + 1] for value in VALUES}


def _supply(demands: list[list[float]], copies: int) -> list[float]:
    """For each number of copies that one lane takes, the weight of the others taking the rest."""
    taken = [1.0] + [0.0] * copies
    for demand in demands:
        for total in range(copies, -1, -1):
            weight = 0.0
            for share in range(total + 1):
                weight += taken[total - share] * demand[share]
            taken[total] = weight
    scale = max(taken)
    return [weight / scale for weight in reversed(taken)]


def _weigh(lane: Lane, supply: _Weights) -> tuple[list[float], _Weights]:
    """The lane's flows, and its demand: the weight of each number of copies, apart from its supply."""
    most_dittos = len(supply[DITTO]) - 1
    # A state is four times the tiles filled, plus the Dittos among them.
    layers = [{0: 1.0}]
    for value in VALUES:
        offer = [1.0] if value == DITTO else supply[value]
        after: dict[int, float] = {}
        for state, behind in layers[-1].items():
            used = state & 3
            for end, copies, dittos, weight, _ in lane.steps[value].get(state >> 2, ()):
                if used + dittos <= most_dittos:
                    target = 4 * end + used + dittos
                    after[target] = after.get(target, 0.0) + behind * weight * offer[copies]
        layers.append(after)

    flow = [0.0] * len(lane.fills)
    demand = {value: [0.0] * len(supply[value]) for value in VALUES}
    ahead = {}
    for state, behind in layers.pop().items():
        demand[DITTO][state & 3] = behind
        ahead[state] = supply[DITTO][state & 3]
    for value in reversed(VALUES):
        offer, wanted = ([1.0], [0.0]) if value == DITTO else (supply[value], demand[value])
        before = {}
        for state, behind in layers.pop().items():
            used, total = state & 3, 0.0
            for end, copies, dittos, weight, key in lane.steps[value].get(state >> 2, ()):
                if used + dittos <= most_dittos:
                    onward = weight * ahead[4 * end + used + dittos]
                    wanted[copies] += behind * onward
                    onward *= offer[copies]
                    flow[key] += behind * onward
                    total += onward
            before[state] = total
        ahead = before
    return flow, demand
