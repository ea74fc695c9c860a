"""The family that an evening begins with: a new one, or one whose game the released format 1 stored."""

import json

from chabudai.playground.clock import DAY
from chabudai.service.tables import TABLES
from tests.simulation.requests import Request
from tests.support.family import Family
from tests.support.page import set_up_liff
from tests.upgrades.evening import PASSPHRASE
from tests.upgrades.record import FIXTURES
from tests.upgrades.restoring import restore

NAMES = ("ゆきえ", "まさお", "ちよこ", "げんぞう")
"""No card has them, so any trace of one is a trace of that person."""


def family_for(plan, seed, store):
    if plan.fixture is None:
        family = Family(NAMES[: plan.people], seed=seed, dynamodb=store, passphrase=plan.passphrase)
    else:
        # The fixtures were recorded with a small seed, whose IDs must not come round again.
        family = Family([], seed=seed + 1_000_000, dynamodb=store, passphrase=PASSPHRASE)
        restore(family, _fixture(plan))
    family.home.clock.advance((plan.begins_on - 1) * DAY)
    family.line.quota.limit, family.line.quota.used = 1000, plan.pushes_used
    if plan.liff:
        set_up_liff(family.home)
    return family


def check_upgrade(plan, table):
    old = _old_table(plan)
    kept = (table.step, [player.name for player in table.players], table.activity and table.activity.game)
    was = (old["step"], [player["name"] for player in old["players"]], (old["activity"] or {}).get("game"))
    assert kept == was, "The upgrade lost part of the game"


def handled_by_format_1(plan, players):
    """The last event that the old code took, for LINE to deliver again. Its ID is all that was recorded."""
    old, member = _old_table(plan), players.present[0]
    event = players.says(member, "/なまえ むかし").event
    event |= {"webhookEventId": old["applied"][-1]["event_id"], "timestamp": old["used_at"] * 1000}
    return Request("setting", member.id, event, outcome="taken")


def _fixture(plan):
    return json.loads((FIXTURES / "format-1" / f"{plan.fixture}.json").read_text(encoding="utf-8"))


def _old_table(plan):
    fixture = _fixture(plan)
    item = next(item for item in fixture["items"] if item["pk"]["S"] == TABLES.prefix + fixture["group"])
    return json.loads(item["body"]["S"])
