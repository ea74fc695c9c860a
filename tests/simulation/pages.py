"""A phone's or a tablet's page: it opens by its latest link, polls, and posts what it was offered."""

from itertools import count

from chabudai.games.kazuate import moves
from chabudai.games.kazuate.computer import choose
from tests.simulation.requests import Request, essence
from tests.support.games import CATALOG
from tests.support.page import page_event

WEIGHTS = {
    **dict.fromkeys(("challenge", "same", "ready"), 6),
    **dict.fromkeys(("answer", "reveal", "different", "word"), 3),
    **dict.fromkeys(("hint", "hint_and_answer", "arrange", "undo"), 1),
}


class Page:
    def __init__(self, member, players, dice, child=None):
        self.token, self.is_open, self._child = None, False, child
        self._member, self._players, self._dice, self._keys = member, players, dice, count()
        self._is_in_liff = child is None and dice.random() < 0.3

    def polls(self, seat=None):
        return self._request("look", "GET", "/table/state", query=None if seat is None else {"seat": seat})

    def asks_for_childs_link(self, seat):
        return self._request("look", "GET", "/table/child-link", query={"seat": seat})

    def signs_in(self, handle):
        id_token = self._member.family.line.login.id_token(self._member.person)
        return self._request("look", "POST", "/table/liff", {"table": handle, "id_token": id_token})

    def posts(self, offer, step, kind="move", **about):
        body = {
            "key": f"key-{next(self._keys):08}",
            "step": step,
            "offer": offer,
            "can_tell": self._is_in_liff,
        }
        return self._request(kind, "POST", "/table/act", body, **about)

    def plays(self, table, snapshot):
        """For an awaited seat, whose snapshot this is."""
        offer, about = self._choose(table, snapshot), {"fair_at": essence(table)}
        if "text" in offer:
            is_word = offer["kind"] == "word"
            text = self._players.word(table) if is_word else self._players.new_text()
            secret_of = table.players[snapshot["seat"]].name if is_word else ""
            offer, about = offer | {"text": text or "りんご"}, about | {"text": text, "secret_of": secret_of}
            if is_word and not text:  # It may be the word that they have already given.
                del about["fair_at"]
        return self.posts(offer, snapshot["step"], **about)

    def _request(self, kind, method, path, body=None, query=None, **about):
        http = page_event(method, path, self.token, body, query)
        return Request(kind, self._member.id, http=http, child=self._child, **about)

    def _choose(self, table, snapshot):
        offers = snapshot["offers"]
        if any(offer["kind"] in ("call", "flip") for offer in offers):
            return _offer_for(choose(CATALOG.view(table, snapshot["seat"]), "normal", self._dice), offers)
        by_kind = {offer["kind"]: offer for offer in self._dice.sample(offers, len(offers))}
        kinds = sorted(by_kind.keys() & WEIGHTS.keys())
        assert kinds, "An awaited seat was offered no move"
        return by_kind[self._dice.choices(kinds, [WEIGHTS[kind] for kind in kinds])[0]]


def _offer_for(move, offers):
    """Tiles called at random would make a game of Kazuate several times as long."""
    wanted, choice = {"kind": move.kind}, {}
    if isinstance(move, moves.Call | moves.Flip):
        wanted["animal"] = move.animal
    if isinstance(move, moves.Call):
        wanted["target"], choice = move.seat, {"choice": move.value}
    return next(offer for offer in offers if wanted.items() <= offer.items()) | choice
