from itertools import count

import pytest

from chabudai.event_log import EventLog
from chabudai.service.actor import Actor
from chabudai.service.dispatch import decide
from chabudai.service.request import Envelope, Request
from chabudai.service.snapshot import snapshot
from chabudai.service.transaction import handle
from tests.support.family import Family
from tests.support.games import WITH_ACORNS


class Desk:
    """A front end with no words: it sends commands, and looks at snapshots."""

    def __init__(self, **settings):
        self.family = Family(games=WITH_ACORNS, **settings)
        self.service, self._keys = self.family.home.bot.service, count()
        self.people = [member.id for member in self.family.members]

    def send(self, user_id, command, step=None, key=None, present=lambda change: change, **how):
        request = self.request(user_id, key, **how)
        return handle(Envelope(command, self.family.group.id, request, step), present)

    def decide(self, table, command, user_id="U1", **how):
        """At any table, with nothing saved."""
        return decide(Envelope(command, table.id, self.request(user_id, **how)), table)

    def request(self, user_id, key=None, sent_at=None, **how):
        """It is the page's, unless it bears a time."""
        service, key = self.service, key or f"key-{next(self._keys)}"
        deadline, source = service.deadline(None, 9), "page" if sent_at is None else "chat"
        return Request(service, Actor(user_id), key, sent_at or 0, deadline, EventLog("test"), source, **how)

    def look(self, user_id, seat=None):
        return snapshot(self.service.games, self.family.table, Actor(user_id), seat)


@pytest.fixture
def desk():
    return Desk()


@pytest.fixture
def locked_desk():
    return Desk(passphrase="sesame")
