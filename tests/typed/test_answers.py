"""The answer to a card: never dropped, and open to correction until the next move."""

import pytest

from chabudai.games.omompakaru.moves import LONGEST_ANSWER
from tests.support.omompakaru import give_hint
from tests.support.page import Page
from tests.typed.moments import moment

ANSWERS = [
    *(("answer", words) for words in ("more than ten", "looks like a ball", "is red", "the kitchen", "me")),
    *(("答え", words) for words in ("ありません", "とがってる", "なにも しない", "どこでも", "難しい")),
    ("こたえは", "たべた ことが ない"),
]


def answers(family):
    return [clue.answer.text for clue in family.view().clues]


@pytest.mark.parametrize(("command", "words"), ANSWERS)
def test_the_taught_form_is_the_answer_of_the_player_whose_card_is_up(command, words):
    at = moment("card up")
    at.says(at.awaited, f"{command} {words}")
    assert answers(at.family) == [words]


@pytest.mark.parametrize(("command", "words"), ANSWERS)
def test_from_anyone_else_it_is_talk_that_costs_one_read(command, words):
    at = moment("card up")
    for member in (at.other, at.onlooker):
        result = at.says(member, f"{command} {words}")
        assert (result.is_ignored, result.calls) == (True, 1)


@pytest.mark.parametrize(("command", "words"), ANSWERS)
def test_after_a_cards_number_it_is_taken_or_asked_about(command, words):
    at = moment("turn")
    result = at.says(at.awaited, f"{'hint' if command.isascii() else 'ヒント'} 2 {words}")
    if not result.changed:
        [yes] = result.heard.actions
        at.says(at.awaited, yes["text"])
    assert answers(at.family) == [words]


@pytest.fixture
def owner(family):
    """They have just answered あかい."""
    family.start("おもんぱかる")
    member = family.whose_turn()
    give_hint(family, "あかい")
    return member


@pytest.mark.parametrize(
    ("typed", "answer"),
    [("こたえ まるい", "まるい"), ("answer not very big", "not very big"), ("答え まるい？", "まるい？")],
)
def test_ruling_an_answer_is_corrected_after_one_question_and_the_card_stays_played(
    family, owner, typed, answer
):
    before = family.state
    question = owner.says(typed)
    assert f"「あかい」から「{answer}」に なおす？" in question
    assert family.state == before
    board = owner.taps("はい")
    assert answer in board
    assert f"{owner.name}が こたえを なおしたよ" in board
    assert answers(family) == [answer]
    assert (family.state.hands, family.state.pile, family.state.phase) == (
        before.hands,
        before.pile,
        before.phase,
    )


def test_the_board_has_a_button_that_begins_a_correction_and_undo_tells_of_it(family, owner):
    assert family.latest_buttons().button("なおす")["fillInText"] == "こたえ "
    assert f"{owner.name}が「こたえ ○○」で なおせる" in owner.says("もどす")
    family.whose_turn().says("チャレンジ")
    assert "なおす" not in owner.says("もどす")


def test_nobody_moves_by_a_button_without_seeing_the_correction(family, owner):
    button = family.latest_buttons().button("チャレンジ")
    Page.of(owner).takes("correct", text="まるい")
    assert "まるい" in family.whose_turn().taps(button)
    assert family.state.phase.kind == "turn"


@pytest.mark.parametrize(
    "move", [["ヒント 1"], ["チャレンジ", "もどす"], ["とばす", "はい"]], ids=["hint", "undo", "skip"]
)
def test_the_next_move_ends_it(family, owner, move):
    [yes] = owner.says("こたえ まるい").actions
    page, following = Page.of(owner), family.whose_turn()
    for words in move:
        (following.taps if words == "はい" else following.says)(words)
    assert "correct" not in page.kinds()
    owner.taps(yes)
    owner.says("/ほんとうに こたえ まるい")
    assert answers(family) == ["あかい"]


def test_an_early_word_a_latecomer_and_a_leaver_are_no_move(family, owner):
    family.whose_turn().whispers("こたえ りんご")
    family.newcomer("おば").says("さんか")
    family.whose_turn().says("ぬける")
    Page.of(owner).takes("correct", text="まるい")
    assert answers(family) == ["まるい"]


def test_nobody_else_can_correct_it(family, owner):
    [yes] = owner.says("こたえ まるい").actions
    for member in family.members:
        if member is not owner:
            assert "correct" not in Page.of(member).kinds()
            assert member.taps(yes).is_one_sentence
    assert answers(family) == ["あかい"]


def test_a_correction_keeps_to_an_answers_length(family, owner):
    assert str(LONGEST_ANSWER) in owner.says("こたえ " + "あ" * (LONGEST_ANSWER + 1))
    assert answers(family) == ["あかい"]


def test_an_unsent_answer_can_be_given_again(family, owner):
    owner.unsends(owner.last_message_id)
    owner.says("こたえ まるい")
    owner.taps("はい")
    assert answers(family) == ["まるい"]
