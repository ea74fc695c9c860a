"""The service by itself: no webhook, no LINE and no words."""

import re
from dataclasses import replace
from itertools import count
from random import Random

from chabudai.app.core import build_service
from chabudai.event_log import EventLog
from chabudai.playground.clock import Clock
from chabudai.playground.memory_dynamodb import MemoryDynamoDB
from chabudai.service import commands as c
from chabudai.service import door, hourly_round, notifications, people, presence
from chabudai.service.actor import Actor
from chabudai.service.request import Request
from chabudai.service.snapshot import snapshot
from chabudai.service.tables import TABLES
from chabudai.service.timing import Saw
from chabudai.storage.dynamodb import DynamoDBStore
from chabudai.table import grants
from tests.support.family import NOON_IN_TOKYO
from tests.support.games import WITH_ACORNS
from tests.table.tables import kind_of

GROUP = "C1"


class Directory:
    """Every group has the same members."""

    def __init__(self):
        self.members = {"U1": "ママ", "U2": "パパ", "U3": "ばあば"}

    def kind_of(self, chat_id):
        return kind_of(chat_id)

    def ids_in(self, text):
        return set(re.findall(r"\b[CU]\d+\b", text))

    def display_name(self, chat_id, user_id, deadline):
        return self.members.get(user_id)

    def head_count(self, chat_id, deadline):
        return len(self.members) or None


class Messenger:
    """`pushed` and `rung` hold what each push was about, and to whom. Pushes to those `unreachable` fail."""

    def __init__(self):
        self.limit, self.used = 200, 100
        self.pushed, self.rung, self.unreachable = set(), set(), set()
        self.posts = {}

    def prepare(self, table, owed, ring):
        def deliver(deadline):
            if owed.to in self.unreachable:
                raise ConnectionError
            self.pushed.add(owed[:2])
            if ring:
                self.rung.add(owed[:2])

        return deliver

    def prepare_post(self, table, owed, post):
        def deliver(deadline):
            self.prepare(table, owed, ring=True)(deadline)
            if owed.cause not in self.posts:  # As LINE does with a retry key.
                self.posts[owed.cause] = post

        return deliver

    def headline(self, table):
        return "It is over."

    def monthly_limit(self, deadline):
        return self.limit

    def pushes_used(self, deadline):
        return self.used

    def bot_id(self, deadline):
        return "@bot"


class Desk:
    """A front end with no words. It opens at noon on the first of a month."""

    def __init__(self, **settings):
        self.clock, self.stopwatch = Clock(frozen_at=NOON_IN_TOKYO), Clock(frozen_at=0)
        self.memory, self.directory, self.messenger = MemoryDynamoDB(), Directory(), Messenger()
        self.people, self._numbers = list(self.directory.members), count(1)
        service = build_service(
            DynamoDBStore(self.memory, "games"),
            self.directory,
            "secret",
            now=self.clock,
            stopwatch=self.stopwatch,
            sleep=self.stopwatch.advance,
            rng_for=Random,
            games=WITH_ACORNS,
            **settings,
        )
        self.service = replace(service, messenger=self.messenger)

    def request(self, who=None, key=None, sent_at=None, **how):
        """`who` is a person's ID or an actor. Each request is sent a millisecond after the one before."""
        number, actor = next(self._numbers), who if isinstance(who, Actor) else Actor(who)
        sent_at = int(self.clock()) * 1000 + number if sent_at is None else sent_at
        deadline = self.service.deadline(None, 9)
        return Request(
            self.service, actor, key or f"key-{number}", sent_at, deadline, EventLog("test"), **how
        )

    def send(self, who, command, step=None, at=GROUP, present=lambda change: change, **how):
        """It raises a refusal, which then leaves no record, and it pushes nothing."""
        intent = door.Intent(present, (command,), saw=Saw(step))
        return door.handle(self.request(who, **how), at, lambda table: intent)

    def send_and_push(self, who, command):
        """As an act on the page is, which has no answer that the group sees."""
        request = self.request(who)
        notifications.send(request, [door.command(request, GROUP, command).outbox], None, with_calls=True)

    def gather(self, game="acorns", at=GROUP):
        """Mama, Papa, and Mama's child."""
        self.send("U1", c.OpenLobby(game), at=at)
        self.send("U2", c.Join(), at=at)
        self.send("U1", c.AddChild("たろう"), at=at)

    def deal(self, game="acorns"):
        """The hands go, and are then left out of `messenger.pushed`."""
        self.gather(game)
        self.send_and_push("U1", c.Deal())
        self.messenger.pushed.clear()
        self.messenger.rung.clear()

    def by_link(self, user_id, child=None):
        return Actor(user_id, grants.held_by(self.table, user_id, child).id, child)

    def visit(self, user_id):
        presence.note_visit(self.request(self.by_link(user_id)), self.table)

    def round_after(self, seconds, lambda_context=None):
        self.clock.advance(seconds)
        return hourly_round.make_round(self.service, lambda_context)

    def look(self, user_id, seat=None):
        return snapshot(self.service.games, self.table, Actor(user_id), seat)

    @property
    def table(self):
        return self.table_at(GROUP)

    def table_at(self, table_id):
        return TABLES.load(self.request(), table_id).value

    def store(self, table):
        TABLES.update(self.request(), table.id, lambda _: table)

    def listed(self, user_id):
        return people.LISTS.load(self.request(), user_id).value

    def stored(self):
        return repr(self.memory.items)
