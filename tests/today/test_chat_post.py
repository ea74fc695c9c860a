"""What the group is told of today's topic, through the signed webhook and the hourly round."""

import json
import sys
from contextlib import suppress
from subprocess import check_output

import pytest

from chabudai.playground.rehearsal.sandbox import WIDE_LETTERS
from chabudai.today.moves import LONGEST_WORD, MOST_PEOPLE
from tests.promises.rigs import Trouble, typed
from tests.simulation.faults import Death
from tests.support.family import NAMES, Family, Heard
from tests.support.omompakaru import win_topic
from tests.today.chats import answers, opens, pictures, pushed_to_the_group, set_clock, topic, words


@pytest.fixture
def family():
    return Family(NAMES[:4])


def test_the_first_post_is_one_message_that_says_words_are_kept(family):
    post = family.mama.says("きょうの おだい")

    assert len(post.messages) == 1
    assert topic(family) in post
    assert "「おもいで」に のこるよ" in post
    assert not family.line.calls_to("push")


def test_a_new_group_takes_its_language_from_the_words():
    family = Family(("Mum", "Dad"))
    post = family.mama.says("today's topic")

    assert topic(family, "en") in post
    assert "Your word" in answers(family.papa, post, "toast")


def test_the_next_post_tells_the_words_and_who_matched_once_and_names_nobody_who_missed(family):
    post = family.mama.says("きょうの おだい")
    for member, word in zip(family.members, ("たこやき", "たこ焼き", "かまぼこ"), strict=False):
        answers(member, post, word)
    assert "🐨\u2060ママ" in family.papa.says("きょうの おだい")
    family.home.pass_hours(24)
    assert "かまぼこ" in family.papa.whispers("きょうの おだい")
    post = family.papa.says("きょうの おだい")

    assert len(post.messages) == 1
    assert "おそろい！ たこやき / たこ焼き 🐨\u2060ママ 🐧\u2060パパ かまぼこ 🐸\u2060ばあば" in post
    assert post.text.index("かまぼこ") < post.text.index("いちばんのり")
    assert "じいじ" not in post
    assert "かまぼこ" not in family.papa.says("きょうの おだい")
    assert "かまぼこ" not in family.papa.whispers("きょうの おだい")


def test_a_day_about_one_of_us_tells_the_true_answer_who_guessed_it_and_the_days_running(family):
    post = family.mama.says("きょうの おだい")
    while not (about := family.table.today.open.day.about):
        answers(family.mama, post, "かまぼこ")
        answers(family.papa, post, "ちくわ")
        family.home.pass_hours(24)
        post = family.mama.says("きょうの おだい")
    assert about.name == "ママ"
    assert "ほんとうの こたえを おしえてね" in opens(family.mama, post)
    assert "ママの こたえを あてて" in opens(family.papa, post)
    for member, word in zip(family.members, ("はんぺん", "ちくわ", "はんぺん", "ちくわ"), strict=True):
        answers(member, post, word)
    days = family.table.today.open.day.date.day
    family.home.pass_hours(24)
    post = family.mama.says("きょうの おだい")

    assert "🐨\u2060ママの こたえ はんぺん 🎯 🐸\u2060ばあば あたり！" in post
    assert post.text.index("はんぺん") < post.text.index("ちくわ")
    assert f"{days}にち れんぞく" in post


def test_a_word_in_the_group_is_not_taken_stored_or_echoed_and_the_reply_shows_the_way(family, capsys):
    opens(family.papa, family.mama.says("きょうの おだい"))
    before = family.home.stored()
    heard = family.papa.says("きょうの こたえ かまぼこ")

    assert family.home.stored() == before
    assert "かまぼこ" not in repr(heard.messages) + capsys.readouterr().out
    assert pictures(opens(family.papa, heard))


def test_daily_on_says_what_it_costs_and_posts_once_a_morning_until_daily_off(family):
    heard = family.mama.says("まいにち オン")
    assert len(heard.messages) == 1
    assert topic(family) in heard
    assert "にんずうぶんの メッセージ" in heard
    answers(family.papa, heard, "かまぼこ")
    family.home.pass_hours(19)
    assert not pushed_to_the_group(family)
    family.home.pass_hours(5)

    (post,) = pushed_to_the_group(family)
    assert topic(family) in post
    assert "かまぼこ" in post
    assert "かまぼこ" not in post.messages[0]["altText"]
    assert pictures(opens(family.grandma, post))
    assert "とめたよ" in family.mama.taps(family.mama.says("せってい").button("まいにち オフ"))
    family.home.pass_hours(24)
    assert len(pushed_to_the_group(family)) == 1


def test_a_morning_on_which_someone_has_asked_costs_no_push(family):
    family.mama.says("まいにち オン")
    family.home.pass_hours(19)
    family.papa.says("きょうの おだい")
    family.home.pass_hours(12)

    assert not family.line.calls_to("push")


@pytest.mark.parametrize(
    ("call", "faults"),
    [
        ("push", []),
        *(("push", [fault]) for fault in ("death_before", "death_after", "timeout_after")),
        *(("put_item", [fault]) for fault in ("death_before", "death_after")),
    ],
)
def test_a_round_that_runs_twice_or_dies_halfway_posts_once(call, faults):
    trouble = Trouble()
    family = trouble.family
    answers(family.papa, family.mama.says("まいにち オン"), "かまぼこ")
    family.home.pass_hours(19)
    set_clock(family, "2027-01-02 08:00")
    trouble.at(call, *faults)
    for _ in range(2):
        with suppress(Death):
            family.home.reminder({}, None)
    family.home.pass_hours(6)

    (post,) = pushed_to_the_group(family)
    assert "かまぼこ" in post


