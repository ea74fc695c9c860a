"""An act of the page does what its sender saw, once, and only while their link lives."""

from contextlib import suppress

import pytest

from chabudai.table.history import MOST_REMEMBERED
from tests.promises.rigs import Trouble, bot_leaves, is_forgotten, kinds_stored, typed
from tests.simulation.faults import Death
from tests.support.family import Family
from tests.support.omompakaru import give_hint
from tests.support.page import Page


def offer_of(page, kind, **fields):
    state = page.state()
    return next(o for o in state["offers"] if o["kind"] == kind and fields.items() <= o.items()), state[
        "step"
    ]


def names(family):
    return [player.name for player in family.table.players]


@pytest.mark.parametrize("how", ["says so", "on the page", "leaves the group", "is forgotten"])
def test_an_offer_never_lands_on_another_seat_than_its_sender_saw(family, how):
    family.start("おもんぱかる", "こども たろう", "こども じろう")
    pages = {member: Page.of(member) for member in family.members}
    family.mama.says(f"スタート とりけし #{family.table.step}")
    remove_taro = offer_of(pages[family.mama], "leave", seats=[3])
    {
        "says so": lambda: family.papa.says("ぬける"),
        "on the page": lambda: pages[family.papa].takes("leave"),
        "leaves the group": lambda: family.home.deliver(
            family.line.events.member_left(family.group, family.papa.person)
        ),
        "is forgotten": lambda: is_forgotten(family.papa, privately=True),
    }[how]()
    assert pages[family.mama].post(*remove_taro).status == 409
    assert names(family) == ["ママ", "ばあば", "たろう", "じろう"]
    assert pages[family.mama].post(*offer_of(pages[family.mama], "leave", seats=[2])).status == 200
    assert names(family) == ["ママ", "ばあば", "じろう"]


def at_each_call(trouble, calls_before, call, act):
    """Has `act` overtake the next request. The list says afterwards whether the request got that far."""
    ran = []
    trouble.at(call, *[None] * calls_before, lambda: ran.append(act()))
    return ran


MOMENTS = [("get_item", calls_before) for calls_before in range(2, 9)] + [("put_item", n) for n in range(3)]


@pytest.mark.parametrize(("call", "calls_before"), MOMENTS)
@pytest.mark.parametrize("has_practised", [False, True])
@pytest.mark.parametrize("words", ["わすれて", "あたらしい リンク"])
def test_practice_that_races_an_erasure_gives_no_live_link(words, has_practised, call, calls_before):
    trouble = Trouble()
    family, papa = trouble.family, trouble.family.papa
    family.start("おもんぱかる")
    if has_practised:
        papa.whispers("かずあて")
    page = Page.of(papa)
    practice = offer_of(page, "practice")
    erase = (
        (lambda: is_forgotten(papa, privately=True)) if words == "わすれて" else lambda: papa.whispers(words)
    )
    ran = at_each_call(trouble, calls_before, call, erase)
    answer = page.post(*practice)
    trouble.ends()
    if not ran:
        erase()
    assert answer.status == 401 or Page(family.home, answer.json["token"]).poll().status == 401
    assert (papa.id in family.home.stored()) is (words != "わすれて")
    if has_practised and words != "わすれて":
        assert family.home.table(papa.id).match


@pytest.mark.parametrize(("call", "calls_before"), [("put_item", 0), ("put_item", 1), ("get_item", 1)])
@pytest.mark.parametrize("kind", ["challenge", "reveal"], ids=["taken", "refused"])
def test_an_act_that_races_the_bots_removal_leaves_nothing(kind, call, calls_before):
    trouble = Trouble()
    family = trouble.family
    family.start("おもんぱかる")
    page, offer = Page.of(family.whose_turn()), {"kind": kind, "seat": family.awaited()[0]}
    step = family.table.step
    ran = at_each_call(trouble, calls_before, call, lambda: bot_leaves(family))
    page.post(offer, step)
    assert ran
    assert kinds_stored(family.home) == ["erased"]


@pytest.mark.parametrize("others", [60, MOST_REMEMBERED + 5, 2 * MOST_REMEMBERED + 5])
def test_an_act_sent_again_after_any_number_of_others_does_not_replace_a_newer_word(family, others):
    family.start("おもんぱかる")
    page, seen_by_papa = Page.of(family.mama), None
    offer, step = offer_of(page, "word")
    assert page.post(offer | {"text": "ごりら"}, step, key="the-first").status == 200
    for number in range(others):
        page.takes("word", text=f"word{number}")
        seen_by_papa = seen_by_papa or Page.of(family.papa).state()
    assert page.post(offer | {"text": "ごりら"}, step, key="the-first").status in (200, 409)
    assert family.view(0).word == f"word{others - 1}"
    assert Page.of(family.papa).state() == seen_by_papa


def test_nor_after_others_in_later_turns_of_its_topic(family):
    family.start("おもんぱかる")
    page = Page.of(family.mama)
    offer, step = offer_of(page, "word")
    page.post(offer | {"text": "ごりら"}, step, key="the-first")
    give_hint(family)
    for number in range(15):
        page.takes("word", text=f"word{number}")
    assert page.post(offer | {"text": "ごりら"}, step, key="the-first").status == 409
    assert family.view(0).word == "word14"


def test_a_childs_link_can_neither_forget_nor_practise():
    family = Family()
    family.start("おもんぱかる", "こども たろう")
    child, before = Page(family.home, Page.of(family.mama).child_link(3).json["url"]), family.table
    for offer in ({"kind": "forget"}, {"kind": "practice", "game": "kazuate"}):
        assert child.post(offer | {"seat": 3}, before.step).status == 409
    assert (family.table, family.home.table(family.mama.id).used_at) == (before, 0)
    assert family.mama.whispers("てふだ").link


@pytest.mark.parametrize("fault", ["500", "death_before"])
def test_forget_me_that_failed_on_the_page_can_still_be_had_in_the_chat(fault):
    trouble = Trouble()
    family = trouble.family
    family.start("おもんぱかる")
    page = Page.of(family.papa)
    forget = offer_of(page, "forget")
    trouble.at("put_item", *[fault] * 99)
    with suppress(Death):
        assert page.post(*forget).status == 500
    trouble.ends()
    is_forgotten(family.papa, privately=True)
    assert family.papa.id not in family.home.stored()


def test_a_practice_table_that_was_erased_on_its_page_stays_erased(family):
    begin = typed(family.papa, "かずあて", privately=True)
    link = family.hears(family.papa.person.chat, begin).link
    family.home.clock.advance(1)
    Page(family.home, link).takes("forget")
    family.home.deliver(begin, redelivery=True)
    assert kinds_stored(family.home) == ["erased"]


def test_a_flood_of_refused_acts_buys_a_few_writes(family):
    family.start("おもんぱかる")
    page, step = Page.of(family.mama), family.table.step
    page.poll()
    family.home.counted.calls.clear()
    assert {page.post({"kind": "reveal", "seat": 0}, step).status for _ in range(30)} == {409}
    assert family.home.counted.calls.count("put_item") == 5


def test_a_redelivered_batch_answers_all_that_was_never_handled(family):
    batch = typed(family.papa, "わすれて"), typed(family.mama, "ルール")
    assert family.home.deliver(*batch, redelivery=True) == 200
    assert len(family.line.calls_to("reply")) == 2
