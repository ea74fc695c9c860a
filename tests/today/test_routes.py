"""Today's topic through `state` and `act`."""

import json
import subprocess
import sys
from dataclasses import replace

import pytest

from chabudai.playground.clock import HOUR
from tests.support import omompakaru
from tests.support.page import Page
from tests.today.pages import TodayPage, pages_of, words_in

DAY = 24 * HOUR
UNTIL_FOUR = 16 * HOUR
SECRET = "ひみつのことば"


@pytest.fixture
def pages(family):
    return pages_of(family)


def test_answering_shows_who_thought_alike(pages):
    mama, papa, grandma = pages
    assert "のこる" in mama.today["note"]
    assert not mama.gives("ぬいぐるみ")["matched"]
    papa.gives("ざぶとん")
    today = grandma.gives("ヌイグルミ")
    assert words_in(today) == [[("ママ", "ぬいぐるみ"), ("ばあば", "ヌイグルミ")], [("パパ", "ざぶとん")]]
    assert today["matched"]
    assert "ママと" in today["prompt"]
    assert "のこる" not in today["note"]


def test_a_picture_is_a_choice(pages):
    offer = pages[0].offer()
    today = pages[0].post(offer | {"choice": offer["choices"][0]}, 0).json["today"]
    assert today["mine"] == offer["choices"][0]
    assert today["groups"][0]["emoji"] == today["pictures"][0]["emoji"]


def test_a_word_is_good_at_any_step_and_moves_no_game(family, pages):
    state = pages[0].state()
    family.whose_turn().says("チャレンジ")
    step = family.table.step
    assert pages[0].post(pages[0].offer() | {"text": "あ"}, state["step"]).status == 200
    assert family.table.step == step > state["step"]


def picks_a_face(page):
    page.takes("face", choice=page.offer("face")["choices"][0])


def gives_another_word(page):
    page.gives(f"{page.today['mine']}！")


@pytest.mark.parametrize("act", [picks_a_face, gives_another_word])
@pytest.mark.parametrize("is_running", [True, False])
def test_a_tap_counts_though_a_day_has_opened_since_it_was_offered(family, pages, act, is_running):
    page = pages[0]
    if not is_running:
        page.takes("end")
    for _ in range(3):
        act(page)
    offer, step = page.offer("word" if is_running else "again"), family.table.step
    if is_running:
        omompakaru.give_hint(family, "まるい")
    family.home.clock.advance(UNTIL_FOUR)
    family.papa.says("きょうの おだい")
    assert page.post(offer | {"text": "りんご"}, step).status == 200


def test_days_of_words_leave_no_more_requests_on_record_than_one_day(family, pages):
    def after_a_day():
        family.home.clock.advance(DAY)
        for page in pages:
            page.gives("りんご")
        return sum(len(history.seen) for history in family.table.histories.values())

    assert after_a_day() == after_a_day() == after_a_day()


@pytest.mark.parametrize(("kind", "shown"), [("group", []), ("home", [[[("パパ", "きのうの")]]])])
def test_where_no_post_tells_the_last_days_words_they_are_under_the_new_topic(family, pages, kind, shown):
    pages[1].gives("きのうの")
    family.home.clock.advance(DAY)
    family.home.store(replace(family.table, kind=kind))
    assert list(map(words_in, pages[0].today["days"])) == shown


def test_a_shared_phone_says_whose_screen_it_shows(pages):
    assert "ママ" not in pages[0].today["heading"]
    child = pages[0].lent_to("たろう")
    assert [page.today["heading"].split(" · ")[1] for page in (pages[0], child)] == ["ママ", "たろう"]


def test_a_child_who_never_answered_is_gone_the_next_day(family, pages):
    pages[0].lent_to("たろお")
    pages[0].lent_to("たろう").gives("みかん")
    family.home.clock.advance(DAY)
    assert [way["label"] for way in pages[0].today["ways"] if "わたす" in way["label"]] == ["たろうに わたす"]


@pytest.mark.parametrize("is_open_already", [False, True])
def test_a_phone_that_was_left_with_such_a_child_asks_who_holds_it(family, pages, is_open_already):
    child = pages[0].lent_to("たろお")
    family.home.clock.advance(DAY)
    if is_open_already:
        family.papa.says("きょうの おだい")
    assert "today_word" not in child.kinds()
    assert words_in(child.goes("おとな").gives("みかん")) == [[("ママ", "みかん")]]


def test_a_word_can_be_changed_only_while_it_is_alone(pages):
    mama, papa, _ = pages
    mama.gives("いち")
    assert mama.gives("に")["mine"] == "に"
    offer = mama.offer()
    papa.gives("さん")
    assert "today_word" not in mama.kinds()
    refused = mama.post(offer | {"text": "さん"}, 0)
    assert (refused.status, refused.json["today"]["mine"]) == (409, "に")


def test_a_key_sent_twice_counts_once(pages):
    mama = pages[0]
    first = mama.offer() | {"text": "いち"}
    assert mama.post(first, 0, "the-same-key").status == 200
    mama.gives("に")
    again = mama.post(first, 0, "the-same-key")
    assert (again.status, again.json["today"]["mine"]) == (200, "に")


