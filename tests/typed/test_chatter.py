"""The group is the family's real chat."""

import re
from functools import cache
from pathlib import Path

import pytest

from chabudai.app.games import HOSTED
from chabudai.chat.parsing.grammar import Grammar
from chabudai.chat.parsing.meaning import Lexicon, ParseContext
from chabudai.playground.line import ALL, LineEmoji, Mention
from tests.typed.moments import EVERY_PHASE, PHASES, moment

CHAT = [
    line
    for path in sorted(Path(__file__).parent.glob("chatter/*.txt"))
    for line in path.read_text(encoding="utf-8").splitlines()
    if not line.startswith("# ")
]
# Only its meaning tells each of these from a command, so in this phase it gets a question.
ASKED = {
    "omompakaru lobby": "こども おきた",
    "kazuate lobby": "こども おきた",
    "lobby with every option changed": "こども おきた",
    **dict.fromkeys(
        ["turn", "turn aloud", "turn after a leaving"],
        "ヒント 2 は難しいね|hint one more time|ヒント 1 もう使った|ヒント 4 いいね"
        "|ヒント 2 の意味がわからない|ヒント1うける|hint 1 made me laugh|ヒント 2 って何だっけ"
        "|ヒント 1 だけじゃ わからん|ヒント に なるかな"
        "|hint 2 was great|hint 3 please|ヒント 1 で わかったよ|ヒント 3 むずいなあ|hint 1 didn't help",
    ),
    "card up": "答え合わせしよう|答え、まだ？|答え丸写しはだめ|答えは後ろのページ|答えはCMのあと|答え発表"
    "|こたえかんがえちゅう|答え 何にした？|答え迷う|答え聞いてびっくり|答え一覧",
}
TAUGHT = re.compile(r"(こたえ|答え|answer|(ヒント|hint) (\d|に|one))[ 、]", re.IGNORECASE)
ONE_WORD = "答え同じ|答えは秘密|答えはひとつ|答え待ち|こたえどれ|答えバレバレ"


def is_an_answer(line):
    """From the player whose card is up, who can then correct it."""
    is_set_apart = TAUGHT.match(line) and not line.startswith(("ヒント", "hint"))
    return (is_set_apart and not line.endswith("？")) or line in ONE_WORD.split("|")


@cache
def shaped():
    """The lines that cost a call. The others never reach a table, so no phase can matter to them."""
    at = moment("no game")
    return [line for line in CHAT if at.says(at.awaited, line).calls]


def answered(phase, lines):
    at = moment(phase)
    speakers = (at.awaited, at.other, at.onlooker)
    return [line for line in lines if not all(at.says(member, line).is_ignored for member in speakers)]


@pytest.mark.parametrize("phase", EVERY_PHASE)
def test_chat_that_comes_close_to_commands_changes_nothing_but_an_awaited_answer_and_is_seldom_asked_about(
    phase,
):
    at = moment(phase)
    results = {
        (line, who): at.says(who, line) for line in shaped() for who in (at.awaited, at.other, at.onlooker)
    }
    answers = [(line, at.awaited) for line in CHAT if phase == "card up" and is_an_answer(line)]
    assert [said for said, result in results.items() if result.changed] == answers
    replies = {said: result.heard for said, result in results.items() if result.heard and not result.changed}
    assert {line for line, _ in replies} == set(ASKED[phase].split("|") if phase in ASKED else ())
    assert all(len(heard.messages) == len(heard.actions) == 1 for heard in replies.values())


@pytest.mark.parametrize("phase", ["no game", "thinking", "verdict", "first call", "won"])
def test_chat_that_reads_like_a_child_or_a_long_hint_gets_no_reply_while_neither_is_awaited(phase):
    assert answered(phase, ["こども 爆睡", "hint 1 made me laugh"]) == []


def test_outside_an_answers_taught_form_nine_in_ten_lines_of_even_such_chat_cost_no_call():
    others = [line for line in CHAT if not TAUGHT.match(line)]
    assert len(others) >= 200
    assert 0 < len(set(shaped()) & set(others)) <= len(others) / 10


@pytest.mark.parametrize("phase", PHASES)
def test_text_with_no_shape_of_a_command_costs_no_call_in_any_phase(phase):
    at = moment(phase)
    papa = Mention(at.family.papa.person)
    messages = [
        ("ごはんできたよ",),
        ("きょうは チャレンジ したよ",),
        ("あ" * 5000,),
        (LineEmoji(),),
        (ALL, " スタート"),
        (papa, " ようす"),
        (papa, " ごはん"),
    ]
    assert [at.says(at.awaited, *parts).calls for parts in messages] == [0] * len(messages)


LOBBIES = {"omompakaru lobby", "kazuate lobby"}
WAITED_FOR_IN = {
    "おわる end やめる": set(PHASES) - {"no game", "won"},
    "ちがった different おなじ same おなじだよ": {"verdict"},
    "スタート start はじめる": LOBBIES,
    "はいる こども コンピューター": LOBBIES,
    "かんたん ふつう easy": {"omompakaru lobby"},
    "つづける continue": {"cleared"},
    "もういちど again": {"cleared", "won"},
    "ready じゅんびOK": {"arranging"},
    "ヒント hint": {"turn"},
    "こたえ answer": {"card up"},
}


