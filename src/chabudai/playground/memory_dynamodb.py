"""The few DynamoDB calls that the bot makes, in memory: moto is too slow for thousands of games.

tests/stories/test_storage.py holds it to moto's behaviour.
"""

import threading
from copy import deepcopy
from typing import Any

from botocore.exceptions import ClientError

Json = dict[str, Any]


class MemoryDynamoDB:
    def __init__(self) -> None:
        self.items: dict[str, Json] = {}
        self._lock = threading.Lock()

    def get_item(self, TableName: str, Key: Json, ConsistentRead: bool) -> Json:
        with self._lock:
            item = self.items.get(Key["pk"]["S"])
            return {"Item": deepcopy(item)} if item else {}

    def put_item(
        self,
        TableName: str,
        Item: Json,
        ConditionExpression: str | None = None,
        ExpressionAttributeValues: Json | None = None,
    ) -> Json:
        with self._lock:
            self._check(Item["pk"]["S"], ConditionExpression, ExpressionAttributeValues or {})
            self.items[Item["pk"]["S"]] = deepcopy(Item)
            return {}

    def delete_item(
        self,
        TableName: str,
        Key: Json,
        ConditionExpression: str | None = None,
        ExpressionAttributeValues: Json | None = None,
    ) -> Json:
        with self._lock:
            self._check(Key["pk"]["S"], ConditionExpression, ExpressionAttributeValues or {})
            self.items.pop(Key["pk"]["S"], None)
            return {}

    def query(
        self, TableName: str, IndexName: str, KeyConditionExpression: str, ExpressionAttributeValues: Json
    ) -> Json:
        assert KeyConditionExpression == "due_shard = :shard AND due_at <= :now"
        now = int(ExpressionAttributeValues[":now"]["N"])
        with self._lock:
            due = [
                item for item in self.items.values() if "due_at" in item and int(item["due_at"]["N"]) <= now
            ]
            return {"Items": [{"pk": item["pk"]} for item in due]}

    def scan(self, TableName: str, ConsistentRead: bool = False) -> Json:
        """For backups, and for tests to look with. The bot never scans."""
        with self._lock:
            return {"Items": deepcopy(list(self.items.values()))}

    def _check(self, key: str, condition: str | None, values: Json) -> None:
        item = self.items.get(key)
        revision = (item or {}).get("revision", {})
        holds = {
            None: True,
            "NOT attribute_type(revision, :is)": "N" not in revision,
            "revision = :is": revision == values.get(":is"),
        }[condition]
        if not holds:
            raise ClientError({"Error": {"Code": "ConditionalCheckFailedException"}}, "Write")
