"""A phone's or a tablet's page: it opens by its latest link, polls, and posts what it was offered."""

from itertools import count

from chabudai.playground.page_adapter import offer_for
from tests.simulation.requests import Request, essence
from tests.support.page import page_event


class Page:
    def __init__(self, member, players, dice, child=None):
        self.token, self.is_open, self._child = None, False, child
        self._member, self._players, self._dice, self._keys = member, players, dice, count()
        self._is_in_liff = child is None and dice.random() < 0.3

    def polls(self, seat=None):
        return self._request("look", "GET", "/table/state", query=None if seat is None else {"seat": seat})

    def looks(self, query, daily):
        """At today's topic or the scrapbook."""
        return self._request("look", "GET", "/table/state", query=query, daily=daily)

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
        move, about = self._players.chooses(table, snapshot["seat"], {"word", "arrange", "undo"}, share=0.2)
        return self.posts(offer_for(move, snapshot["offers"]), snapshot["step"], **about)

    def picks(self, table, snapshot, kinds):
        """One of the table's own offers. None if there is none of these kinds."""
        if offers := [offer for offer in snapshot["offers"] if offer["kind"] in kinds]:
            return self.posts(self._dice.choice(offers), snapshot["step"], fair_at=essence(table))
        return None

    def _request(self, kind, method, path, body=None, query=None, **about):
        http = page_event(method, path, self.token, body, query)
        return Request(kind, self._member.id, http=http, child=self._child, **about)
