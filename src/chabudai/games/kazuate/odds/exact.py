"""Count every arrangement of all the lanes together, by dynamic programming.

Values are dealt out in ascending order, to one lane after another. A state is one integer: two bits
for the Dittos left, two for the copies of this value left, then four for each lane's filled tiles.
"""

from chabudai.games.kazuate.odds.lanes import Flows, Lane, Step
from chabudai.games.kazuate.tiles import DITTO, VALUES, Face

_Edges = dict[int, list[tuple[int, float, int]]]
"""By the bits of a state that matter to one lane: each step's change of state, weight and key."""


def count(lanes: list[Lane], unseen: dict[Face, int], limit: float) -> Flows | None:
    """None if that would take more than `limit` states."""
    states = {unseen[DITTO] + (unseen[VALUES[0]] << 2): 1.0}
    trail: list[tuple[int, int, dict[int, float], _Edges]] = []
    for value in VALUES:
        refill = unseen[value + 1] if value + 1 < DITTO else 0
        for index, lane in enumerate(lanes):
            limit -= len(states)
            if limit < 0:
                return None
            shift = 4 * (index + 1)
            mask = 15 << shift | 15
            last = index == len(lanes) - 1
            edges = {
                bits: _edges(lane.steps[value], bits, shift, refill if last else None)
                for bits in {state & mask for state in states}
            }
            trail.append((index, mask, states, edges))
            states = _advance(states, mask, edges)

    flows = [[0.0] * len(lane.fills) for lane in lanes]
    ahead = dict.fromkeys(states, 1.0)
    for index, mask, states, edges in reversed(trail):
        ahead = _retreat(states, mask, edges, ahead, flows[index])
    return flows


def _edges(
    steps: dict[int, list[Step]], bits: int, shift: int, refill: int | None
) -> list[tuple[int, float, int]]:
    """The last lane must take every copy that is left. The next value's `refill` copies then follow."""
    start, copies_left, dittos_left = bits >> shift, bits >> 2 & 3, bits & 3
    return [
        (((end - start) << shift) + ((refill or 0) - copies) * 4 - dittos, weight, key)
        for end, copies, dittos, weight, key in steps.get(start, ())
        if dittos <= dittos_left and (copies <= copies_left if refill is None else copies == copies_left)
    ]


def _advance(states: dict[int, float], mask: int, edges: _Edges) -> dict[int, float]:
    after: dict[int, float] = {}
    get = after.get
    for state, behind in states.items():
        for change, weight, _ in edges[state & mask]:
            target = state + change
            after[target] = get(target, 0.0) + behind * weight
    return after


def _retreat(
    states: dict[int, float], mask: int, edges: _Edges, ahead: dict[int, float], flow: list[float]
) -> dict[int, float]:
    """The weight of the ways to finish from each state. Adds to each step's flow on the way."""
    before = {}
    for state, behind in states.items():
        total = 0.0
        for change, weight, key in edges[state & mask]:
            if state + change in ahead:
                onward = weight * ahead[state + change]
                total += onward
                flow[key] += behind * onward
        if total:
            before[state] = total
    return before
