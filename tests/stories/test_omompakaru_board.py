"""What Omompakaru's board says, and what the 1:1 chat keeps to itself."""

from itertools import cycle

import pytest

from chabudai.playground.line import tap
from tests.support.family import NAMES, Family
from tests.support.omompakaru import challenge, give_hint, lose_topic, pictures_in, win_topic
from tests.support.page import Page


@pytest.fixture
def playing(family):
    family.start("おもんぱかる")
    return family


@pytest.fixture
def playing_on(playing):
    for _ in range(5):
        heard = win_topic(playing)
    assert "5/5" in heard
    assert "/5" not in playing.mama.says("つづける")
    return playing


def test_playing_on_counts_topics_with_no_goal_beside_them(playing_on):
    heard = win_topic(playing_on)
    assert "せいかい 6" in heard
    assert "6/5" not in heard


def test_playing_on_can_be_taken_back(playing_on):
    assert "つづけて" in playing_on.mama.taps("もどす")
    assert not playing_on.awaited()


@pytest.mark.parametrize(
    ("steps", "why"),
    [
        ([lose_topic] * 3, "ライフが なくなったので"),
        ([win_topic] * 7, "おだいを ぜんぶ"),
        (
            [lambda family: family.mama.says("/おわる"), lambda family: family.mama.taps("はい")],
            "おわりに したよ",
        ),
        (
            [
                lambda family: family.mama.says("/ぬける"),
                lambda family: family.papa.taps(family.papa.says("/ぬける").button("はい")),
            ],
            "ひとりでは",
        ),
    ],
)
def test_playing_on_says_why_it_ended(playing_on, steps, why):
    *_, heard = (step(playing_on) for step in steps)
    assert "クリア" in heard
    assert why in heard
    assert "12/5" not in heard


def test_every_board_has_the_last_topic_and_its_words(playing):
    topic = playing.view().topic.say("ja", NAMES)
    challenge(playing, "どりあん", "らいち")
    playing.mama.says("ちがった")
    for _ in range(4):
        assert f"🤏 {topic} → らいち / どりあん" in give_hint(playing)


@pytest.mark.parametrize("deck", ["かんたん", "ふつう"])
def test_every_question_says_how_to_answer_it(family, deck):
    family.start("おもんぱかる", deck)
    for _ in range(8):
        number = family.view().card_numbers[family.awaited()[0]][0]
        assert "「こたえ ○○」" in family.whose_turn().says(f"ヒント {number}")
        family.whose_turn().says("こたえ まるい")


def on_the_page(family, hints, *words):
    """One topic, played where the group cannot hear. Differing words are let pass."""
    pages = [Page.of(member) for member in family.members]
    for hint in hints:
        pages[family.awaited()[0]].takes("hint_and_answer", text=hint)
    pages[family.awaited()[0]].takes("challenge")
    for page, word in zip(pages, cycle(words)):
        page.takes("word", text=word)
    pages[0].takes("reveal")
    if len(words) > 1:
        pages[0].takes("same")


def test_the_board_sums_up_once_what_was_played_on_the_page(playing):
    give_hint(playing, "もう きいた")
    on_the_page(playing, ["とげとげ"], "どりあん")
    on_the_page(playing, ["つるつる"], "らいち", "まんごー")
    Page.of(playing.whose_turn()).takes("hint_and_answer", text="ふわふわ")
    heard = playing.mama.says("ようす")
    in_order = ("とげとげ", "どりあん", "つるつる", "おなじって ことに", "らいち", "まんごー", "ふわふわ")
    assert sorted(in_order, key=heard.text.index) == list(in_order)
    assert "もう きいた" not in heard
    again = playing.mama.says("ようす")
    assert [words for words in in_order if words in again] == ["らいち", "まんごー", "ふわふわ"]


def test_a_long_absence_is_summed_up_within_a_cap_that_keeps_every_reveal(playing):
    for topic in range(4):
        on_the_page(playing, [f"こたえ{topic}{hint}" for hint in range(5)], f"ことば{topic}")
    heard = playing.mama.says("ようす")
    assert all(f"ことば{topic}" in heard for topic in range(4))
    assert heard.text.count("こたえ") == 5
    assert "ほかに 15こ" in heard


def test_someone_forgotten_during_a_verdict_is_neither_a_code_nor_said_to_have_unsent(playing):
    challenge(playing, "りんご", "どりあん", "りんご")
    playing.papa.whispers("わすれて")
    playing.papa.taps("はい", privately=True)
    board = playing.mama.says("ようす")
    assert "だれかさんが ぬけたよ" in board
    assert "けした ことば" in board
    assert not any(words in board for words in ("X2", "とりけし", "パパ", "どりあん", "もどれる"))


def test_send_my_word_opens_the_chat_with_nothing_that_could_become_part_of_it(playing):
    link = playing.whose_turn().says("チャレンジ").button("こっそり")
    opened = tap(playing.line.events, playing.papa.person, playing.group, link)
    assert (opened.chat, opened.draft) == (playing.papa.person.chat, "")


@pytest.mark.parametrize("in_a_challenge", [False, True])
@pytest.mark.parametrize("name", ["ママ", "たろう"])
def test_on_a_shared_phone_no_reply_says_a_word_back(name, in_a_challenge):
    family = Family(NAMES[:2])
    family.start("おもんぱかる", "こども たろう")
    mama, seat = family.mama, 0 if name == "ママ" else 2
    # A short word, such as とり, may be part of any sentence.
    picture = max(pictures_in(mama.whispers("てふだ"), seat), key=lambda action: len(action["label"]))
    if in_a_challenge:
        family.whose_turn().says("チャレンジ")
    replies = [mama.taps(picture, privately=True)]
    words = [family.view(seat).word, "どりあん", "らいち"]
    replies += [mama.whispers(f"{name} どりあん"), mama.taps("はい", privately=True)]
    assert family.view(seat).word == "どりあん"
    replies += [mama.whispers("らいち"), mama.taps(name, privately=True)]
    assert all(replies)
    assert [word for word in words for reply in replies if word in reply] == []
