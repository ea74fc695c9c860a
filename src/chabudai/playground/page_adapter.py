"""The driver's moves, made through the page's routes. It knows only what docs/table-page.md says of them."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict
from itertools import count
from typing import Any

from chabudai.games.base import Seat
from chabudai.playground.driver import Stuck, Turn
from chabudai.playground.gateway import body_of, page_request

Json = dict[str, Any]

_AS_OFFERED = {
    "number": "card",
    "answer": "text",
    "topic_index": "topic",
    "seat": "target",
    "value": "choice",
}
"""The fields of moves that have another name in an offer."""
_keys = count()


class Rejected(Exception):
    """Any answer but 200."""

    def __init__(self, status: int, body: str) -> None:
        super().__init__(f"{status} {body}")
        self.status = status


class PageAdapter:
    """`handler` answers an HTTP API event. `tokens` has each person's link, or its token, by their ID."""

    def __init__(self, handler: Callable[[Json], Json], tokens: Mapping[str, str]) -> None:
        self._handler, self._tokens = handler, tokens

    def __call__(self, turn: Turn, move: Any) -> Json:
        assert turn.user_id
        state = self.state(turn.user_id, turn.seat)
        return self._post(turn.user_id, state, offer_for(move, state["offers"]))

    def takes(self, user_id: str, kind: str, **fields: Any) -> Json:
        """An offer that is no move, such as a lobby's."""
        state = self.state(user_id)
        return self._post(user_id, state, find_offer(state["offers"], kind, **fields))

    def state(self, user_id: str, seat: Seat | None = None) -> Json:
        return self._ask(user_id, "GET", "/table/state", query={} if seat is None else {"seat": str(seat)})

    def _post(self, user_id: str, state: Json, offer: Json) -> Json:
        act = {"key": f"driver-{next(_keys)}", "step": state["step"], "offer": offer}
        return self._ask(user_id, "POST", "/table/act", body=json.dumps(act))

    def _ask(self, user_id: str, method: str, path: str, **parts: Any) -> Json:
        token = self._tokens[user_id].rpartition("#")[2]
        answer = self._handler(page_request(method, path, {"authorization": f"Bearer {token}"}, **parts))
        if answer["statusCode"] != 200:
            raise Rejected(answer["statusCode"], answer["body"])
        state: Json = json.loads(body_of(answer))
        return state


def offer_for(move: Any, offers: Sequence[Json]) -> Json:
    fields: Json = {
        _AS_OFFERED.get(name, name): list(value) if isinstance(value, tuple) else value
        for name, value in asdict(move).items()
        if value not in (None, "")
    }
    kind = fields.pop("kind")
    if kind == "judge":
        kind = "same" if fields.pop("same") else "different"
    elif kind == "hint" and "text" in fields:
        kind = "hint_and_answer"
    elif kind == "answer" and any(offer["kind"] == "correct" for offer in offers):
        kind = "correct"
    return find_offer(offers, kind, **fields)


def find_offer(offers: Iterable[Json], kind: str, **fields: Any) -> Json:
    """The first of this kind that agrees with `fields`, with its text or choice filled in."""
    for offer in offers:
        left_open = {"text": fields.get("text")} if "text" in offer else {}
        if fields.get("choice") in offer.get("choices", ()):
            left_open["choice"] = fields["choice"]
        if offer["kind"] == kind and fields.items() <= (offer | left_open).items():
            return offer | fields
    raise Stuck(f"The page offers no {kind} with {fields}")
