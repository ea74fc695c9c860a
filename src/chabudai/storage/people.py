"""A small item per person, listing their tables and nothing else."""

from contextlib import suppress

from chabudai.deadline import Deadline
from chabudai.storage.items import Conflict, Items, key_of
from chabudai.table.lifetime import TABLE_LASTS

PREFIX = "person#"


class People:
    def __init__(self, items: Items) -> None:
        self._items = items

    def tables_of(self, phone: str, deadline: Deadline) -> list[str]:
        item = self._items.get(PREFIX + phone, deadline) or {}
        return sorted(item.get("table_ids", {}).get("SS", []))

    def add(self, phone: str, table_id: str, now: int, deadline: Deadline) -> None:
        self._items.call(
            "update_item",
            deadline,
            Key=key_of(PREFIX + phone),
            UpdateExpression="ADD table_ids :table SET expires_at = :end",
            ExpressionAttributeValues={":table": {"SS": [table_id]}, ":end": {"N": str(now + TABLE_LASTS)}},
        )

    def remove(self, phone: str, table_id: str, deadline: Deadline) -> None:
        with suppress(Conflict):  # Without the condition, this would make an item that never expires.
            self._items.call(
                "update_item",
                deadline,
                Key=key_of(PREFIX + phone),
                UpdateExpression="DELETE table_ids :table",
                ConditionExpression="attribute_exists(pk)",
                ExpressionAttributeValues={":table": {"SS": [table_id]}},
            )
            if not self.tables_of(phone, deadline):  # Its key alone says who once played.
                self.delete(phone, deadline)

    def delete(self, phone: str, deadline: Deadline) -> None:
        self._items.delete(PREFIX + phone, deadline)
