"""What is kept, and how it goes."""

import json

import pytest

from chabudai.playground.clock import DAY
from chabudai.playground.line import BOT
from chabudai.table.lifetime import GAME_LASTS, LOBBY_LASTS, TABLE_LASTS
from tests.promises.rigs import Trouble, bot_leaves, expire, is_forgotten, items, kinds_stored, typed
from tests.support import kazuate
from tests.support.family import NAMES, Family
from tests.support.omompakaru import challenge, give_hint, lose_topic


def play_a_game_to_the_album(family):
    family.start("おもんぱかる")
    while family.awaited():
        lose_topic(family)


@pytest.mark.parametrize(
    "chatter", ["ないしょの はなし", "こたえは ないしょだって？", "とばす ないしょ", "ヒント ないしょ"]
)
def test_chatter_is_never_stored_or_logged(family, capsys, chatter):
    family.start("おもんぱかる")
    before = family.home.stored()
    for member in family.members:
        member.says(chatter)
    assert family.home.stored() == before
    before = family.home.stored_but_for_refusals()
    for member in family.members:
        member.says(BOT, chatter)
        member.whispers(chatter)
    assert family.home.stored_but_for_refusals() == before
    assert "ないしょ" not in json.dumps(
        list(map(json.loads, capsys.readouterr().out.splitlines())), ensure_ascii=False
    )


@pytest.mark.parametrize("passphrase", ["", "ひらけごま"])
def test_when_the_bot_leaves_nothing_of_the_group_or_its_people_is_left(on_moto, passphrase):
    family = Family(NAMES[:4], passphrase=passphrase, **on_moto)
    family.mama.says("あいことば ちがう")
    family.mama.says("あいことば ひらけごま")
    family.mama.says("おだい ついか うちの ごはん")
    family.gather("おもんぱかる")
    family.members[3].says("ぬける")
    family.mama.says("スタート")
    bot_leaves(family)
    assert kinds_stored(family.home) == (["erased", "gate"] if passphrase else ["erased"])
    assert family.group.id not in family.home.stored()


def test_the_bots_leaving_one_group_leaves_a_persons_other_group_alone(family):
    there = Family([family.mama, "あね", "いもうと"], home=family.home)
    play_a_game_to_the_album(family)
    there.start("おもんぱかる")
    bot_leaves(family)
    assert not any(gone in family.home.stored() for gone in (family.group.id, family.papa.id))
    assert there.view(0).hand[0].hint.text.ja in there.mama.whispers("てふだ")


def test_a_late_leaving_erases_the_group_unless_the_bot_has_been_invited_back(family):
    family.start("かずあて")
    left = family.line.events.leave(family.group)
    kazuate.everyone_is_ready(family)  # The 1:1 chats still work, so the game moves on.
    family.home.deliver(left)
    assert kinds_stored(family.home) == ["erased"]
    family.home.deliver(family.line.events.join(family.group))
    family.gather("かずあて")
    family.home.deliver(left)
    assert family.table.lobby


def test_an_event_redelivered_after_the_bot_has_left_stores_nothing(family):
    late = typed(family.mama, "おもんぱかる")
    bot_leaves(family)
    assert family.home.deliver(late, redelivery=True) == 200
    assert items(family.home) == []


@pytest.mark.parametrize("privately", [False, True])
def test_forget_me_erases_a_person_and_their_children_everywhere_and_the_games_go_on(privately):
    family = Family(["ママ", "パパ", "ばあば"])
    there = Family([family.mama, "あね", "いもうと"], home=family.home)
    play_a_game_to_the_album(there)
    there.papa.says("かずあて")
    family.mama.whispers("かずあて")
    family.start("おもんぱかる", "こども たろう", "なまえ よしこ")
    for _ in range(4):
        give_hint(family, "らっこ" if family.whose_turn() is family.mama else "まるい")
    challenge(family, "ごりら", "りんご", "りんご", "おかぴ")
    theirs = (family.mama.id, "ママ", "よしこ", "たろう", "らっこ", "ごりら", "おかぴ")
    assert all(word in family.home.stored() for word in theirs)
    assert is_forgotten(family.mama, privately)
    assert [word for word in theirs if word in family.home.stored()] == []
    assert [member.name for member in there.table.album.members] == ["あね", "いもうと"]
    family.papa.says("おなじだよ")
    give_hint(family)


