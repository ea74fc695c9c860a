"""Stickers, edits, unsends, LINE emojis, and text that is long or looks like code."""

from dataclasses import replace

import pytest

from chabudai.chat.messages.refusals import REFUSALS
from chabudai.chat.parsing import seats
from chabudai.games.omompakaru.moves import LONGEST_ANSWER
from chabudai.playground.line import BOT, LineEmoji
from chabudai.table.reasons import Reason
from tests.support import omompakaru
from tests.support.family import Family
from tests.support.games import options_at
from tests.typed.moments import PHASES, moment

TEXT_PLEASE = REFUSALS[Reason.TEXT_PLEASE].ja


def sends(at, member, kind, chat):
    return at.hears(chat, getattr(at.family.line.events, kind)(member.person, chat))


@pytest.mark.parametrize("kind", ["sticker", "image", "audio"])
def test_a_sticker_photo_or_voice_where_a_word_is_awaited_gets_a_request_for_text(kind):
    answering, thinking = moment("card up"), moment("thinking")
    for at, member, chat in (
        (answering, answering.awaited, answering.family.group),
        (thinking, thinking.other, thinking.other.person.chat),
    ):
        result = sends(at, member, kind, chat)
        assert result.heard.text == TEXT_PLEASE
        assert result.table.match.state == at.table.match.state


@pytest.mark.parametrize("phase", PHASES)
def test_any_other_sticker_in_the_group_is_chatter(phase):
    at = moment(phase)
    for member in (at.other, at.onlooker) if phase == "card up" else (at.awaited, at.other, at.onlooker):
        assert sends(at, member, "sticker", at.family.group).is_ignored


def test_an_edit_makes_no_move():
    at = moment("turn")
    family = at.rewind()
    at.awaited.says("チャレンヂ")
    edit = family.line.events.edit(at.awaited.person, family.group, at.awaited.last_message_id, "チャレンジ")
    assert not family.hears(family.group, edit)
    assert family.table == at.table


@pytest.mark.parametrize(
    ("phase", "typed"), [("turn", "ヒント 2 ないしょばなし"), ("card up", "こたえ ないしょばなし")]
)
def test_an_unsent_hint_is_erased_and_its_turn_stands(phase, typed):
    at = moment(phase)
    family = at.rewind()
    at.awaited.says(typed)
    assert "ないしょばなし" in family.home.stored()
    at.awaited.unsends(at.awaited.last_message_id)
    assert "ないしょばなし" not in family.home.stored()
    assert family.whose_turn() is not at.awaited


def test_an_unsent_word_is_asked_for_again_even_if_a_button_gave_it_its_seat():
    family = moment("thinking").rewind()
    family.mama.taps(family.mama.whispers("ないしょばなし").button("たろう"), privately=True)
    assert 3 not in family.awaited()
    family.mama.unsends(family.mama.last_message_id, privately=True)
    assert "ないしょばなし" not in family.home.stored()
    assert 3 in family.awaited()


def test_an_unsent_word_is_erased_after_the_reveal_and_after_its_author_has_left():
    family = moment("thinking").rewind()
    family.papa.whispers("ないしょばなし")
    message_id = family.papa.last_message_id
    omompakaru.everyone_answers(family, "りんご")
    family.papa.says("せーの")
    family.papa.says("ぬける")
    assert "ないしょばなし" in family.home.stored()
    family.papa.unsends(message_id, privately=True)
    assert "ないしょばなし" not in family.home.stored()


@pytest.mark.parametrize(
    "parts",
    [("🍎", LineEmoji(), "りんご"), (LineEmoji("(apple)"), "🍎りんご", LineEmoji()), ("🍎りんご()",)],
)
def test_a_line_emojis_placeholder_is_no_part_of_a_word(parts):
    at = moment("thinking")
    at.whispers(at.family.papa, *parts)
    assert at.family.view(1).word == "🍎りんご"


def test_a_line_emoji_alone_is_no_word():
    at = moment("thinking")
    assert at.whispers(at.family.papa, LineEmoji()).heard.text == TEXT_PLEASE