def test_a_request_that_died_before_its_reply_is_answered_with_the_post_when_it_comes_again():
    trouble = Trouble()
    family = trouble.family
    answers(family.papa, family.mama.says("きょうの おだい"), "かまぼこ")
    family.home.pass_hours(24)
    event, since = typed(family.mama, "きょうの おだい"), len(family.group.transcript)
    trouble.at("reply", "death_before")
    with pytest.raises(Death):
        family.home.deliver(event)
    family.home.deliver(event, redelivery=True)

    assert "かまぼこ" in Heard(family.group.bot_messages(since))
    assert "かまぼこ" not in family.mama.says("きょうの おだい")


def test_no_word_reaches_anyone_who_has_not_answered_until_the_day_has_ended(family):
    post = family.mama.says("まいにち オン")
    secrets = ("おかぴ", "あるぱか")
    answers(family.mama, post, secrets[0])
    answers(family.papa, post, secrets[1])

    def everyone_else_looks():
        for text in (
            "きょうの おだい",
            "おもいで",
            "きょうの こたえ",
            "きょうの こたえ けす",
            "まいにち オン",
            "ようす",
        ):
            family.mama.says(text)
            for action in family.grandma.whispers(text).actions:
                if action["type"] != "uri" and "ほんとうに" not in str(action):
                    family.grandma.taps(action, privately=True)
        family.grandma.whispers("らっこ")
        return repr([chat.bot_messages() for chat in (family.group, family.grandma.person.chat)])

    opens(family.grandma, post)
    everyone_else_looks()
    family.home.pass_hours(15)
    set_clock(family, "2027-01-02 03:59:58")
    shown = everyone_else_looks()
    sent = [message for call in family.line.calls for message in call.messages]
    notifications = repr([message.get("altText") or message["text"] for message in sent])
    assert not [word for word in secrets if word in shown + notifications]
    set_clock(family, "2027-01-02 04:00")
    for heard in (family.grandma.whispers("おもいで"), family.mama.says("きょうの おだい")):
        assert all(word in heard for word in secrets)


@pytest.mark.parametrize(("size", "alike"), [("もじ おおきく", 1), ("もじ ふつう", 2)])
def test_the_most_and_longest_words_fit_lines_limits(size, alike):
    """`hears` fails on whatever the stand-in refuses."""
    letters = list(map(chr, WIDE_LETTERS))
    family = Family([letter * 20 for letter in letters[-MOST_PEOPLE:]])
    post = family.mama.says("きょうの おだい")
    family.mama.says(size)
    family.mama.whispers(size)
    longest = [letters[number // alike] * LONGEST_WORD for number in range(MOST_PEOPLE)]
    for _ in range(3):
        for member, word in zip(family.members, longest, strict=True):
            answers(member, post, word)
        assert longest[-1] in family.mama.whispers("きょうの おだい")
        family.home.clock.advance(24 * 60 * 60)

    for heard in (
        family.mama.says("まいにち オン"),
        family.mama.says("おもいで"),
        family.mama.whispers("おもいで"),
    ):
        assert len(heard.messages) == 1
        assert all(word in heard.text for word in longest)


def test_the_scrapbook_shows_the_latest_week_across_a_months_end_and_the_way_to_the_rest(family):
    assert "まだ おもいでは ないよ" in family.mama.says("おもいで")
    set_clock(family, "2027-01-27 12:00")
    post = family.mama.says("きょうの おだい")
    for number in range(9):
        answers(family.mama, post, f"word{number}")
        family.home.clock.advance(24 * 60 * 60)
    heard = family.papa.says("おもいで")

    assert [line for line in heard.text.split() if "word" in line] == [f"word{n}" for n in range(8, 1, -1)]
    assert "/table" not in repr(heard.messages)
    assert "/table?today=scrapbook#" in opens(family.grandma, heard).button("ぜんぶ")["uri"]


def test_with_liff_the_button_opens_the_page_on_todays_topic_and_the_chat_is_still_offered():
    family = Family(liff_id="1-a")
    post = family.mama.says("きょうの おだい")
    assert post.actions[0]["uri"].startswith("https://liff.line.me/1-a?t=")
    assert post.actions[0]["uri"].endswith("&today=1")
    answers(family.papa, post, "かまぼこ")
    family.home.pass_hours(24)

    assert family.mama.says("おもいで").button("ぜんぶ")["uri"].endswith("&today=scrapbook")


def test_the_welcome_the_menu_the_help_and_a_games_end_each_offer_it_once(family):
    family.hears(family.group, family.line.events.leave(family.group))
    offers = [family.hears(family.group, family.line.events.join(family.group)), family.mama.says("あそぶ")]
    assert "まいにち オン / オフ" in family.mama.says("ヘルプ")
    assert "きょうの" not in family.start("おもんぱかる", "みじかく")
    offers.append([win_topic(family) for _ in range(3)][-1])

    for heard in offers:
        assert [action.get("text") for action in heard.actions].count("きょうの おだい") == 1
    assert words(family) == {}


def test_a_group_that_never_asks_imports_none_of_it():
    code = """
import json, sys
from tests.support.family import Family
from tests.support.omompakaru import win_topic
family = Family()
for text in ("あそぶ", "ヘルプ", "せってい", "思い出だね", "今日のお題むずかしい", "りんご"):
    family.mama.says(text), family.mama.whispers(text)
family.start("おもんぱかる", "みじかく")
[win_topic(family) for _ in range(3)]
family.home.pass_hours(25)
print(json.dumps([name for name in sys.modules if "today" in name]))
"""
    loaded = json.loads(check_output([sys.executable, "-c", code], text=True).splitlines()[-1])

    assert sorted(loaded) == ["chabudai.chat.today", "chabudai.chat.today.grammar"]
