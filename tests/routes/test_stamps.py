"""A stamp travels with who is here, and never with the game."""

import pytest

from chabudai.service.presence import STAMP_EVERY, STAMP_LASTS
from tests.support.family import Family
from tests.support.page import Page


@pytest.fixture
def family():
    family = Family(public_url="https://example.com")
    family.start("おもんぱかる", "こども たろう")
    return family


def seen_by(member):
    """Each stamp, with the name beside its face."""
    state = Page.of(member).state()
    names = {player["face"]: player["name"] for player in state["players"]}
    return [(names[it["face"]], it["stamp"]) for it in state["stamps"]]


def item(family, prefix):
    return family.home.dynamodb.items[prefix + family.group.id]


def test_a_stamp_reaches_every_page_for_a_while_with_no_push_and_no_change_to_the_table(family):
    papa, _ = Page.of(family.papa), Page.of(family.mama)
    table, pushes = repr(item(family, "table#")), family.line.quota.used
    assert len(papa.poll(stamp="wow").json["stamps"]) == 1
    assert (repr(item(family, "table#")), family.line.quota.used) == (table, pushes)
    family.home.clock.advance(STAMP_LASTS - 1)
    assert seen_by(family.mama) == [("パパ", "wow")]
    family.home.clock.advance(1)
    assert seen_by(family.mama) == []


def test_each_persons_latest_wins(family):
    for member, stamp in ((family.papa, "wow"), (family.grandma, "close"), (family.papa, "haha")):
        Page.of(member).poll(stamp=stamp)
        family.home.clock.advance(STAMP_EVERY)
    assert seen_by(family.mama) == [("ばあば", "close"), ("パパ", "haha")]


def test_whatever_a_page_sends_its_link_costs_one_write_in_two_seconds(family):
    papa = Page.of(family.papa)
    for _ in range(10):
        for stamp in ("wow", "close", "haha") * 5:
            assert papa.poll(stamp=stamp).status == 200
        family.home.clock.advance(1)
    assert item(family, "here#")["revision"] == {"N": "5"}


def test_a_child_stamps_from_a_parents_phone_and_from_their_own_link(family):
    mama = Page.of(family.mama)
    mama.poll(seat=3, stamp="haha")
    assert seen_by(family.papa) == [("たろう", "haha")]
    family.home.clock.advance(STAMP_LASTS)
    Page(family.home, mama.child_link(3).json["url"]).poll(stamp="wow")
    assert seen_by(family.papa) == [("たろう", "wow")]


def test_while_tiles_are_arranged_a_stamp_does_not_show_that_a_phone_has_changed_hands():
    family = Family(public_url="https://example.com")
    family.start("かずあて", "こども たろう")
    mama = Page.of(family.mama)
    mama.takes("ready", seat=0)
    mama.poll(seat=3, stamp="wow")
    assert seen_by(family.papa) == [("ママ", "wow")]


def test_a_stamp_goes_with_whoever_is_forgotten(family):
    papa = Page.of(family.papa)
    papa.poll(stamp="wow")
    papa.takes("forget")
    assert seen_by(family.mama) == []


def test_only_the_fixed_stamps_are_taken(family):
    assert Page.of(family.papa).poll(stamp="<b>").status == 400
    assert seen_by(family.mama) == []


def test_who_was_here_by_the_release_still_is_and_can_be_cheered(family):
    key, now = f"here#{family.group.id}", int(family.home.clock())
    grant = next(grant for grant in family.table.grants if grant.user_id == family.grandma.id)
    family.home.dynamodb.items[key] = {
        "pk": {"S": key},
        f"grant_{grant.id}": {"N": str(now)},
        "expires_at": {"N": str(now + 86400)},
    }
    assert Page.of(family.papa).poll(stamp="wow").json["here"] == [1, 2]
    assert seen_by(family.mama) == [("パパ", "wow")]
