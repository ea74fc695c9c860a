"""The service's snapshot as JSON. `static/types.js` has the same shape."""

from collections.abc import Mapping

from chabudai.games.base import Seat
from chabudai.service import commands as c
from chabudai.service.snapshot import Snapshot
from chabudai.web.game_page import AnyPage, Json, Reader
from chabudai.web.offers import offers_json


def snapshot_json(snapshot: Snapshot, pages: Mapping[str, AnyPage], made: c.Command | None = None) -> Json:
    """`made` is the command that this answers."""
    page = pages[snapshot.game] if snapshot.game else None
    reader = Reader(snapshot.language, [player.name for player in snapshot.players], snapshot.options)
    json = {
        "step": snapshot.step,
        "over": snapshot.is_over,
        "offers": offers_json(snapshot, page, reader),
        "language": snapshot.language,
        "stage": "empty" if page is None else "lobby" if snapshot.view is None else "game",
        "game": snapshot.game,
        "deal": snapshot.dealt_at_step,
        "practice": snapshot.is_practice,
        "players": [
            {
                "name": player.name,
                "face": player.face,
                "child": player.child,
                "computer": bool(player.level),
                "gone": player.gone,
            }
            for player in snapshot.players
        ],
        "seat": snapshot.seat,
        "my_seats": snapshot.own_seats,
        "awaited": _awaited(snapshot, page),
        "discreet": bool(snapshot.waiting and snapshot.waiting.discreet),
        "seat_counts": list(snapshot.seat_counts or ()),
        "ended_by": snapshot.ended_by,
        "last_ending": snapshot.last_ending and snapshot.last_ending._asdict(),
        "album": _album(snapshot, pages),
        "view": None,
    }
    if page is None or snapshot.view is None:
        return json
    json["view"] = page.view_json(snapshot.view, reader)
    if isinstance(made, c.Play) and (made.game, made.seat) == (snapshot.game, snapshot.seat):
        json |= page.answer_to(made.move, snapshot.view)
    return json


def _awaited(snapshot: Snapshot, page: AnyPage | None) -> tuple[Seat, ...]:
    waiting = snapshot.waiting
    if page is None or waiting is None or waiting.anyone:
        return ()
    if waiting.discreet:
        return (snapshot.seat,) if snapshot.seat is not None and page.is_awaited(snapshot.view) else ()
    return waiting.seats


def _album(snapshot: Snapshot, pages: Mapping[str, AnyPage]) -> Json:
    names = {member.number: f"{member.face} {member.name}" for member in snapshot.members}
    winners = sorted((member for member in snapshot.members if member.wins), key=lambda member: -member.wins)
    return {
        "games": [
            {
                "game": game,
                "played": record.played,
                "record": pages[game].record_json(record.details, names, snapshot.language),
            }
            for game, record in snapshot.records.items()
            if game in pages
        ],
        "winners": [{"name": member.name, "face": member.face, "wins": member.wins} for member in winners],
    }
