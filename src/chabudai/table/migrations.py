"""Older formats of a table, as plain JSON, brought up to date as they are loaded.

Format 1 had fields for two particular games, so this is the one place below `app/` that names them.
"""

from collections.abc import Iterable
from typing import Any

from chabudai.table.owed import PUSHED_WITHIN, REMIND_AFTER

Json = dict[str, Any]


def to_the_present(table: Json, format_: int) -> Json:
    for step in (_from_format_1, _from_format_2)[format_ - 1 :]:
        table = step(table)
    return table


def _from_format_1(old: Json) -> Json:
    activity = dict(old["activity"] or {})
    omompakaru = {name: old[name] for name in ("own_topics", "own_hints", "recent_cards") if old[name]}
    if (easy := activity.pop("easy", None)) is not None:
        omompakaru["easy"] = easy
    kazuate = {} if old["advice"] else {"advice": False}
    moved = ("own_topics", "own_hints", "recent_cards", "advice")
    return {name: value for name, value in old.items() if name not in moved} | {
        "activity": activity or None,
        "players": [_with_user_id(player) for player in old["players"]],
        "options": {game: part for game, part in (("omompakaru", omompakaru), ("kazuate", kazuate)) if part},
        "album": {
            "games": {
                count["game"]: _record(count, old["album"]["alike"]) for count in old["album"]["games"]
            },
            "members": [_with_user_id(member) for member in old["album"]["members"]],
        },
        # It kept no event's time, so each is given the latest that it can have had.
        # What an event owed was a digest of messages that are no longer drawn the same.
        "applied": [[event["event_id"], old["used_at"] * 1000] for event in old["applied"]],
    }


def _with_user_id(person: Json) -> Json:
    return {"user_id" if name == "phone" else name: value for name, value in person.items()}


def _record(count: Json, alike: list[list[int]]) -> Json:
    details = {"cleared": count["team_wins"], "best_run": count["best_run"], "alike": alike}
    return {"played": count["played"], "details": details if count["game"] == "omompakaru" else None}


def _from_format_2(old: Json) -> Json:
    """Fields that are no longer known fall away as the result is read."""
    records = [[*record, *[0, "chat", "applied", [], 0][len(record) - 1 :]] for record in old["applied"]]
    seen = [[key, at, outcome] for key, at, _, outcome, *_ in records]
    seen += [[digest, at, "unsent"] for digest, at, _ in old.get("unsent", ())]
    # When each seat was taken or given up was kept by seat. What was sent before the last of those is late.
    activity, expired = old["activity"] or {}, old.get("expired")
    seats_changed_at = [activity.get("left_at", 0), *(seat.get("seated_at", 0) for seat in old["players"])]
    owed = _owed_by_a_game(old, records) if "state" in activity else []
    return old | {
        "kind": "practice" if old["id"].startswith("U") else "group",
        "turn_began_at": max(old["turn_began_at"], *seats_changed_at),
        "histories": {"": [seen, old.get("forgot_until", 0)]},
        "expired": expired and [expired["game"], expired["was_dealt"]],
        "owed": [["expiry", None, old["used_at"]]] if expired and not expired.get("told") else owed,
    }


def _owed_by_a_game(old: Json, records: list[list[Any]]) -> list[list[Any]]:
    """A turn and a reminder are listed for everyone. Only those who are awaited are ever sent one."""
    game, seats = old["activity"], old["players"]
    told = game.get("telling") or {"wait": 0, "told_wait": 0, "last_ending": "", "left_the_group": []}
    cause, since = f"step {old['step']}", told.get("began_at", 0)

    def to_each(about: str, seat_numbers: Iterable[int], since: int, cause: str) -> list[list[Any]]:
        people = dict.fromkeys(seats[seat]["user_id"] for seat in seat_numbers)
        return [[about, person, since, cause] for person in people if person]

    owed: list[list[Any]] = [["departure", None, since, cause, seat] for seat in told["left_the_group"]]
    if told["last_ending"]:
        owed.append(["last_result", None, since, cause, 0, told["last_ending"]])
    if told["told_wait"] < told["wait"]:
        owed.append(["board", None, since, cause, told["told_progress"] or 0])
        was_called = told["called_wait"] == told["wait"]
        owed += to_each("turn", told["uncalled"] if was_called else range(len(seats)), since, cause)
    if not game["reminded"]:
        owed += to_each("reminder", range(len(seats)), game["moved_at"] + REMIND_AFTER, cause)
    # These hands have very likely gone, so like a drawn card they go again only for a copy of their request.
    for key, _, _, _, hands, until in records:
        for hand in hands:
            owed += to_each("card", hand["seats"], until - PUSHED_WITHIN, key)
    return owed
