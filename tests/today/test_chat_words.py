"""Giving today's word in the 1:1 chat, through the signed webhook."""

import pytest

from chabudai.chat.today.wording import DAILY_OFF
from chabudai.playground.clock import DAY
from chabudai.playground.line import tap
from tests.promises.rigs import Trouble, bot_leaves, is_forgotten, kinds_stored, leaves_the_group, typed
from tests.simulation.faults import Death
from tests.support import omompakaru
from tests.support.family import Family, Heard
from tests.today.chats import answers, draft_of, opens, pictures, set_clock, topic, words

TOO_LATE = "あさ 4じで おわったよ"


@pytest.fixture
def family():
    return Family()


@pytest.fixture
def post(family):
    return family.mama.says("きょうの おだい")


def confirms(member):
    return member.taps("はい", privately=True)


@pytest.mark.parametrize("passphrase", ["", "ひらけごま"])
def test_a_member_who_has_never_played_answers_in_three_taps_and_is_then_remembered(passphrase):
    family = Family(passphrase=passphrase)
    family.mama.says(f"あいことば {passphrase}")
    draft = draft_of(family.grandma, family.mama.says("きょうの おだい"))  # The post's button,
    shown = family.grandma.whispers(draft)  # Send,
    word, picture = next(iter(pictures(shown).items()))
    family.grandma.taps(picture, privately=True)  # and a picture.

    assert words(family) == {"ばあば": word}
    assert "/table?today=1&who=anyone#" in shown.button("こども")["uri"]
    family.line.calls.clear()
    assert word in family.grandma.whispers("きょうの おだい")
    assert [call.kind for call in family.line.calls] == ["reply"]


def test_a_typed_word_takes_four_taps(family, post):
    keyboard = opens(family.papa, post).button("もじで")  # The post's button, Send, this and Send.
    family.papa.whispers(keyboard["fillInText"] + "かまぼこ")

    assert words(family) == {"パパ": "かまぼこ"}


@pytest.mark.parametrize("word", ["かまぼこ", "toast", " かまぼこ"])
def test_a_word_typed_on_to_the_handle_is_asked_about_with_the_topic(family, post, word):
    assert topic(family) in family.grandma.whispers(draft_of(family.grandma, post) + word)
    assert words(family) == {}
    confirms(family.grandma)
    assert words(family) == {"ばあば": word.strip()}


@pytest.mark.parametrize(
    "mangle",
    [lambda d: d[:-5], lambda d: d[:12] + d[13:], lambda d: d[:12] + "あ" + d[12:], lambda d: d[:9] + "[]"],
)
def test_a_mangled_handle_gets_a_sentence_that_says_what_to_do(family, post, mangle):
    heard = family.papa.whispers(mangle(draft_of(family.papa, post)))

    assert heard.is_one_sentence
    assert "ボタンを もういちど" in heard


def test_a_link_is_no_handle_and_a_handle_is_no_use_to_a_stranger(family, post):
    shown = opens(family.papa, post)
    token = shown.button("こども")["uri"].partition("#")[2]
    stranger, before = Family(["よそのひと"], home=family.home).mama, family.home.stored()

    assert "よめなかったよ" in family.mama.whispers(f"きょうの おだい [{token}]")
    for heard in (stranger.whispers(draft_of(family.papa, post)), stranger.taps(shown.actions[0], True)):
        assert heard.is_one_sentence
        assert "ほかの グループの おだい" in heard
    assert family.home.stored() == before


@pytest.mark.parametrize("text", ["きょうの おだい", "きょうの こたえ りんご", "おもいで"])
def test_someone_with_no_group_is_told_how_to_begin(family, text):
    told = family.mama.whispers(text)
    assert "こっそり こたえる" in told
    assert "グループに わたしを いれて" in told
    assert not kinds_stored(family.home)


def test_a_player_can_ask_in_private_before_the_group_has(family):
    family.start("かずあて")

    assert pictures(family.papa.whispers("きょうの おだい"))
    assert "グループで いってね" in family.papa.whispers("まいにち オン")


