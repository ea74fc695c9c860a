"""The store on a DynamoDB that uses the freedoms which the real one has."""

from types import SimpleNamespace

import pytest
from botocore.exceptions import ClientError

from chabudai.deadline import Deadline
from chabudai.playground.memory_dynamodb import MemoryDynamoDB
from chabudai.service.store import Item, Unavailable
from chabudai.storage.dynamodb import TRIES, DynamoDBStore

IN_TIME = Deadline(60, lambda: 0, lambda pause: None)
ITEM = Item("table#1", "{}", format=3, revision=1, expires_at=4_000_000_000, due_at=1)


class Lagging:
    """A read that does not ask for consistency gets what the read before it got."""

    def __init__(self, client):
        self._client, self._seen = client, {}

    def __getattr__(self, operation):
        return getattr(self._client, operation)

    def get_item(self, ConsistentRead=False, **where):
        key, fresh = where["Key"]["pk"]["S"], self._client.get_item(ConsistentRead=True, **where)
        stale, self._seen[key] = self._seen.get(key, {}), fresh
        return fresh if ConsistentRead else stale


class ShortPages:
    """DynamoDB ends a page at 1 MB, and this at two items."""

    def __init__(self, client):
        self._client = client

    def __getattr__(self, operation):
        return getattr(self._client, operation)

    def query(self, **parameters):
        return self._client.query(Limit=2, **parameters)


def test_a_read_just_after_a_write_shows_it_though_other_replicas_lag():
    store = DynamoDBStore(Lagging(MemoryDynamoDB()), "games")
    store.put(ITEM, IN_TIME)
    assert store.get(ITEM.key, IN_TIME) == ITEM


def test_what_is_due_is_found_beyond_the_first_page(on_moto):
    store = DynamoDBStore(ShortPages(on_moto["dynamodb"]), on_moto["table_name"])
    for key in "abcde":
        store.put(ITEM._replace(key=key), IN_TIME)
    assert sorted(store.due(1, IN_TIME)) == list("abcde")


def test_an_item_too_large_to_store_is_refused_and_the_last_one_stays(on_moto):
    store = DynamoDBStore(on_moto["dynamodb"], on_moto["table_name"])
    store.put(ITEM, IN_TIME)
    with pytest.raises(ClientError, match="ValidationException"):
        store.put(ITEM._replace(body="x" * 410_000, revision=2), IN_TIME)
    assert store.get(ITEM.key, IN_TIME) == ITEM


@pytest.mark.parametrize(
    ("response", "tries", "raised"),
    [
        ({}, TRIES, Unavailable),
        (
            {"Error": {"Code": "ThrottlingException"}, "ResponseMetadata": {"HTTPStatusCode": 400}},
            TRIES,
            Unavailable,
        ),
        (
            {"Error": {"Code": "AccessDeniedException"}, "ResponseMetadata": {"HTTPStatusCode": 400}},
            1,
            ClientError,
        ),
    ],
    ids=["says nothing of itself", "throttled", "denied"],
)
def test_an_error_is_tried_again_unless_it_is_known_to_last(response, tries, raised):
    calls = []

    def fail(**asked):
        calls.append(asked)
        raise ClientError(response, "GetItem")

    with pytest.raises(raised):
        DynamoDBStore(SimpleNamespace(get_item=fail), "games").get(ITEM.key, IN_TIME)
    assert len(calls) == tries
