"""What every store must do. `pytest --dynalite` runs DynamoDB's part on dynalite instead of moto."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from chabudai.deadline import Deadline
from chabudai.playground.memory_dynamodb import MemoryDynamoDB
from chabudai.service.store import Conflict, Item
from chabudai.storage.dynamodb import DynamoDBStore
from chabudai.storage.sqlite import SqliteStore

NOW = 4_000_000_000
FIRST = Item("table#1", '{"name": "ちゃぶ台 🍵 \'; --"}', format=3, revision=1, expires_at=NOW + 100)
SECOND = FIRST._replace(body="{}", revision=2, due_at=NOW, damaged_at=NOW * 1000)
IN_TIME = Deadline(60, lambda: 0, time.sleep)


class Contract:
    def test_an_item_that_is_not_there_is_its_key_alone(self, store):
        assert store.get("table#1", IN_TIME) == Item("table#1")
        assert not store.get("table#1", IN_TIME).exists

    def test_an_item_comes_back_as_it_was_put(self, store):
        for item in (FIRST, SECOND, FIRST._replace(revision=3)):
            store.put(item, IN_TIME)
            assert store.get(item.key, IN_TIME) == item
        assert not store.get("table#10", IN_TIME).exists

    @pytest.mark.parametrize("revision", [1, 3])
    def test_only_the_next_revision_is_taken(self, store, revision):
        store.put(FIRST, IN_TIME)
        with pytest.raises(Conflict):
            store.put(SECOND._replace(revision=revision), IN_TIME)
        assert store.get(FIRST.key, IN_TIME) == FIRST

    def test_a_write_does_not_bring_back_what_was_deleted_since_it_was_read(self, store):
        store.put(FIRST, IN_TIME)
        store.delete(FIRST, IN_TIME)
        with pytest.raises(Conflict):
            store.put(SECOND, IN_TIME)
        assert not store.get(FIRST.key, IN_TIME).exists
        store.put(FIRST, IN_TIME)

    def test_an_item_is_deleted_only_as_it_was_read(self, store):
        for item in (FIRST, SECOND):
            store.put(item, IN_TIME)
        with pytest.raises(Conflict):
            store.delete(FIRST, IN_TIME)
        assert store.get(FIRST.key, IN_TIME) == SECOND

    def test_of_writers_at_once_exactly_one_wins(self, store):
        def wins(body):
            try:
                store.put(SECOND._replace(body=body), IN_TIME)
            except Conflict:
                return None
            return body

        store.put(FIRST, IN_TIME)
        with ThreadPoolExecutor(6) as threads:
            winners = list(filter(None, threads.map(wins, "abcdef")))
        assert winners == [store.get(FIRST.key, IN_TIME).body]

    def test_an_item_is_due_from_its_second_until_it_is_put_off_or_deleted(self, store):
        items = [FIRST._replace(key=str(at), due_at=at) for at in (0, NOW - 2, NOW - 1, NOW, NOW + 1)]
        for item in items:
            store.put(item, IN_TIME)
        assert sorted(store.due(NOW, IN_TIME)) == [item.key for item in items[1:4]]
        store.put(items[1]._replace(revision=2, due_at=0), IN_TIME)
        store.delete(items[2], IN_TIME)
        assert list(store.due(NOW, IN_TIME)) == [str(NOW)]

    def test_all_items_are_listed_even_beyond_the_megabyte_of_one_answer(self, store):
        assert list(store.all_items(IN_TIME)) == []
        items = [FIRST, *(FIRST._replace(key=f"z{n}", body="x" * 300_000, due_at=NOW) for n in range(5))]
        for item in items:
            store.put(item, IN_TIME)
        assert sorted(store.all_items(IN_TIME)) == items


class DynamoDBContract(Contract):
    @pytest.fixture
    def store(self, table):
        return DynamoDBStore(*table)

    @pytest.mark.parametrize("revision", [{}, {"revision": {"S": "seven"}}])
    @pytest.mark.parametrize("is_deleted", [False, True])
    def test_an_item_with_no_revision_is_read_and_can_be_replaced(self, store, table, revision, is_deleted):
        client, name = table
        client.put_item(TableName=name, Item={"pk": {"S": FIRST.key}, "table_ids": {"SS": ["C1"]}} | revision)
        found = store.get(FIRST.key, IN_TIME)
        assert found == Item(FIRST.key, '{"table_ids": {"SS": ["C1"]}}')
        (store.delete(found, IN_TIME) if is_deleted else store.put(FIRST, IN_TIME))
        assert store.get(FIRST.key, IN_TIME) == (Item(FIRST.key) if is_deleted else FIRST)


class TestDynamoDB(DynamoDBContract):
    @pytest.fixture
    def table(self, on_moto):
        return on_moto["dynamodb"], on_moto["table_name"]


class TestDynamoDBInMemory(DynamoDBContract):
    @pytest.fixture
    def table(self):
        return MemoryDynamoDB(), "games"


class TestSqlite(Contract):
    @pytest.fixture
    def store(self, tmp_path):
        return SqliteStore(tmp_path / "items.sqlite")

    def test_it_is_there_at_the_next_start(self, store, tmp_path):
        store.put(FIRST, IN_TIME)
        assert SqliteStore(tmp_path / "items.sqlite").get(FIRST.key, IN_TIME) == FIRST

    def test_what_has_expired_leaves_the_file(self, store, tmp_path):
        store.put(FIRST, IN_TIME)
        for now, is_there in [(FIRST.expires_at - 1, True), (FIRST.expires_at, False)]:
            store.due(now, IN_TIME)
            assert ("ちゃぶ台".encode() in (tmp_path / "items.sqlite").read_bytes()) is is_there
