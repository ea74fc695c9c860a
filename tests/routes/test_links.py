"""Who gets a link to the page, and how long it works."""

import base64
import json

import pytest

from chabudai.playground.clock import DAY
from tests.promises.rigs import kinds_stored, listed, table_key, typed
from tests.support.family import Family, Heard
from tests.support.page import Page
from tests.upgrades.record import FIXTURES
from tests.upgrades.test_stored_games import restored


def end_the_game(family):
    family.mama.says("/おわる")
    family.mama.taps("はい")


def test_each_phone_gets_its_own_link_with_its_hand_and_the_group_gets_none(family):
    family.start("かずあて")
    links = [member.pushed.link for member in family.members]
    assert [Page(family.home, link).state()["my_seats"] for link in links] == [[0], [1], [2]]
    assert family.mama.whispers("てふだ").link == links[0]
    for words in ("てふだ", "ようす", "あたらしい リンク"):
        assert family.mama.says(words)
    assert "/table" not in json.dumps(family.group.bot_messages())


def test_a_link_is_at_the_address_that_line_calls_unless_one_is_set():
    family, elsewhere = Family(), Family(public_url="https://games.example.com/")
    for group in (family, elsewhere):
        group.start("かずあて")
    assert family.mama.pushed.link.startswith(
        "https://playground.execute-api.ap-northeast-1.amazonaws.com/table#"
    )
    assert elsewhere.mama.pushed.link.startswith("https://games.example.com/table#")


def test_a_token_shows_no_id_and_is_not_in_the_table(family, pages):
    token = pages[family.mama].token
    opened = base64.urlsafe_b64decode(token + "==")
    for known in (family.group.id, family.mama.id, *(grant.id for grant in family.table.grants)):
        assert known[1:9] not in token + opened.hex() + opened.decode("latin-1")
    assert token not in family.home.stored()


def test_a_link_lasts_from_game_to_game(family, pages):
    end_the_game(family)
    family.gather("かずあて", [family.papa, family.mama, family.grandma])
    assert pages[family.mama].state()["stage"] == "lobby"
    family.mama.says("スタート")
    assert pages[family.mama].state()["my_seats"] == [1]
    assert family.mama.whispers("てふだ").link.endswith(pages[family.mama].token)


def test_a_reminder_has_the_link(family, pages):
    awaited = family.whose_turn()
    since = len(awaited.person.chat.transcript)
    family.home.pass_hours(25)
    assert Heard(awaited.person.chat.bot_messages(since)).link.endswith(pages[awaited].token)


def test_a_game_dealt_before_there_were_links_gives_one_with_the_hand():
    family = restored(FIXTURES / "format-1" / "kazuate-first_call.json")
    page = Page(family.home, family.papa.whispers("てふだ").link)
    assert page.state()["my_seats"] == [1]


@pytest.fixture
def with_child(family):
    family.start("おもんぱかる", "こども たろう")
    parent = Page.of(family.mama)
    return parent, Page(family.home, parent.child_link(3).json["url"])


def test_a_childs_link_opens_that_seat_and_nothing_else(family, with_child):
    parent, child = with_child
    assert (parent.state()["my_seats"], child.state()["my_seats"]) == ([0, 3], [3])
    assert child.kinds() <= {"word", "hint", "hint_and_answer", "challenge", "face"}
    assert [child.poll(0).status, child.child_link(3).status, Page.of(family.papa).child_link(3).status] == [
        403
    ] * 3
    assert parent.child_link(0).status == 403
    before = family.table
    for kind in ("end", "forget", "join"):
        answer = child.post({"kind": kind, "seat": 3}, before.step)
        assert (answer.status, answer.json["message"]) == (409, "それは おうちの ひとに たのんでね")
    assert child.post({"kind": "practice", "game": "kazuate"}, before.step).status == 409
    assert family.table == before
    child.takes("word", text="りんご")
    assert family.view(3).word == "りんご"


def test_the_qr_code_is_a_square_with_a_finder_in_its_corner(with_child):
    rows = with_child[0].child_link(3).json["qr"]
    assert {len(row) for row in rows} == {len(rows)}
    assert [row[:8] for row in rows[:3]] == [
        [1] * 7 + [0],
        [1, 0, 0, 0, 0, 0, 1, 0],
        [1, 0, 1, 1, 1, 0, 1, 0],
    ]