def test_my_word_shows_the_others_and_whom_i_matched_and_then_stays(family, post):
    assert "かえられるよ" in answers(family.mama, post, "ちくわ")
    family.mama.whispers("きょうの こたえ たこやき")
    answers(family.papa, post, "かまぼこ")
    heard = answers(family.grandma, post, "タコヤキ")

    assert "🐨\u2060ママと おそろい" in heard
    assert "かまぼこ 🐧\u2060パパ" in heard
    assert "かまぼこ" in family.mama.taps("もういちど", privately=True)
    assert "もう かえられないよ" in family.papa.whispers("きょうの こたえ たこやき")
    assert words(family) == {"ママ": "たこやき", "パパ": "かまぼこ", "ばあば": "タコヤキ"}


def test_a_second_tap_and_a_redelivery_do_no_harm(family, post):
    (first, one), (second, other), *_ = pictures(opens(family.mama, post)).items()
    (event,) = tap(family.line.events, family.mama.person, family.mama.person.chat, one).events
    family.home.deliver(event)
    family.mama.taps(other, privately=True)
    family.home.deliver(event, redelivery=True)
    assert words(family) == {"ママ": second} != {"ママ": first}
    answers(family.papa, post, "かまぼこ")

    assert "かまぼこ" in family.mama.taps(other, privately=True)
    assert words(family) == {"ママ": second, "パパ": "かまぼこ"}


@pytest.mark.parametrize(
    ("text", "shown"), [("かまぼこ", "こたえに する？"), ("きょうの こたえ かまぼこ", "きみの こたえ")]
)
def test_a_word_that_died_before_its_reply_is_answered_when_it_comes_again(text, shown):
    trouble = Trouble()
    papa = trouble.family.papa
    opens(papa, trouble.family.mama.says("きょうの おだい"))
    event, since = typed(papa, text, privately=True), len(papa.person.chat.transcript)
    trouble.at("reply", "death_before")
    with pytest.raises(Death):
        trouble.family.home.deliver(event)
    trouble.family.home.deliver(event, redelivery=True)

    assert shown in Heard(papa.person.chat.bot_messages(since))


def test_a_copy_of_an_unsent_word_does_not_say_it_again():
    trouble = Trouble()
    papa = trouble.family.papa
    opens(papa, trouble.family.mama.says("きょうの おだい"))
    event, since = typed(papa, "かまぼこ", privately=True), len(papa.person.chat.transcript)
    trouble.at("reply", "death_before")
    with pytest.raises(Death):
        trouble.family.home.deliver(event)
    papa.unsends(event["message"]["id"], privately=True)
    trouble.family.home.deliver(event, redelivery=True)

    assert "かまぼこ" not in Heard(papa.person.chat.bot_messages(since))


def test_a_late_copy_of_a_switch_says_how_the_morning_post_stands_now():
    trouble = Trouble()
    family, event = trouble.family, typed(trouble.family.mama, "まいにち オン")
    trouble.at("reply", "death_before")
    with pytest.raises(Death):
        family.home.deliver(event)
    family.papa.says("まいにち オフ")
    since = len(family.group.transcript)
    family.home.deliver(event, redelivery=True)

    assert DAILY_OFF.ja in Heard(family.group.bot_messages(since))


def test_six_words_at_once_all_count():
    trouble = Trouble([f"ひと{number}" for number in range(6)])
    family = trouble.family
    post = family.mama.says("きょうの おだい")
    for member in family.members:
        opens(member, post)
    events = [typed(member, f"きょうの こたえ {member.name}", privately=True) for member in family.members]

    assert trouble.at_once(*events) == [200] * 6
    assert len(words(family)) == 6


@pytest.mark.parametrize(
    "word", ["かまぼこ", "ありがとう", "ゲーム", "ゲームセンター", "こども", "🍎", "5", "No #1", "{name}"]
)
def test_a_bare_word_after_the_topic_is_never_lost_and_counts_only_after_a_tap(family, post, word):
    opens(family.grandma, post)
    assert f"「{word}」を こたえに する？" in family.grandma.whispers(word)
    assert words(family) == {}
    confirms(family.grandma)
    assert words(family) == {"ばあば": word}


