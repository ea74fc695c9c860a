"""Keeping a damaged item must never undo what someone has written since."""

import pytest

from chabudai.playground.clock import DAY
from chabudai.storage.damaged import Damage, DamagedItems

GROUP, PERSON = "C" + "1" * 32, "U" + "2" * 32
ITEM = {"pk": {"S": f"table#{GROUP}"}, "body": {"S": f'{{"user_id":"{PERSON}","id":"512'}}


@pytest.mark.parametrize("keep", [DamagedItems.keep_in_place, DamagedItems.move_aside])
@pytest.mark.parametrize("revision", [{}, {"revision": {"N": "4"}}], ids=["no revision", "revision"])
def test_an_item_that_was_begun_anew_meanwhile_is_left_as_it_is(memory, in_memory, in_time, keep, revision):
    anew = memory.items[f"table#{GROUP}"] = ITEM | {"body": {"S": "{}"}, "revision": {"N": "5"}}
    keep(DamagedItems(in_memory), Damage(ITEM | revision), in_time)
    assert memory.items[f"table#{GROUP}"] == anew


def test_an_item_that_was_erased_meanwhile_is_not_put_back(memory, in_memory, in_time):
    DamagedItems(in_memory).keep_in_place(Damage(ITEM), in_time)
    assert memory.items == {}


def test_once_found_it_leaves_the_hourly_index_and_lasts_thirty_days():
    due = {"due_shard": {"S": "0"}, "due_at": {"N": "1"}, "expires_at": {"N": "1"}}
    found = Damage(ITEM | due).found(at=7000, now=7)
    assert found.item == ITEM | {"damaged_at": {"N": "7000"}, "expires_at": {"N": str(7 + 30 * DAY)}}
    assert (found.found_at, found.kept_until, found.revision) == (7000, 7 + 30 * DAY, 0)


def test_only_whole_ids_in_its_content_can_be_made_out():
    damage = Damage(ITEM)
    assert damage.chat_ids() == {PERSON}
    assert [damage.holds(message_id) for message_id in ("512", "51", "12", ".12")] == [
        True,
        False,
        False,
        False,
    ]
