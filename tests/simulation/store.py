"""A DynamoDB that is only as consistent as it is asked to be."""

from contextlib import contextmanager
from functools import lru_cache
from unittest.mock import patch

from chabudai.playground.memory_dynamodb import MemoryDynamoDB
from chabudai.table import stored_format
from tests.simulation.faults import key_of
from tests.support.games import CATALOG


class Store(MemoryDynamoDB):
    """No item is changed in place, so `dict(store.items)` keeps the whole store as it was."""

    def __init__(self, lags=lambda call: False):
        super().__init__()
        self._lags, self._replica = lags, MemoryDynamoDB()

    def get_item(self, ConsistentRead=False, **parameters):
        source = self._replica if not ConsistentRead and self._lags("get_item") else super()
        return source.get_item(ConsistentRead=ConsistentRead, **parameters)

    def query(self, **parameters):
        """An index is never consistent."""
        return (self._replica if self._lags("query") else super()).query(**parameters)

    def put_item(self, **parameters):
        return self._write(super().put_item, parameters)

    def delete_item(self, **parameters):
        return self._write(super().delete_item, parameters)

    def _write(self, write, parameters):
        """The replica is one write behind on every item."""
        key = key_of(parameters)
        if (was := self.items.get(key)) is None:
            self._replica.items.pop(key, None)
        else:
            self._replica.items[key] = was
        return write(**parameters)


@contextmanager
def parsing_once():
    """A table is immutable, and the same text is loaded many times. That was a quarter of a game's cost."""
    parse = stored_format.read
    parsed = lru_cache(8)(lambda body, format_: parse(body, format_, CATALOG))
    with patch.object(stored_format, "read", lambda body, format_, rules: parsed(body, format_)):
        yield