def test_the_games_way_to_answer_does_as_well_while_there_is_no_game(family, post):
    opens(family.grandma, post)
    assert "もしかして" not in family.grandma.whispers("こたえ かまぼこ")
    confirms(family.grandma)

    assert words(family) == {"ばあば": "かまぼこ"}


def test_a_games_word_that_comes_after_the_reveal_is_not_offered_as_todays(family, post):
    opens(family.grandma, post)
    family.start("おもんぱかる")
    omompakaru.challenge(family, "みかん", "りんご", "ぶどう")

    assert topic(family) not in family.grandma.whispers("こたえ かまぼこ")


def test_commands_still_work_after_the_topic_and_thanks_after_a_word_is_no_word(family, post):
    opens(family.grandma, post)
    assert "れんしゅう" in family.grandma.whispers("あそぶ")
    family.grandma.whispers("きょうの こたえ かまぼこ")

    assert "ありがとう" not in family.grandma.whispers("ありがとう")
    assert "「かまぼこ」を「ちくわ」に かえる？" in family.grandma.whispers("ちくわ")


def test_a_word_that_is_too_long_is_told_so(family, post):
    opens(family.papa, post)

    for text in ("あ" * 300, "きょうの こたえ " + "あ" * 41):
        assert "40もじまで" in family.papa.whispers(text)


@pytest.mark.parametrize("text", ["きょうの こたえ ちくわ", "ちくわ"])
def test_a_word_from_one_who_saw_the_topic_only_in_the_group_is_asked_about_with_one_button(
    family, post, text
):
    answers(family.papa, post, "かまぼこ")
    family.home.pass_hours(24)
    family.mama.says("きょうの おだい")
    asked = family.papa.whispers(text)

    assert topic(family) in asked
    assert (len(asked.actions), words(family)) == (1, {})
    confirms(family.papa)
    assert words(family) == {"パパ": "ちくわ"}


@pytest.mark.parametrize("how", ["expired", "new link"])
def test_a_bare_word_from_one_whose_link_has_gone_is_asked_about_too(family, post, how):
    answers(family.papa, post, "かまぼこ")
    family.home.clock.advance((31 if how == "expired" else 1) * DAY)
    if how == "new link":
        family.papa.whispers(how)
    family.mama.says("きょうの おだい")

    assert topic(family) in family.papa.whispers("ちくわ")
    confirms(family.papa)
    assert words(family) == {"パパ": "ちくわ"}


def test_a_bare_word_from_one_who_has_left_shows_them_no_topic(family, post):
    answers(family.papa, post, "かまぼこ")
    family.home.clock.advance(DAY)
    family.mama.says("きょうの おだい")
    leaves_the_group(family.papa)
    assert "わからなかったよ" in family.papa.whispers("ちくわ")


@pytest.mark.parametrize("way", ["picture", "question", "きょうの こたえ ちくわ", "ちくわ"])
def test_a_word_counts_at_3_59_and_at_4_00_is_told_that_it_is_too_late(family, post, way):
    def ready(member):
        shown = opens(member, post)
        if way in ("picture", "question"):
            button = (shown if way == "picture" else member.whispers("ちくわ")).actions[0]
            return lambda: member.taps(button, privately=True)
        return lambda: member.whispers(way)

    set_clock(family, "2027-01-02 03:50")
    in_time, late = ready(family.mama), ready(family.papa)
    set_clock(family, "2027-01-02 03:59:59")
    assert TOO_LATE not in in_time()
    if way == "ちくわ":
        confirms(family.mama)
    assert list(words(family)) == ["ママ"]
    set_clock(family, "2027-01-02 04:00")
    heard = late()

    assert TOO_LATE in heard
    assert topic(family) in heard
    assert (family.table.today.open.day.date.day, words(family)) == (2, {})


@pytest.fixture
def cousins(family):
    cousins = Family([family.mama, "いとこ"], home=family.home)
    cousins.group.name = "いとこかい"
    return cousins