@pytest.mark.parametrize("phase", PHASES)
def test_an_everyday_word_is_a_command_only_while_the_game_waits_for_it(phase):
    expected = [word for words, phases in WAITED_FOR_IN.items() if phase in phases for word in words.split()]
    assert answered(phase, " ".join(WAITED_FOR_IN).split()) == expected


@pytest.mark.parametrize(
    ("phase", "move"),
    [
        ("turn", "ヒント２"),
        ("turn", "hint 2 red"),
        ("turn", "ﾁｬﾚﾝｼﾞ"),
        ("card up", "こたえ あかい"),
        ("card up", "answer red"),
        ("first call", "ばあばの ねこ"),
        ("first call", "ばあばのねこは5ですね"),
        ("first call", "かける いぬ"),
        ("after a hit", "まもる"),
    ],
)
def test_a_real_move_out_of_turn_is_told_whose_turn_it_is(phase, move):
    at = moment(phase)
    result = at.says(at.other, move)
    assert result.heard.is_one_sentence
    assert at.awaited.name in result.heard
    assert not result.changed


@pytest.mark.parametrize(
    ("phase", "button"),
    [
        ("omompakaru lobby", "スタート"),
        ("verdict", "ちがった"),
        ("all words in", "せーの"),
        ("cleared", "つづける"),
        ("after a hit", "まもる"),
    ],
)
def test_a_double_tap_on_an_everyday_word_still_gets_a_sentence(phase, button):
    at = moment(phase)
    action = at.says(at.awaited, "ようす").heard.button(button)
    at.awaited.taps(action)
    before = at.family.table
    assert at.awaited.taps(action).messages[0]["type"] == "text"
    assert at.family.table == before != at.table


@pytest.mark.parametrize(
    "answer", ["わかんない", "たべられないよ", "どこに でも ある", "it is big", "🍎", ":)"]
)
def test_after_the_buttons_own_words_anything_is_the_awaited_players_answer(answer):
    at = moment("card up")
    at.says(at.awaited, f"こたえ {answer}")
    assert at.family.view().clues[-1].answer.text == answer


def test_a_slash_makes_a_command_of_what_would_be_chatter():
    at = moment("kazuate lobby")
    assert at.says(at.awaited, "こども はるかな").is_ignored
    assert at.says(at.awaited, "/こども はるかな").table.players[-1].name == "はるかな"


@pytest.mark.parametrize(
    "name",
    ["いつき", "げんき", "かい", "よう", "はるね", "ちかよ", "えいた", "ひなた", "あやの", "わかな", "陽葵"],
)
def test_a_common_name_after_the_buttons_own_words_seats_the_child(name):
    at = moment("kazuate lobby")
    assert at.says(at.awaited, f"こども {name}").table.players[-1].name == name


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("こどもだいき", "だいき"),
        ("こどもタロウ", "タロウ"),
        ("こども 大すけ", "大すけ"),
        ("こども 陽向", "陽向"),
        ("こども 蓮", "蓮"),
        ("こども たろう1", "たろう1"),
        ("こども ルーシー", "ルーシー"),
        ("こども 민준", "민준"),
        ("こども「ちび」", "ちび"),
        ("こども こう太郎", "こう太郎"),
    ],
)
def test_a_name_that_comes_close_to_chat_seats_the_child(typed, name):
    at = moment("kazuate lobby")
    assert at.says(at.awaited, typed).table.players[-1].name == name


@pytest.mark.parametrize("name", ["はやて", "ぽんすけ", "ポチ", "ちび", "rose"])
def test_what_may_be_a_name_or_a_word_is_seated_by_one_tap(name):
    at = moment("kazuate lobby")
    question = at.says(at.awaited, f"こども {name}")
    assert not question.changed
    [yes] = question.heard.actions
    assert at.says(at.awaited, yes["text"]).table.players[-1].name == name


@pytest.mark.parametrize(
    ("phase", "typed", "answer"),
    [
        ("card up", "answer red?", "red?"),
        ("card up", "答えは後ろのページ", "後ろのページ"),
        ("card up", "こたえふわもこ", "ふわもこ"),
        ("turn", "ヒント 1 もう使った", "もう使った"),
    ],
)
def test_what_may_be_an_answer_or_talk_about_it_is_given_by_one_tap(phase, typed, answer):
    at = moment(phase)
    [yes] = at.says(at.awaited, typed).heard.actions
    at.says(at.awaited, yes["text"])
    assert at.family.view().clues[-1].answer.text == answer


@pytest.mark.parametrize(
    "typed",
    ["ごはんできたよ", "こどもの日どうする？", "ヒント 2 まるい", "こたえ あかい", "こたえ わかんない #3"],
)
def test_talk_and_the_usual_moves_never_open_the_dictionary(typed):
    def closed(text):
        raise AssertionError(f"Looked up {text}")

    grammar = Grammar([game.words for game in HOSTED], Lexicon(*[closed] * len(Lexicon._fields)))
    assert bool(grammar.read(typed, ParseContext(private=False))) == typed.startswith(("ヒント", "こたえ"))
