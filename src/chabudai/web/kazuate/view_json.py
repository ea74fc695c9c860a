"""A view of Kazuate as JSON. `static/types.js` has the same shapes."""

from dataclasses import asdict

from chabudai.games.base import Seat
from chabudai.games.kazuate import advice
from chabudai.games.kazuate.deduction import gaps, targets, unseen_copies
from chabudai.games.kazuate.phases import Attacking, Picking, Playing
from chabudai.games.kazuate.tiles import Animal
from chabudai.games.kazuate.view import Called, Defended, Event, Preparing, Tile, View
from chabudai.web.game_page import Json
from chabudai.wording.kazuate_advice import because, percent


def view_json(view: View, is_advice_on: bool) -> Json:
    phase = view.phase
    is_helped = is_advice_on and isinstance(phase, Attacking) and phase.seat == view.viewer
    readings = _readings(view) if is_helped else {}
    return {
        "phase": "arranging" if isinstance(phase, Preparing) else phase.kind,
        "mover": phase.seat if isinstance(phase, Playing) else None,
        "stake": phase.stake if isinstance(phase, Attacking) else None,
        "attacker": phase.attacker if isinstance(phase, Picking) else None,
        "winner": view.winner,
        "ready_count": phase.ready_count if isinstance(phase, Preparing) else view.players,
        "own_row": phase.own_row if isinstance(phase, Preparing) else (),
        "rows": [
            [_tile(tile, readings.get((row.seat, tile.animal))) for tile in row.tiles] for row in view.rows
        ],
        "history": [_event(event) | {"by_computer": event.by_computer} for event in view.history],
        "advice_taken": view.advice,
        "charms": view.charms,
        "all_seen": [value for value, left in unseen_copies(view).items() if not left] if is_helped else [],
    }


def advice_json(view: View) -> Json:
    best = advice.advise(view)
    return {
        "target": best.call.seat,
        "animal": best.call.animal,
        "value": best.call.value,
        "percent": percent(best),
        "certain": best.certain,
        "because": asdict(because(best)),
    }


def _readings(view: View) -> dict[tuple[Seat, Animal], Json]:
    """For each tile that may be called, what it can be, and the face-up numbers on either side."""
    gap_of = {(row.seat, tile.animal): gap for row in view.rows for gap in gaps(row) for tile in gap.tiles}
    readings = {}
    for seat, tile, values in targets(view):
        gap = gap_of[seat, tile.animal]
        readings[seat, tile.animal] = {"possible": values, "low": gap.low, "high": gap.high}
    return readings


def _tile(tile: Tile, reading: Json | None) -> Json:
    return {
        "animal": tile.animal,
        "face": tile.face,
        "up": tile.up,
        "sheltered": tile.shelter is not None,
        "misses": tile.misses,
        "known_ditto": tile.known_ditto,
        "reading": reading,
    }


def _event(event: Event) -> Json:
    if isinstance(event, Defended):
        return {"kind": "defend", "seat": event.seat, "turned": None}
    turned = event.turned._asdict() if event.turned else None
    if not isinstance(event, Called):
        return {"kind": "pick", "seat": event.seat, "turned": turned}
    call = {"seat": event.seat, "stake": event.stake, "target": event.target, "animal": event.animal}
    return {"kind": event.outcome.value, **call, "value": event.value, "turned": turned}