def test_in_two_groups_a_word_goes_to_the_topic_last_shown_and_the_cards_name_the_group(
    family, post, cousins
):
    mama, ours = family.mama, opens(family.mama, post)
    assert "👪 いとこかい" in opens(cousins.mama, cousins.mama.says("きょうの おだい"))
    mama.whispers("きょうの こたえ ちくわ")
    assert (words(family), words(cousins)) == ({}, {"ママ": "ちくわ"})

    assert mama.taps(ours.actions[0], privately=True).text.split("👪 ")[1].startswith("かぞく")
    mama.whispers("きょうの こたえ かまぼこ")
    assert (words(family), words(cousins)) == ({"ママ": "かまぼこ"}, {"ママ": "ちくわ"})
    assert "ちくわ" in mama.taps("いとこかい", privately=True)


def test_a_word_can_be_turned_to_the_other_group_where_it_is_asked_about_again(family, post, cousins):
    opens(cousins.mama, cousins.mama.says("きょうの おだい"))
    opens(family.mama, post)
    family.mama.whispers("ちくわ")
    family.mama.taps("いとこかい", privately=True)
    assert words(cousins) == {}
    confirms(family.mama)

    assert (words(family), words(cousins)) == ({}, {"ママ": "ちくわ"})


def test_whoever_has_left_sees_neither_the_topic_nor_the_scrapbook(family, post, cousins):
    family.start("おもんぱかる")
    answers(family.papa, post, "かまぼこ")
    family.home.pass_hours(24)
    answers(family.papa, post, "ちくわ")
    buttons = answers(family.mama, post, "はんぺん").actions + family.mama.whispers("おもいで").actions
    draft, mama = draft_of(family.mama, post), family.mama
    leaves_the_group(mama)
    since = len(mama.person.chat.transcript)
    for text in (
        draft,
        draft.replace("きょうの おだい", "おもいで"),
        "きょうの おだい",
        "おもいで",
        "らっこ",
    ):
        assert mama.whispers(text)
    for button in (button for button in buttons if button["type"] == "postback"):
        mama.taps(button, privately=True)

    heard = Heard(mama.person.chat.bot_messages(since))
    assert not [secret for secret in ("かまぼこ", "ちくわ", topic(family)) if secret in heard]
    opens(cousins.mama, cousins.mama.says("きょうの おだい"))
    assert "👪" not in mama.whispers("きょうの おだい")


@pytest.fixture
def challenged(family, post):
    family.start("おもんぱかる")
    family.whose_turn().says("チャレンジ")
    opens(family.mama, post)
    return family


def test_while_a_game_awaits_a_word_too_each_command_goes_to_its_own(challenged):
    challenged.mama.whispers("こたえ ちくわ")
    challenged.mama.whispers("今日の答えはかまぼこ")

    assert (challenged.view(0).word, words(challenged)) == ("ちくわ", {"ママ": "かまぼこ"})


@pytest.mark.parametrize("for_today", [True, False])
def test_while_a_game_awaits_a_word_too_a_bare_one_is_asked_about(challenged, for_today):
    asked = challenged.mama.whispers("ちくわ")
    assert topic(challenged) in asked
    assert not challenged.view(0).word
    challenged.mama.taps(asked.button("きょうの" if for_today else "ママ"), privately=True)

    assert (bool(words(challenged)), bool(challenged.view(0).word)) == (for_today, not for_today)


@pytest.mark.parametrize("is_challenged", [True, False])
def test_a_word_after_the_mornings_post_is_not_given_to_yesterdays_game_unasked(family, post, is_challenged):
    answers(family.grandma, post, "かまぼこ")
    family.start("おもんぱかる")
    if is_challenged:
        family.whose_turn().says("チャレンジ")
    family.home.pass_hours(21)
    family.mama.says("きょうの おだい")
    asked = family.grandma.whispers("はちみつ")
    assert topic(family) in asked
    family.grandma.taps(asked.button("きょうの"), privately=True)

    assert (words(family), family.view(2).word) == ({"ばあば": "はちみつ"}, None)


def test_a_word_after_a_post_is_asked_about_though_the_games_turn_began_that_day(family, post):
    answers(family.grandma, post, "かまぼこ")
    family.home.pass_hours(19)
    family.start("おもんぱかる")
    family.whose_turn().says("チャレンジ")
    family.home.pass_hours(1)
    family.mama.says("きょうの おだい")

    assert topic(family) in family.grandma.whispers("はちみつ")
    assert family.view(2).word is None


