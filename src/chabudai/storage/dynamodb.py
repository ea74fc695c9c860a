"""The store as one DynamoDB table. Calls are retried within their deadline."""

import json
from collections.abc import Iterator
from contextvars import ContextVar
from functools import partial
from typing import Any

from botocore.client import BaseClient
from botocore.exceptions import BotoCoreError, ClientError

from chabudai.deadline import Deadline
from chabudai.service.store import Conflict, Item, Unavailable

TRIES = 4
PASSING_FAULTS = {"ProvisionedThroughputExceededException", "RequestLimitExceeded", "ThrottlingException"}
_NUMBERS = Item._fields[2:]
_DUE_SHARD = {"S": "0"}

# botocore's methods take no time-out, so the deadline reaches its hook this way. Each thread has its own.
_deadline: ContextVar[Deadline | None] = ContextVar("deadline", default=None)


class DynamoDBStore:
    def __init__(self, client: Any, table_name: str) -> None:
        self._client = client
        self._table_name = table_name
        if isinstance(client, BaseClient):
            hook = partial(_keep_to_deadline, client.meta.config.read_timeout)
            client.meta.events.register("before-send.dynamodb", hook, unique_id=__name__)

    def get(self, key: str, deadline: Deadline) -> Item:
        found = self._call("get_item", deadline, Key={"pk": {"S": key}}, ConsistentRead=True).get("Item")
        return _item(found) if found else Item(key)

    def put(self, item: Item, deadline: Deadline) -> None:
        attributes = {name: {"N": str(getattr(item, name))} for name in _NUMBERS if getattr(item, name)}
        attributes |= {"pk": {"S": item.key}, "body": {"S": item.body}}
        if item.due_at:
            attributes["due_shard"] = _DUE_SHARD
        self._call("put_item", deadline, Item=attributes, **_is_at(item.revision - 1))

    def delete(self, item: Item, deadline: Deadline) -> None:
        self._call("delete_item", deadline, Key={"pk": {"S": item.key}}, **_is_at(item.revision))

    def due(self, now: int, deadline: Deadline) -> Iterator[str]:
        found = self._pages(
            "query",
            deadline,
            IndexName="due",
            KeyConditionExpression="due_shard = :shard AND due_at <= :now",
            ExpressionAttributeValues={":shard": _DUE_SHARD, ":now": {"N": str(now)}},
        )
        return (attributes["pk"]["S"] for attributes in found)

    def all_items(self, deadline: Deadline) -> Iterator[Item]:
        return map(_item, self._pages("scan", deadline, ConsistentRead=True))

    def _pages(self, operation: str, deadline: Deadline, **parameters: Any) -> Iterator[Any]:
        while True:
            answer = self._call(operation, deadline, **parameters)
            yield from answer["Items"]
            if "LastEvaluatedKey" not in answer:
                return
            parameters["ExclusiveStartKey"] = answer["LastEvaluatedKey"]

    def _call(self, operation: str, deadline: Deadline, **parameters: Any) -> Any:
        failure: Exception | None = None
        for _ in deadline.attempts(TRIES):
            outside = _deadline.set(deadline)
            try:
                return getattr(self._client, operation)(TableName=self._table_name, **parameters)
            except ClientError as error:
                code = error.response.get("Error", {}).get("Code")
                if code == "ConditionalCheckFailedException":
                    raise Conflict from error
                status = error.response.get("ResponseMetadata", {}).get("HTTPStatusCode", 500)
                if code not in PASSING_FAULTS and status < 500:
                    raise
                failure = error
            except BotoCoreError as error:
                failure = error
            finally:
                _deadline.reset(outside)
        raise Unavailable from failure


def _item(attributes: dict[str, dict[str, Any]]) -> Item:
    """Format 2 kept its small items as bare attributes. Those, like a damaged item's, make up its body."""
    numbers = (attributes.get(name, {}).get("N", "") for name in _NUMBERS)
    others = {name: value for name, value in attributes.items() if name not in ("pk", "due_shard", *_NUMBERS)}
    body = attributes.get("body", {}).get("S") or json.dumps(others, default=repr)
    return Item(attributes["pk"]["S"], body, *(int(text) if text.isdecimal() else 0 for text in numbers))


def _is_at(revision: int) -> dict[str, Any]:
    condition, value = "revision = :is", {"N": str(revision)}
    if not revision:
        condition, value = "NOT attribute_type(revision, :is)", {"S": "N"}
    return {"ConditionExpression": condition, "ExpressionAttributeValues": {":is": value}}


def _keep_to_deadline(longest: float | None, request: Any, **_: object) -> None:
    """Runs before every try, those of a client that retries by itself included."""
    if deadline := _deadline.get():
        if (remaining := deadline.remaining()) <= 0:
            raise Unavailable
        request.context["read_timeout"] = min(remaining, longest or remaining)
