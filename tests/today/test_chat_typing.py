"""The words of today's topic as people type them, and the talk that comes close."""

import pytest

from chabudai.chat.parsing.meaning import Certainty, ParseContext, Verb
from tests.support.family import Family
from tests.support.games import GRAMMAR

FORMS = {
    (
        Verb.TODAY,
        "",
    ): "今日のお題|きょうのおだい|キョウノオダイ|ｷｮｳﾉｵﾀﾞｲ|今日の　お題！|きようのおだい|「今日のお題」"
    "|今日のお題は？|Today’s Topic|todays topic|ｔｏｄａｙ＇ｓ　ｔｏｐｉｃ.",
    (Verb.DAILY, "on"): "毎日オン|まいにちおん|毎日　ＯＮ|毎日、オン。|Daily On|dailyon",
    (Verb.DAILY, "off"): "毎日オフ|まいにち ｵﾌ|DAILY OFF!",
    (Verb.SCRAPBOOK, ""): "思い出|想い出|オモイデ|思い出。|おもいで！|Scrapbook|scrap book",
    (
        Verb.TODAYS_WORD,
        "りんご",
    ): "今日の答え りんご|きょうのこたえりんご|今日の答えはりんご|今日の答えは、りんご"
    "|今日の答え「りんご」|今日の答：りんご|きょうの　こたえ　りんご|今日の答え\nりんご",
    (Verb.TODAYS_WORD, "apple"): "Today’s answer: apple|todays answer is apple",
    (Verb.TAKE_OUT, ""): "今日の答えを消す|きょうのこたえ とりけし",
}
TALK = (
    "思い出だね|思い出した|いい思い出|思い出✨|思い出？|思い出〜|思い出 いっぱい|今日のお題むずかしい"
    "|今日のお題 見た？|今日のお題は難しいね|毎日オンライン|毎日オフ😂|毎日オフだよ"
    "|毎日なし|毎日|今日の答え合わせ|今日の答え楽しみ|今日の答えは何？|今日の答え 何にした"
    "|今日の答え むずかしい|今日の答えみたよ|今日の答えはなに"
    "|today's topic is hard|today's answer was funny|today's answers|scrapbooking|daily offers|daily"
)


def read(text, private, names=()):
    return GRAMMAR.read(" ".join(text.split()), ParseContext(private, names)).meaning


@pytest.mark.parametrize("private", [False, True])
@pytest.mark.parametrize(
    ("meant", "forms"), FORMS.items(), ids=[forms.split("|")[0] for forms in FORMS.values()]
)
def test_every_usual_form_is_read_alike(meant, forms, private):
    for form in forms.split("|"):
        said = read(form, private)
        assert (said.verb, said.argument, said.certainty) == (*meant, Certainty.CLEAR), form


def test_talk_is_not_answered_and_costs_no_call():
    family = Family()
    family.mama.says("まいにち オン")
    family.home.counted.calls.clear()
    family.line.calls.clear()

    assert [line for line in TALK.split("|") if family.papa.says(line)] == []
    assert (family.home.counted.calls, family.line.calls) == ([], [])


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("きょうのこたえはちみつ", "はちみつ"),
        ("今日の答えわからない", "わからない"),
        ("きょうの こたえ なに？", "なに？"),
    ],
)
def test_in_private_a_word_that_may_be_misread_is_less_than_clear(text, word):
    said = read(text, private=True)

    assert (said.argument, said.certainty) == (word, Certainty.UNLIKELY)


def test_a_word_keeps_its_closing_number_and_is_not_taken_for_a_childs():
    assert read("きょうの こたえ No #1", private=True).argument == "No #1"
    assert read("きょうの こたえ りんご", private=True, names=("ママ", "きょう")).verb is Verb.TODAYS_WORD