def test_a_post_costs_no_tap_to_a_player_who_takes_no_part_in_it(family, post):
    family.start("おもんぱかる")
    family.whose_turn().says("チャレンジ")
    family.home.pass_hours(21)
    family.mama.says("きょうの おだい")
    family.grandma.whispers("はちみつ")

    assert family.view(2).word == "はちみつ"


@pytest.mark.parametrize(
    "text", ["きょうの こたえ たろう みかん", "今日の答え たろうはみかん", "たろう みかん"]
)
def test_a_childs_word_in_the_parents_chat_is_not_taken_for_the_parents(family, post, text):
    family.start("おもんぱかる", "こども たろう")
    family.mama.taps(family.mama.says("おわる").actions[0])
    opens(family.mama, post)
    asked = family.mama.whispers(text)

    assert words(family) == {}
    assert "たろうの こたえは ページで" in asked
    assert "who=anyone" in asked.button("こども")["uri"]


@pytest.mark.parametrize("text", ["たろう みかん", "たろう こたえ みかん"])
def test_a_childs_word_after_the_parents_own_is_shown_the_way_to_the_page(family, post, text):
    family.start("おもんぱかる", "こども たろう")
    family.mama.taps(family.mama.says("おわる").actions[0])
    for member in (family.mama, family.papa):
        answers(member, post, "かまぼこ")
    family.home.pass_hours(1)
    told = family.mama.whispers(text)

    assert ("たろうの こたえは ページで" in told, len(told.actions)) == (True, 1)


def test_a_word_that_only_begins_like_a_childs_name_is_the_parents(family, post):
    family.start("おもんぱかる", "こども はな")
    answers(family.mama, post, "はなび")

    assert words(family) == {"ママ": "はなび"}


@pytest.mark.parametrize("yes", ["はい", "ハイ！", "うん", "OK", "お願いします", "いいえ"])
def test_a_typed_yes_or_no_is_sent_to_the_button_and_is_never_offered_as_the_word(family, post, yes):
    opens(family.grandma, post)
    asked = family.grandma.whispers("おもち")
    told = family.grandma.whispers(yes)
    assert ("ボタン" in told, told.actions) == (True, [])
    family.grandma.taps(asked.actions[0], privately=True)

    assert words(family) == {"ばあば": "おもち"}


def test_someone_with_no_seat_can_choose_their_name(family, post):
    answers(family.papa, post, "かまぼこ")
    answers(family.mama, post, "ちくわ")
    assert "「たかし」と よぶね" in family.papa.says("なまえ たかし")
    assert "たかし" in family.mama.says("なまえ たかし")
    assert words(family) == {"たかし": "かまぼこ", "ママ": "ちくわ"}

    family.start("おもんぱかる")
    assert [player.name for player in family.table.players] == ["ママ", "たかし", "ばあば"]


def test_a_seat_cannot_take_the_name_of_someone_who_only_answers(family, post):
    answers(family.grandma, post, "かまぼこ")
    family.mama.says("おもんぱかる")
    family.mama.says("/なまえ ばあば")

    assert family.table.players[0].name == "ママ"


def test_a_name_that_may_be_talk_gets_the_sure_form_and_no_button_that_anyone_could_tap(family, post):
    answers(family.papa, post, "かまぼこ")
    assert not family.grandma.says("名前 たかし")
    asked = family.papa.says("名前 たかし")
    assert ("/なまえ たかし" in asked, asked.actions, list(words(family))) == (True, [], ["パパ"])
    family.papa.says("/なまえ たかし")

    assert list(words(family)) == ["たかし"]


def test_a_topic_that_was_put_aside_hours_ago_costs_a_games_word_no_tap(family, post):
    opens(family.mama, post)
    family.home.pass_hours(6)
    family.start("おもんぱかる")
    family.whose_turn().says("チャレンジ")
    family.mama.whispers("思い出")

    assert (family.view(0).word, words(family)) == ("思い出", {})


