"""Trying an event on the real handlers, noting every byte that comes out, and leaving no trace of it."""

import json
from dataclasses import dataclass

from chabudai.playground.clock import DAY
from chabudai.playground.line.wire import Response
from tests.random_play import logs


class Wiretap:
    """While `sent` is a list, messages go there and not to LINE."""

    def __init__(self, http):
        self._http, self.sent = http, None

    def request(self, method, url, body=None, **options):
        if self.sent is None or method != "POST":
            return self._http.request(method, url, body=body, **options)
        self.sent.append(body)
        return Response(200, {}, b"{}")


@dataclass(frozen=True)
class Result:
    sent: dict
    """The bodies of the calls to LINE, by the ID of the chat that they are for."""
    log: str
    items: dict

    def messages_to(self, chat_id):
        return [message for body in self.sent.get(chat_id, ()) for message in json.loads(body)["messages"]]


def rehearse(home, items, event):
    """With no event, the reminders of a day later go out."""
    kept, home.dynamodb.items, home.http.sent = home.dynamodb.items, _copy(items), []
    try:
        with logs.captured() as log:
            if event:
                assert home.deliver(event) == 200, log.getvalue()
            else:
                _remind(home)
        sent = {}
        for body in home.http.sent:
            chat_id = json.loads(body)["to"] if body.startswith(b'{"to"') else chat_of(event)
            sent.setdefault(chat_id, []).append(body)
        sent = {chat_id: sorted(bodies) for chat_id, bodies in sent.items()}
        return Result(sent, logs.without_timings(log.getvalue()), home.dynamodb.items)
    finally:
        home.dynamodb.items, home.http.sent = kept, None


def items_with(home, table):
    """What would be stored if this were the table."""
    kept = home.dynamodb.items
    home.dynamodb.items = items = _copy(kept)
    home.store(table)
    home.dynamodb.items = kept
    return items


def table_in(home, items, table_id):
    kept, home.dynamodb.items = home.dynamodb.items, items
    table = home.table(table_id)
    home.dynamodb.items = kept
    return table


def chat_of(event):
    source = event["source"]
    return source[f"{source['type']}Id"]


def _remind(home):
    home.clock.advance(DAY)
    try:
        home.reminder({}, None)
    finally:
        home.clock.advance(-DAY)


def _copy(items):
    return {key: dict(item) for key, item in items.items()}