def test_forget_me_asks_first_and_its_button_goes_stale(family):
    family.start("おもんぱかる")
    button = family.mama.says("わすれて").button("#")
    family.mama.says("ほんとうに わすれて")
    family.home.clock.advance(1201)
    family.mama.taps(button)
    assert family.table.seats_of(family.mama.id)


def test_forgetting_someone_who_never_played_leaves_the_last_ending(family):
    family.start("おもんぱかる", members=[family.mama, family.papa])
    while family.awaited():
        lose_topic(family)
    family.mama.says("かずあて")
    ending = family.table.album.last_ending
    is_forgotten(family.grandma)
    assert family.table.album.last_ending == ending is not None


def test_forget_me_needs_no_passphrase():
    family = Family(passphrase="ひらけごま")
    family.mama.says("あいことば ひらけごま")
    family.start("おもんぱかる")
    family.hears(family.group, family.line.events.member_left(family.group, family.papa.person))
    is_forgotten(family.papa, privately=True)
    assert family.papa.id not in family.home.stored()


def test_forget_me_never_says_done_when_it_failed_halfway():
    trouble = Trouble()
    family = trouble.family
    family.start("おもんぱかる")
    family.mama.whispers("かずあて")
    yes = typed(family.mama, family.mama.says("わすれて").button("#")["text"])
    family.line.calls.clear()
    trouble.at("delete_item", *["500"] * 100)
    assert (family.home.deliver(yes), family.line.calls_to("reply")) == (500, [])
    trouble.ends()
    assert family.home.deliver(yes, redelivery=True) == 200
    assert family.mama.id not in family.home.stored()


def test_forget_me_still_reaches_the_album_of_a_group_that_played_on_for_years_without_them():
    family = Family(NAMES[:4])
    play_a_game_to_the_album(family)
    absent = family.members[3]
    for _ in range(3):
        family.home.clock.advance(300 * DAY)
        expire(family.home)
        family.start("おもんぱかる", members=family.members[:3])
    assert absent.id in repr(family.table.album)
    is_forgotten(absent, privately=True)
    assert absent.id not in family.home.stored()


def test_unsending_erases_a_revealed_word_even_after_its_author_has_left_the_game():
    family = Family(NAMES[:4])
    family.start("おもんぱかる")
    challenge(family, "ごりら", "りんご")
    mama = family.mama.person
    word = next(entry.id for entry in mama.chat.transcript if "ごりら" in entry.message.get("text", ""))
    family.mama.says("ぬける")
    family.mama.unsends(word, privately=True)
    assert "ごりら" not in family.home.stored()


def test_answers_go_thirty_days_after_the_last_move_and_everything_else_in_a_year():
    family = Family(passphrase="ひらけごま")
    home = family.home
    family.mama.says("あいことば ひらけごま")
    family.mama.whispers("かずあて")
    family.start("おもんぱかる")
    give_hint(family, "らっこ")
    assert set(kinds_stored(home)) == {"gate", "person", "table"}
    home.clock.advance(GAME_LASTS)
    home.reminder({}, None)
    assert "らっこ" not in home.stored()
    home.clock.advance(TABLE_LASTS - GAME_LASTS)
    expire(home)
    assert items(home) == []


def test_an_expired_item_that_dynamodb_has_not_yet_deleted_is_never_shown(family):
    family.mama.says("おだい ついか うちの ごはん")
    assert "うちの ごはん" in family.mama.says("うちの カード")
    family.home.clock.advance(TABLE_LASTS)
    assert "うちの ごはん" in family.home.stored()
    family.mama.says("おだい ついか あたらしい")
    assert "うちの ごはん" not in family.home.stored()


def test_a_group_that_no_longer_knows_someone_drops_off_their_item_at_their_next_message(family):
    family.gather("おもんぱかる")
    family.home.clock.advance(LOBBY_LASTS)
    family.home.pass_hours(1)
    family.papa.whispers("ヘルプ")
    assert family.papa.id not in family.home.stored()