def test_a_word_counts_at_3_59_and_is_told_at_4_00_that_it_is_late(family, pages):
    mama, papa, _ = pages
    offers = [mama.offer(), papa.offer()]
    family.home.clock.advance(UNTIL_FOUR - 1)
    assert mama.post(offers[0] | {"text": "まにあう"}, 0).status == 200
    family.home.clock.advance(1)
    late = papa.post(offers[1] | {"text": "おそい"}, 0)
    assert late.status == 409
    assert "4じ" in late.json["message"]
    assert (late.json["today"]["date"], late.json["today"]["answered"]) == ("2027-01-02", [])
    assert "おそい" not in family.home.stored()
    assert words_in(papa.gives("つぎ")["days"][0]) == [[("ママ", "まにあう")]]


def test_no_byte_tells_a_word_to_someone_who_has_not_answered(family, pages):
    mama, papa, _ = pages
    child = papa.lent_to("たろう")
    views = [papa, child, child.goes("かえす"), papa.goes("おもいで")]
    mama.gives("さいしょ")
    before = [view.poll() for view in views]
    mama.gives(SECRET)
    assert [view.poll() for view in views] == before
    refusals = [view.post(view.offer() | {"text": "あ" * 41}, 0) for view in views[:2]]
    assert [it.status for it in refusals] == [409, 409]
    assert not any(SECRET in it.body for it in (*before, *refusals))
    assert not any(member.id in mama.poll().body for member in family.members)

    papa.gives("パパの")
    assert [SECRET in view.poll().body for view in views] == [True, False, False, False]
    family.home.clock.advance(UNTIL_FOUR)
    assert SECRET in views[3].poll().body


def test_whoever_takes_their_word_out_sees_no_more_and_cannot_answer_again(pages):
    mama, papa, _ = pages
    mama.gives(SECRET)
    papa.gives("あ")
    after = papa.takes("today_take_out")
    assert SECRET not in json.dumps(after, ensure_ascii=False)
    assert "today_word" not in papa.kinds()
    assert words_in(mama.today) == [[("ママ", SECRET)]]


def test_a_childs_seat_and_a_childs_link_are_that_childs(family):
    mama, *_ = pages_of(family, "こども たろう")
    seat = mama.state()["my_seats"][1]
    mama.gives(SECRET)
    own = TodayPage(family.home, mama.child_link(seat).json["url"])
    assert SECRET not in mama.poll(seat).body + own.poll().body
    assert {"today_child", "today_word"} & own.kinds() == {"today_word"}
    assert ("たろう", "いち") in words_in(mama.gives("いち", seat))[1]
    assert own.today["mine"] == "いち"
    parents_word = mama.offer("today_take_out")
    own.post(parents_word, 0)
    assert mama.today["mine"] == SECRET


def test_a_word_for_a_child_who_is_gone_is_not_their_parents(pages):
    mama = pages[0]
    refused = mama.post(mama.offer() | {"text": "あ", "look": "today=1&who=0123456789"}, 0)
    assert (refused.status, mama.today["answered"]) == (409, [])


def test_no_name_is_in_a_look(pages):
    assert "%" not in pages[0].lent_to("たろう").look


def test_only_the_days_first_look_writes_the_table(family, pages):
    pages[0].state()
    family.home.counted.calls.clear()
    pages[0].state()
    assert family.home.counted.calls == ["get_item", "get_item"]


def test_a_games_poll_makes_the_same_calls_and_has_none_of_it(family, pages):
    def poll():
        plain = Page(family.home, pages[0].token)
        plain.state()
        family.home.counted.calls.clear()
        return plain.state(), list(family.home.counted.calls)

    before = poll()
    pages[0].gives(SECRET)
    assert poll() == before


def test_the_routes_load_none_of_it_until_it_is_asked_for():
    code = "import sys, chabudai.web.routes, chabudai.home.routes; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "chabudai.web.acting" in loaded
    assert not [name for name in loaded if name.startswith(("chabudai.web.today", "chabudai.service.today"))]


def test_a_practice_table_has_none(family, pages):
    offer = pages[0].offer()
    practice = TodayPage(family.home, pages[0].takes("practice")["token"])
    assert "today" not in practice.state()
    assert practice.post(offer | {"text": "あ"}, 0).status == 409


@pytest.mark.parametrize("wrong", [{"date": "soon"}, {"date": None}, {"look": 3}, {"kind": "today_other"}])
def test_a_malformed_offer_is_400(pages, wrong):
    assert pages[0].post(pages[0].offer() | {"text": "あ"} | wrong, 0).status == 400


def test_on_a_day_about_one_of_us_the_true_answer_comes_first(family, pages):
    while not any(name in pages[0].today["title"] for name in ("ママ", "パパ", "ばあば")):
        for page in pages:
            page.gives("あ")
        family.home.clock.advance(DAY)
    star, right, wrong = sorted(pages, key=lambda page: "ほんとうの" not in page.today["prompt"])
    assert "まだ" in wrong.gives("はずれ")["prompt"]
    right.gives("せいかい")
    assert "あたり" in star.gives("せいかい")["prompt"]
    assert right.today["matched"]
    assert "「せいかい」" in wrong.today["prompt"]
    assert [group["note"][:1] for group in wrong.today["groups"]] == ["⭐", ""]