def test_a_mention_is_found_in_utf16_units_whatever_the_bot_is_called():
    family = Family()
    family.line.world.bot = replace(family.line.world.bot, name="🍵 ちゃぶ 台")
    family.start("おもんぱかる")
    family.whose_turn().says("ヒント 1 𠮷野家🍚", BOT, LineEmoji(), "🐮")
    assert family.view().clues[-1].answer.text == "𠮷野家🍚🐮"


@pytest.mark.parametrize(
    ("phase", "command"), [("turn", "ヒント 2 "), ("card up", "こたえ "), ("card up", "こたえ")]
)
def test_a_hint_past_the_limit_is_refused_with_the_limit(phase, command):
    at = moment(phase)
    longest = at.says(at.awaited, command + "あ" * LONGEST_ANSWER)
    if not command.endswith(" "):  # What runs on, and is no word, is asked about.
        longest = at.says(at.awaited, longest.heard.actions[0]["text"])
    assert longest.changed
    for length in (LONGEST_ANSWER + 1, 4990):
        result = at.says(at.awaited, command + "あ" * length)
        assert str(LONGEST_ANSWER) in result.heard
        assert not result.changed


@pytest.mark.parametrize("text", ["{0} {user1} {{ }", '<b>"%s"</b> \\n $x', "@All *a* [b](c)"])
def test_braces_and_markup_stay_text_on_the_board_and_at_the_reveal(text):
    at = moment("turn")
    family = at.rewind()
    assert text in omompakaru.give_hint(family, text)
    assert text in omompakaru.challenge(family, text, "りんご")


def test_a_long_list_of_names_that_begin_alike_is_read_in_few_steps(monkeypatch):
    family = Family(["あ" * length for length in range(1, 7)])
    family.start("おもんぱかる")
    steps, by_name = [], seats.by_name
    monkeypatch.setattr(seats, "by_name", lambda *given: steps.append(1) or by_name(*given))
    assert not family.mama.says("とばす " + "あ" * 4900 + "ん")
    assert 0 < len(steps) < 100


def photos(family, member, chat, count):
    events = [family.line.events.image(member.person, chat) for _ in range(count)]
    return family.hears(chat, *events[:2]).messages + [
        message for event in events[2:] for message in family.hears(chat, event).messages
    ]


def test_thirty_photos_get_one_request_for_text_and_the_next_wait_gets_its_own(family, capsys):
    family.start("おもんぱかる")
    for _ in range(2):
        awaited = family.whose_turn()
        awaited.says("ヒント 1")
        capsys.readouterr()
        assert len(photos(family, awaited, family.group, 30)) == 1
        family.home.redeploy()
        assert photos(family, awaited, family.group, 2) == []
        assert '"saved"' not in capsys.readouterr().out
        awaited.says("こたえ まるい")


def test_in_a_challenge_each_phone_gets_one_and_none_once_its_word_is_in(family):
    family.start("おもんぱかる")
    family.whose_turn().says("チャレンジ")
    assert len(photos(family, family.mama, family.mama.person.chat, 5)) == 1
    family.papa.whispers("りんご")
    counts = [len(photos(family, member, member.person.chat, 5)) for member in family.members]
    assert counts == [0, 0, 1]


@pytest.mark.parametrize("number", [0, 1, 2, 99])
@pytest.mark.parametrize("phase", ["no game", "omompakaru lobby", "turn"])
def test_a_card_may_end_in_what_looks_like_a_step(phase, number):
    family, card = moment(phase).rewind(), f"Who is #{number}"
    family.mama.says("add topic Who is")
    listed = family.mama.says(f"add topic {card}")
    assert options_at(family.table).own_topics == ("Who is", card)
    removed = family.mama.taps(listed.button(card))
    assert options_at(family.table).own_topics == ("Who is",)
    family.mama.taps(removed.button(card))
    assert options_at(family.table).own_topics == ("Who is", card)
    family.mama.says(f"remove card {card}")
    assert options_at(family.table).own_topics == ("Who is",)
