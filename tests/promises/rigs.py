"""What these tests share: events held back, faults on request, and deliveries forced to overlap."""

import json
import threading
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor

from chabudai.playground.line import lambda_request, sign
from chabudai.table import history
from tests.simulation.faults import FaultyDynamoDB, FaultyLine
from tests.support.family import NAMES, Family, Heard

PATIENCE = 60
"""Seconds. It only turns a hang into a failure."""


def typed(member, *parts, privately=False):
    """An event that LINE has stamped and not yet delivered."""
    chat = member.person.chat if privately else member.family.group
    return member.family.line.events.text(member.person, chat, *parts)


def a_hint(family):
    number = family.view().card_numbers[family.awaited()[0]][0]
    return typed(family.whose_turn(), f"ヒント {number} まるい")


def post(home, body, **how):
    """Any body at all, rightly signed. Returns the status."""
    body = body if isinstance(body, bytes) else json.dumps({"destination": "U0", "events": body}).encode()
    request = lambda_request(body, sign(home.line.channel_secret, body), **how)
    return home.webhook(request, None)["statusCode"]


def is_refusal(heard, wording):
    """Whether it begins with this sentence, whatever fills its blanks."""
    first = Heard(heard.messages[:1]).text
    pieces = [piece.partition("}")[2] or piece for piece in wording.ja.split("{")]
    return bool(heard) and all(piece in first for piece in pieces if "}" not in piece)


def log_lines(capsys):
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def pushes_to(member):
    calls = member.family.line.calls_to("push")
    return [call for call in calls if call.status == 200 and call.json["to"] == member.id]


def table_key(chat):
    return f"table#{chat.id}"


def list_key(member):
    return f"person#{member.id}"


def listed(member):
    """The tables that their 1:1 chat can find."""
    stored = (item for item in items(member.family.home) if item["pk"]["S"] == list_key(member))
    return {table_id for item in stored for table_id in json.loads(item["body"]["S"])}


def remembered(family):
    """What the table has on record of the chat's events."""
    return history.of(family.table).seen


def reminders_to(member):
    return member.pushed.text.count("⏰")


class Trouble:
    """A family whose next calls meet the faults that a test names. A function among them is run instead."""

    def __init__(self, people=NAMES[:3], **options):
        self._coming, self._lock = defaultdict(list), threading.Lock()
        self.family = Family(
            people,
            wrap_http=lambda http: FaultyLine(http, self._choose, self._wait),
            wrap_dynamodb=lambda client: FaultyDynamoDB(client, self._choose, self._wait),
            **options,
        )

    def at(self, call, *faults, to=None):
        self._coming[call, to] += faults

    def ends(self):
        self._coming.clear()

    def at_once(self, *events, to=None):
        """Each in a request of its own. All have read the table, or the item `to`, before any writes it."""
        to = to or table_key(self.family.group)
        everyone = threading.Barrier(len(events), timeout=PATIENCE)
        self.at("put_item", *[everyone.wait] * len(events), to=to)
        with ThreadPoolExecutor(len(events)) as threads:
            statuses = list(threads.map(self.family.home.deliver, events))
        assert not self._coming["put_item", to], "They did not all try to write"
        return statuses

    def _choose(self, call, target):
        with self._lock:
            coming = self._coming[call, target] or self._coming[call, None]
            fault = coming.pop(0) if coming else None
        if callable(fault):
            fault()
            return None
        return fault

    def _wait(self, seconds):
        self.family.home.stopwatch.advance(seconds)


def is_forgotten(member, privately=False):
    ask = member.whispers if privately else member.says
    return member.taps(ask("わすれて").button("#"), privately)


def leaves_the_group(member):
    family = member.family
    family.hears(family.group, family.line.events.member_left(family.group, member.person))


def bot_leaves(family):
    family.hears(family.group, family.line.events.leave(family.group))


def items(home):
    return json.loads(home.stored())


def kinds_stored(home):
    return [item["pk"]["S"].partition("#")[0] for item in items(home)]


def expire(home):
    """What DynamoDB does in its own time."""
    for key, item in list(home.dynamodb.items.items()):
        if int(item["expires_at"]["N"]) <= home.clock():
            del home.dynamodb.items[key]


def alarms(capsys):
    """The errors that have been logged since the last look."""
    lines = [line for line in log_lines(capsys) if line["level"] == "error"]
    return [failure.get("error") for line in lines for failure in line.get("failures", [{}])]
