"""The few DynamoDB calls that the bot makes, in memory: moto is too slow for thousands of games.

tests/stories/test_storage.py holds it to moto's behaviour.
"""

import threading
from copy import deepcopy

from botocore.exceptions import ClientError


class MemoryDynamoDB:
    def __init__(self):
        self.items = {}
        self._lock = threading.Lock()

    def get_item(self, TableName, Key, ConsistentRead):
        with self._lock:
            item = self.items.get(Key["pk"]["S"])
            return {"Item": deepcopy(item)} if item else {}

    def put_item(self, TableName, Item, ConditionExpression=None, ExpressionAttributeValues=None):
        with self._lock:
            self._check(Item["pk"]["S"], ConditionExpression, ExpressionAttributeValues)
            self.items[Item["pk"]["S"]] = deepcopy(Item)
            return {}

    def delete_item(self, TableName, Key):
        with self._lock:
            self.items.pop(Key["pk"]["S"], None)
            return {}

    def update_item(
        self, TableName, Key, UpdateExpression, ExpressionAttributeValues, ConditionExpression=None
    ):
        values = ExpressionAttributeValues
        with self._lock:
            self._check(Key["pk"]["S"], ConditionExpression, values)
            item = self.items.setdefault(Key["pk"]["S"], deepcopy(Key))
            listed = set(item.pop("table_ids", {"SS": []})["SS"])
            match UpdateExpression:
                case "ADD table_ids :table SET expires_at = :end":
                    listed |= set(values[":table"]["SS"])
                    item["expires_at"] = values[":end"]
                case "DELETE table_ids :table":
                    listed -= set(values[":table"]["SS"])
                case _:
                    raise NotImplementedError(UpdateExpression)
            if listed:
                item["table_ids"] = {"SS": sorted(listed)}
            return {}

    def query(self, TableName, IndexName, KeyConditionExpression, ExpressionAttributeValues):
        assert KeyConditionExpression == "due_shard = :shard AND due_at <= :now"
        now = int(ExpressionAttributeValues[":now"]["N"])
        with self._lock:
            due = [
                item for item in self.items.values() if "due_at" in item and int(item["due_at"]["N"]) <= now
            ]
            return {"Items": [{"pk": item["pk"]} for item in due]}

    def scan(self, TableName):
        """For tests to look with. The bot never scans."""
        with self._lock:
            return {"Items": deepcopy(list(self.items.values()))}

    def _check(self, key, condition, values):
        item = self.items.get(key)
        holds = {
            None: lambda: True,
            "attribute_not_exists(pk)": lambda: item is None,
            "attribute_exists(pk)": lambda: item is not None,
            "revision = :before": lambda: item is not None and item["revision"] == values[":before"],
        }[condition]()
        if not holds:
            raise ClientError({"Error": {"Code": "ConditionalCheckFailedException"}}, "Write")
