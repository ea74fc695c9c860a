"""LINE's own ways to address someone: replying to a message, and an @ typed by hand."""

from dataclasses import replace

import pytest

from chabudai.chat.handling.recent_messages import MOST_REMEMBERED, RecentMessages
from chabudai.chat.omompakaru.wording import HOW_TO_ANSWER
from chabudai.playground.line import BOT
from tests.support.family import Family
from tests.support.page import Page
from tests.typed.moments import moment


def last_from_the_bot(family):
    return next(entry.id for entry in reversed(family.group.transcript) if entry.from_bot)


def replies(family, member, quoted, text):
    return family.hears(
        family.group, family.line.events.text(member.person, family.group, text, quoting=quoted)
    )


@pytest.fixture
def asked(family):
    """A card is up. Returns who must answer it, and the message that asks them."""
    family.line.quota.used = family.line.quota.limit
    family.start("おもんぱかる")
    awaited = family.whose_turn()
    awaited.says("ヒント 1")
    return awaited, last_from_the_bot(family)


def answers(family):
    return [clue.answer.text for clue in family.view().clues]


@pytest.mark.parametrize(
    ("typed", "answer"),
    [
        ("おおきい", "おおきい"),
        ("ふつう", "ふつう"),
        ("わかんないよ", "わかんないよ"),
        ("こたえ まるい", "まるい"),
    ],
)
def test_a_reply_to_the_question_is_the_answer_at_the_cost_of_any_move(family, asked, typed, answer):
    awaited, question = asked
    family.home.counted.calls.clear()
    replies(family, awaited, question, typed)
    assert answers(family) == [answer]
    assert family.home.counted.calls == ["get_item", "put_item"]


def test_turning_up_the_card_takes_no_second_write(family):
    family.start("おもんぱかる")
    awaited = family.whose_turn()
    family.home.counted.calls.clear()
    awaited.says("ヒント 1")
    assert family.home.counted.calls == ["get_item", "put_item"]


def test_a_reply_to_the_question_shown_again_is_the_answer_too(family, asked):
    family.someone_else().says("ようす")
    replies(family, asked[0], last_from_the_bot(family), "おおきい")
    assert answers(family) == ["おおきい"]


def test_a_reply_to_anyone_else_and_a_bare_word_are_chatter_that_costs_no_call(family, asked):
    other = family.someone_else()
    other.says("ケーキ どれに する？")
    family.home.counted.calls.clear()
    assert not replies(family, asked[0], other.last_message_id, "おおきい")
    assert not asked[0].says("おおきい")
    assert (family.home.counted.calls, answers(family)) == ([], [])


def test_a_reply_to_a_photo_or_from_someone_else_is_chatter(family, asked):
    awaited, question = asked
    photo = family.line.events.image(family.someone_else().person, family.group)
    family.hears(family.group, photo)
    assert not replies(family, awaited, photo["message"]["id"], "おおきい")
    assert not replies(family, family.someone_else(), question, "おおきい")
    assert answers(family) == []


@pytest.mark.parametrize("quoted", ["the request for text", "a refusal", "the rules", "an older board"])
def test_a_reply_to_anything_else_that_the_bot_said_is_asked_about(family, asked, quoted):
    awaited, _ = asked
    if quoted == "the request for text":
        assert family.hears(family.group, family.line.events.image(awaited.person, family.group))
    else:
        assert awaited.says("ルール" if quoted == "the rules" else "チャレンジ")
    first = next(entry.id for entry in family.group.transcript if entry.from_bot)
    message = first if quoted == "an older board" else last_from_the_bot(family)
    assert replies(family, awaited, message, "ごめん、まちがえた").actions
    [yes] = replies(family, awaited, message, "おおきい").actions
    assert answers(family) == []
    awaited.taps(yes)
    assert answers(family) == ["おおきい"]


def test_a_reply_to_the_call_that_rings_with_the_question_is_the_answer(family):
    family.start("おもんぱかる")
    Page.of(family.whose_turn()).takes("hint")
    call, board = family.someone_else().says("ようす").messages[-2:]
    assert (call["type"], board["type"]) == ("textV2", "flex")
    replies(family, family.whose_turn(), family.group.transcript[-2].id, "おおきい")
    assert answers(family) == ["おおきい"]


@pytest.mark.parametrize("command", ["ようす", "おわる", "ルール"])
def test_a_command_is_still_one_in_a_reply(family, asked, command):
    assert replies(family, asked[0], asked[1], command)
    assert answers(family) == []


def test_a_container_that_did_not_send_the_question_asks_with_one_button(family, asked):
    awaited, question = asked
    family.home.redeploy()
    assert not replies(family, family.someone_else(), question, "おおきい")
    replies(family, awaited, question, "ちいさい")
    [yes] = replies(family, awaited, question, "おおきい").actions
    assert answers(family) == []
    awaited.taps(yes)
    assert answers(family) == ["おおきい"]


def test_a_container_forgets_the_oldest_messages():
    recent = RecentMessages()
    for number in range(MOST_REMEMBERED + 1):
        recent.heard(str(number))
    assert [recent.is_from_a_person(number) for number in ("0", "1")] == [False, True]


@pytest.mark.parametrize(
    "typed",
    [
        "@ちゃぶ台 ようす",
        "＠ちゃぶ台　ようす",
        "@ちゃぶ台ようす",
        "ようす @ちゃぶ台",
        "@chabudai board",
        "@ちゃぶ台",
    ],
)
def test_the_bots_name_typed_after_an_at_sign_is_a_mention(typed):
    at = moment("turn")
    assert at.says(at.other, typed).heard == at.says(at.other, "ようす").heard


def test_a_typed_mention_also_acts_without_asking_and_gets_a_guess():
    at = moment("turn")
    assert at.says(at.other, "@ちゃぶ台 抜ける🙏").changed
    assert at.says(at.other, "@ちゃぶ台 ようづ").heard == at.says(at.other, BOT, " ようづ").heard


def test_it_answers_to_whatever_its_account_is_called():
    family = Family()
    family.line.world.bot = replace(family.line.world.bot, name="🍵 うちの ボット")
    family.start("おもんぱかる")
    family.home.redeploy()
    assert family.mama.says("@🍵 うちの ボット ようす") == family.mama.says("ようす")
    assert not family.mama.says("@パパ ようす")


@pytest.mark.parametrize(
    "typed", ["@パパ ごはんだよ", "7時に@駅前", "hi@chabudai.example", "@chabudaifan board?"]
)
def test_any_other_at_sign_is_chatter_that_costs_no_call(typed):
    at = moment("turn")
    assert at.says(at.other, typed).calls == 0


def test_a_guess_at_an_answer_is_in_the_tables_language(family):
    family.start("omompakaru")
    family.whose_turn().says("hint 1")
    question = family.whose_turn().says(BOT, " fluffy")
    assert 'Did you mean "answer fluffy"?' in question
    family.whose_turn().taps(question.actions[0])
    assert answers(family) == ["fluffy"]


def test_a_card_with_no_answers_to_tap_always_says_how_to_answer(family):
    family.start("おもんぱかる")
    told = []
    while family.view().card_numbers[family.awaited()[0]]:
        heard = family.whose_turn().says(f"ヒント {family.view().card_numbers[family.awaited()[0]][0]}")
        if not family.view().phase.hint.choices:
            told.append(HOW_TO_ANSWER.ja in heard)
        family.whose_turn().says("こたえ まるい")
    assert len(told) > 1
    assert all(told)
