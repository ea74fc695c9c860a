"""What a read asks for, and which tables it will not take."""

import json

import pytest
from botocore.exceptions import ClientError

from chabudai.storage import table_json
from chabudai.storage.damaged import Damage
from chabudai.storage.items import NewerFormat, Unavailable
from chabudai.storage.tables import FORMAT, Stored, Tables
from chabudai.table.model import Table
from tests.table.tables import GAMES, GRANDMA, MAMA, PAPA, dealt, gathered


def test_every_read_asks_for_consistency(memory, in_memory, in_time, monkeypatch):
    monkeypatch.setattr(memory, "get_item", lambda **asked: {"Item": asked})
    assert in_memory.get("gate", in_time)["ConsistentRead"] is True


def test_an_error_that_says_nothing_of_itself_is_tried_again(memory, in_memory, in_time, monkeypatch):
    def fail(**_):
        raise ClientError({}, "GetItem")

    monkeypatch.setattr(memory, "get_item", fail)
    with pytest.raises(Unavailable):
        in_memory.get("gate", in_time)


def test_a_game_for_other_seats_than_the_tables_is_damaged():
    stored = json.loads(table_json.write(dealt("kazuate", (MAMA, PAPA, GRANDMA)), GAMES))
    assert table_json.read(json.dumps(stored | {"players": stored["players"][:2]}), FORMAT, GAMES) is None


def test_a_lobby_of_a_game_that_this_version_lacks_is_newer_and_not_damaged():
    with pytest.raises(NewerFormat):
        table_json.read(table_json.write(gathered("acorns"), GAMES), FORMAT, {})


def test_a_damaged_table_with_no_revision_can_be_deleted(memory, in_memory, in_time):
    item = memory.items["table#C1"] = {"pk": {"S": "table#C1"}}
    Tables(in_memory, GAMES).delete(Stored(Table("C1"), 0, Damage(item)), in_time)
    assert memory.items == {}