def test_a_childs_link_follows_them_through_a_new_name_and_a_new_seat(family, with_child):
    _, child = with_child
    family.mama.says("/たろう なまえ じろう")
    assert child.state()["my_seats"] == [3]
    end_the_game(family)
    family.mama.says("かずあて")
    family.mama.says("/こども はな")
    assert (child.state()["my_seats"], child.state()["offers"]) == ([], [])
    family.mama.says("/こども じろう")
    assert child.state()["my_seats"] == [2]


def test_a_new_link_voids_mine_and_my_childrens_at_every_table(family, with_child):
    there = Family([family.mama, "あね", "いもうと"], home=family.home)
    there.start("かずあて")
    other_table = Page(family.home, family.latest_buttons(family.mama.person.chat).link)
    papas = Page.of(family.papa)
    asked = typed(family.mama, "あたらしい リンク", privately=True)
    heard = family.hears(family.mama.person.chat, asked)
    assert [page.poll().status for page in (*with_child, other_table, papas)] == [401, 401, 401, 200]
    family.home.deliver(asked, redelivery=True)
    games = {Page(family.home, action["uri"]).state()["game"] for action in heard.actions}
    assert games == {"omompakaru", "kazuate"}


def forgets(family):
    family.mama.whispers("わすれて")
    family.mama.taps("はい", privately=True)


def leaves_the_group(family):
    family.hears(family.group, family.line.events.member_left(family.group, family.mama.person))


def leaves_the_game_and_then_the_group(family):
    family.mama.says("/ぬける")
    leaves_the_group(family)


def removes_the_bot(family):
    family.hears(family.group, family.line.events.leave(family.group))


def lets_thirty_days_pass(family):
    family.home.clock.advance(30 * DAY)
    family.home.pass_hours(1)


@pytest.mark.parametrize(
    "event",
    [forgets, leaves_the_group, leaves_the_game_and_then_the_group, removes_the_bot, lets_thirty_days_pass],
)
def test_a_grant_is_deleted_for_good_with_the_childrens(family, with_child, event):
    assert [page.poll().status for page in with_child] == [200, 200]
    event(family)
    assert [page.poll().status for page in with_child] == [401, 401]
    assert [grant for grant in family.table.grants if grant.user_id == family.mama.id] == []


def test_removing_the_bot_leaves_no_trace_of_who_was_here(family, with_child):
    with_child[0].poll()
    removes_the_bot(family)
    assert kinds_stored(family.home) == ["erased"]
    assert family.group.id not in family.home.stored()


def test_a_link_lapses_thirty_days_after_its_owners_last_game_though_others_play_on(family, pages):
    end_the_game(family)
    family.home.clock.advance(20 * DAY)
    family.start("かずあて", "コンピューター", members=[family.mama, family.papa])
    assert pages[family.grandma].state()["my_seats"] == []
    family.home.clock.advance(10 * DAY)
    assert [pages[member].poll().status for member in family.members] == [200, 200, 401]


def test_a_changed_passphrase_shuts_the_page_until_it_is_given():
    family = Family(passphrase="ひらけごま")
    family.mama.says("あいことば ひらけごま")
    family.start("おもんぱかる")
    page = Page.of(family.mama)
    practice = Page(family.home, page.takes("practice")["token"])
    assert practice.poll().status == 200
    family.home.redeploy(passphrase="あたらしい")
    assert [page.poll().status, practice.poll().status] == [401, 401]
    family.mama.says("あいことば あたらしい")
    assert page.poll().status == 200


def test_a_practice_game_begins_from_the_page_and_costs_no_push(family, pages):
    used = family.line.quota.used
    token = pages[family.mama].takes("practice")["token"]
    practice = Page(family.home, token)
    assert practice.takes("ready")["practice"]
    step = practice.state()["step"]
    assert pages[family.mama].takes("practice")["token"] == token
    assert practice.state()["step"] == step
    practice.takes("end")
    assert family.line.quota.used == used


def test_forgetting_oneself_on_the_page_erases_them_at_that_table(family, pages):
    assert pages[family.papa].takes("forget") == {"forgotten": True}
    assert family.papa.id not in family.home.stored()
    assert "パパ" not in family.home.stored()


def test_it_leaves_their_game_in_another_group_and_their_practice_as_they_are(family, pages):
    there, items = Family([family.papa, "あね"], home=family.home), family.home.dynamodb.items
    there.start("おもんぱかる")
    pages[family.papa].takes("practice")
    others = {key: items[key] for key in (table_key(there.group), table_key(family.papa))}
    assert pages[family.papa].takes("forget") == {"forgotten": True}
    assert others.items() <= items.items()
    assert listed(family.papa) == {there.group.id, family.papa.id}
    assert [word for word in (family.papa.id, "パパ") if word in repr(items[table_key(family.group)])] == []
