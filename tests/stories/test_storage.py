"""The in-memory DynamoDB that most tests use behaves as moto does."""

import pytest

from chabudai.service.store import Conflict
from tests.promises.rigs import items, table_key
from tests.support import kazuate
from tests.support.family import Family
from tests.support.omompakaru import give_hint, win_topic


def a_week_of_play(family):
    family.start("おもんぱかる", "こども たろう")
    give_hint(family)
    win_topic(family)
    family.home.pass_hours(25)
    yield
    family.mama.says("おわる")
    family.mama.taps("はい")
    family.mama.taps("かずあて")
    kazuate.everyone_is_ready(family)
    kazuate.hit(family)
    family.papa.whispers("かずあて")
    yield
    family.hears(family.group, family.line.events.leave(family.group))
    yield


def test_both_store_the_same_items_at_every_stage(on_moto):
    in_memory, in_moto = Family(), Family(**on_moto)
    for _ in zip(a_week_of_play(in_memory), a_week_of_play(in_moto), strict=True):
        assert items(in_memory.home)
        assert items(in_memory.home) == items(in_moto.home)


@pytest.mark.parametrize("use_moto", [False, True])
@pytest.mark.parametrize("stale_revision", [0, 1])
def test_both_refuse_a_write_over_a_revision_that_is_gone(on_moto, use_moto, stale_revision):
    family = Family(**(on_moto if use_moto else {}))
    family.gather("おもんぱかる")
    service = family.home.bot.service
    in_time = service.deadline(None, 5)
    item = service.store.get(table_key(family.group), in_time)
    with pytest.raises(Conflict):
        service.store.put(item._replace(revision=stale_revision + 1), in_time)
