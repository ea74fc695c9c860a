"""What the others' calls suggest about their own tiles.

A careful player calls the value of which they can see the fewest copies. So a caller is less likely
to hold the value called, and more likely to hold those passed over. This only tilts the odds: a
bluff never makes the truth impossible.
"""

from collections.abc import Iterator
from math import comb

from chabudai.games.kazuate.deduction import row_targets, unseen_copies
from chabudai.games.kazuate.tiles import COPIES, VALUES, Face
from chabudai.games.kazuate.view import Called, Outcome, Row, Tile, View

Leanings = dict[Face, list[float]]
"""For each value, the relative likelihood of a row hiding 0, 1, 2 or 3 copies."""

APPEAL = (0.01, 1.0, 10.0, 100.0)
"""How much a value tempts a caller, by how many copies of it they cannot see."""

APPEAL_ELSEWHERE = 0.3
"""That of the other tiles: even a tile's only value is no temptation to one who holds every copy."""


def no_leanings() -> Leanings:
    return {value: [1.0] * (COPIES + 1) for value in VALUES}


def read_calls(view: View) -> list[Leanings]:
    """By seat."""
    leanings = [no_leanings() for _ in view.rows]
    for call, then in _boards_before_calls(view):
        unseen = unseen_copies(then)
        targets = row_targets(then.rows[call.target], unseen)
        target = next(target for target in targets if target.tile.animal == call.animal)
        if target.tile.known_ditto or call.value not in target.values:
            continue
        pairs = zip(view.rows[call.seat].tiles, then.rows[call.seat].tiles, strict=True)
        held = [now.face for now, before in pairs if not before.up and not before.known_ditto]
        share = len(held) / sum(unseen.values())
        for value, by_held in _likelihoods(call.value, {v: unseen[v] for v in target.values}, share):
            # Copies that have turned up since are no longer in doubt.
            by_hidden = by_held[held.count(value) :]
            for hidden, likelihood in enumerate(by_hidden):
                leanings[call.seat][value][hidden] *= likelihood / by_hidden[0]
    return leanings


def _likelihoods(called: Face, unseen: dict[Face, int], share: float) -> Iterator[tuple[Face, list[float]]]:
    """For each value on offer, how likely the call was if the caller held 0, 1, ... copies of it.

    Of every other value the caller is taken to hold their usual `share`.
    """
    usual = {
        value: sum(comb(n, k) * share**k * (1 - share) ** (n - k) * APPEAL[n - k] for k in range(n + 1))
        for value, n in unseen.items()
    }
    for value, copies in unseen.items():
        rivals = sum(usual.values()) - usual[value]
        appeals = APPEAL[copies::-1]
        if value == called:
            yield value, [appeal / (appeal + rivals + APPEAL_ELSEWHERE) for appeal in appeals]
        else:
            yield value, [1 / (appeal + rivals) for appeal in appeals]


def _boards_before_calls(view: View) -> Iterator[tuple[Called, View]]:
    """Each call by an opponent who is still in, with the board as the group saw it then."""
    moved = {(it.seat, it.animal) for event in view.history if (it := event.turned) and it.left_shelter}
    now = [{tile.animal: tile for tile in row.tiles} for row in view.rows]
    then = [
        {
            animal: tile
            if tile.up and tile.face not in VALUES
            else Tile(animal, None, up=False, shelter=0 if (seat, animal) in moved else tile.shelter)
            for animal, tile in tiles.items()
        }
        for seat, tiles in enumerate(now)
    ]
    for event in view.history:
        if isinstance(event, Called):
            if event.seat != view.viewer and not view.rows[event.seat].out:
                rows = tuple(Row(seat, tuple(tiles.values())) for seat, tiles in enumerate(then))
                yield event, view._replace(rows=rows)
            if event.outcome is not Outcome.HIT:
                tile = then[event.target][event.animal]
                then[event.target][event.animal] = tile._replace(
                    misses=(*tile.misses, event.value), known_ditto=event.outcome is Outcome.DITTO_MISS
                )
        if turned := event.turned:
            then[turned.seat][turned.animal] = now[turned.seat][turned.animal]
