"""The family's phones and the children's tablets, and how each comes by its link."""

import re
from collections import Counter

from chabudai.playground.line import actions_in
from tests.simulation.checks.secrets import LINK
from tests.simulation.pages import Page
from tests.simulation.requests import Request
from tests.support.games import CATALOG

HANDLE = re.compile(r"liff\.line\.me/[^\"]*\?t=([\w-]+)")


class Screens:
    def __init__(self, family, players, network, dice):
        self.counts, self.handle = Counter(), None
        self.phones = {member.id: Page(member, players, dice) for member in family.members}
        self._family, self._players, self._network, self._dice = family, players, network, dice
        self._tablets = {}

    @property
    def all(self):
        return [*self.phones.values(), *self._tablets.values()]

    def notice(self, run):
        for sent in run.arrived("reply", "push"):
            if sent.reader in self.phones and (link := LINK.search(sent.body)):
                if self._family.home.bot.service.links.open(link[1])[0] == self._family.group.id:
                    self.phones[sent.reader].token = link[1]
            elif handle := HANDLE.search(sent.body):
                self.handle = handle[1]

    def open_phone(self, member, table):
        """None if their link did not come."""
        page = self.phones[member.id]
        if self.handle and not page.is_open and (not table.match or self._dice.random() < 0.5):
            run = self._network.run(page.signs_in(self.handle))
            assert run.status not in (401, 403), "LIFF turned a member away"
            page.token = run.answer.get("token", page.token)
            self.counts["sign-ins through LIFF"] += run.status == 200
        elif page.token is None and table.match and table.seats_of(member.id):
            self._ask_for_link(member, table)
        return _opened(page)

    def any_page(self, member, table):
        """Their phone, or a tablet of their child's. None if they have no link."""
        seats = [seat for seat in table.seats_of(member.id) if table.players[seat].child]
        if seats and table.match and self._dice.random() < 0.3:
            return self.open_tablet(member, table, self._dice.choice(seats))
        return self.open_phone(member, table)

    def open_tablet(self, parent, table, seat):
        """None if its link did not come."""
        child = table.players[seat].name
        if child not in self._tablets:
            self._tablets[child] = Page(parent, self._players, self._dice, child)
        tablet = self._tablets[child]
        if tablet.token is None and (phone := self.open_phone(parent, table)):
            run = self._network.run(phone.asks_for_childs_link(seat))
            assert run.status not in (401, 403), "A parent got no link for their child"
            tablet.token = run.answer.get("url", "").partition("#")[2] or None
        return _opened(tablet)

    def _ask_for_link(self, member, table):
        """Someone with a practice game is asked which hand they mean, or given it if no other is on."""
        run = self._network.run(self._players.says(member, "てふだ", "look", privately=True))
        if self.phones[member.id].token or not run.arrived("reply"):
            return
        if LINK.search(run.sent[0].body) and not CATALOG.is_running(table):
            return
        buttons = (action.get("data", "") for action in actions_in(run.sent[0].messages[0]))
        which = next((data for data in buttons if data.startswith(table.id)), None)
        assert which, "てふだ brought no link"
        event = self._family.line.events.postback(member.person, member.person.chat, which)
        self._network.run(Request("look", member.id, event))


def _opened(page):
    page.is_open = page.token is not None
    return page if page.is_open else None
