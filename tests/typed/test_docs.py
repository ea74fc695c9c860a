"""docs/commands.md lists the commands that the bot understands, and all of them."""

import re
from pathlib import Path

import pytest

from chabudai.chat.parsing.meaning import LONGEST_NAME, ParseContext, Verb
from chabudai.chat.parsing.vocabulary import LOOSE_MENU
from chabudai.games.omompakaru.moves import LONGEST_ANSWER
from chabudai.games.omompakaru.options import LONGEST_CARD
from tests.support.buttons import kind_of
from tests.support.games import GRAMMAR

PAGE = (Path(__file__).parents[2] / "docs/commands.md").read_text(encoding="utf-8")
ROWS = [line.split("|")[1:-1] for line in PAGE.splitlines() if line.startswith("| `")]


def commands(*cells):
    return re.findall("`(.+?)`", "".join(cells))


def read(command, where):
    return GRAMMAR.read(command, ParseContext(where.strip() == "1:1", ("ママ", "たろう", "Mama", "Taro")))


@pytest.mark.parametrize("row", ROWS, ids=lambda row: commands(row[1])[0])
def test_every_command_in_a_row_is_understood_and_both_languages_agree(row):
    ja, en, where, _, also = row

    def kinds(cell):
        meanings = [read(command, where).meaning for command in commands(cell)]
        return [kind_of(meaning) for meaning in meanings]

    assert kinds(ja) == kinds(en)
    assert set(kinds(also)) <= set(kinds(ja))


def test_every_command_is_listed():
    assert {read(command, row[2]).verb for row in ROWS for command in commands(row[0])} >= set(Verb)
    listed = {word for row in ROWS for command in commands(*row) for word in (command, command.split()[0])}
    assert {words.text.ja for words in GRAMMAR.words if words is not LOOSE_MENU} <= listed


def test_the_stated_limits_are_the_real_ones():
    stated = re.search(r"(\d+) kana or (\d+) letters, an answer (\d+) .* card (\d+)", PAGE).groups()
    assert tuple(map(int, stated)) == (LONGEST_NAME // 2, LONGEST_NAME, LONGEST_ANSWER, LONGEST_CARD)