def test_a_word_is_taken_out_after_asking_and_once_seen_cannot_be_given_again(family, post):
    answers(family.mama, post, "ちくわ")
    answers(family.papa, post, "かまぼこ")
    assert "もう こたえられないよ" in family.papa.taps("けす", privately=True)
    assert len(words(family)) == 2

    assert "ちくわ" not in confirms(family.papa)
    assert "もう こたえられないよ" in family.papa.whispers("きょうの こたえ ちくわ")
    assert "けす こたえは ないよ" in family.papa.whispers("きょうの こたえ けす")
    assert "かまぼこ" not in family.home.stored()


def test_a_word_is_taken_out_of_the_scrapbook_and_not_out_of_today(family, post):
    answers(family.papa, post, "かまぼこ")
    family.home.pass_hours(24)
    answers(family.papa, post, "ちくわ")
    family.papa.taps(family.papa.whispers("おもいで").button("けす"), privately=True)
    confirms(family.papa)

    assert "かまぼこ" not in family.home.stored()
    assert words(family) == {"パパ": "ちくわ"}


@pytest.mark.parametrize("hours", [0, 20])
@pytest.mark.parametrize("text", ["きょうの こたえ かまぼこ", "かまぼこ"])
def test_unsending_a_word_erases_it(family, post, text, hours):
    opens(family.papa, post)
    if "こたえに する？" in family.papa.whispers(text):
        confirms(family.papa)
    family.home.pass_hours(hours)
    assert "かまぼこ" in family.home.stored()
    family.papa.unsends(family.papa.last_message_id, privately=True)

    assert "かまぼこ" not in family.home.stored()


def test_a_first_word_that_its_unsend_overtook_is_not_said_again_though_no_table_knew_its_sender(
    family, post
):
    papa = family.papa
    event = typed(papa, f"{draft_of(papa, post)} かまぼこ", privately=True)
    papa.unsends(event["message"]["id"], privately=True)
    assert papa.id not in family.home.stored()
    heard = family.hears(papa.person.chat, event)

    assert "とりけされたよ" in heard
    assert "かまぼこ" not in repr(heard.messages)


@pytest.mark.parametrize("asks_for", ["きょうの おだい", "おもいで"])
def test_a_first_visit_from_before_forget_me_is_never_saved(family, post, asks_for):
    papa = family.papa
    late = typed(papa, draft_of(papa, post).replace("きょうの おだい", asks_for), privately=True)
    is_forgotten(papa, privately=True)
    stored = family.home.stored()
    family.home.deliver(late)

    assert family.home.stored() == stored


def test_the_unsend_of_someone_whom_the_passphrase_keeps_out_stores_nothing():
    family = Family(passphrase="ひらけごま")
    family.papa.whispers("かまぼこ")
    family.papa.unsends(family.papa.last_message_id, privately=True)

    assert family.home.stored() == "[]"


def test_the_button_of_a_word_that_was_unsent_brings_nothing_back(family, post):
    opens(family.papa, post)
    family.papa.whispers("かまぼこ")
    family.papa.unsends(family.papa.last_message_id, privately=True)

    assert "とりけされたよ" in confirms(family.papa)
    assert words(family) == {}


def test_forget_me_and_the_bots_removal_reach_every_day(family, post):
    for _ in range(2):
        answers(family.papa, post, "かまぼこ")
        answers(family.mama, post, "ちくわ")
        family.home.pass_hours(24)
    answers(family.papa, post, "かまぼこ")
    is_forgotten(family.papa, privately=True)
    assert not [trace for trace in ("かまぼこ", "パパ", family.papa.id) if trace in family.home.stored()]
    assert "ちくわ" in family.mama.says("きょうの おだい")

    bot_leaves(family)
    assert set(kinds_stored(family.home)) == {"erased"}
    assert opens(family.mama, post).is_one_sentence


def test_a_taking_out_that_a_newer_word_overtook_says_that_nothing_changed(family, post):
    mama = family.mama
    answers(mama, post, "たこやき")
    (yes,) = (it for it in mama.whispers("きょうの こたえ けす").actions if "はい" in it["label"])
    delayed = tap(family.line.events, mama.person, mama.person.chat, yes).events
    family.home.clock.advance(5)
    mama.whispers("きょうの こたえ おでん")

    assert "なにも かえて いないよ" in family.hears(mama.person.chat, *delayed)
    assert words(family) == {"ママ": "おでん"}
