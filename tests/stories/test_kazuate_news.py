"""What a board of Kazuate tells of the moves since the last one."""

import re
from dataclasses import replace
from random import Random

import pytest

from chabudai.chat.kazuate.grammar import EMOJI
from chabudai.chat.kazuate.tiles import JUST_TURNED
from chabudai.games.kazuate.computer import choose
from chabudai.games.kazuate.view import Called, Defended, Outcome
from chabudai.playground.line import texts_in
from chabudai.table.model import Owed
from tests.support import kazuate
from tests.support.family import NAMES, Family
from tests.support.games import GAMES

RULES = GAMES["kazuate"].rules


def callers_told(heard):
    return re.findall(r"^(\w+)「", heard.text, re.MULTILINE)


def callers(family, events):
    return [family.table.players[event.seat].name for event in events if isinstance(event, Called)]


def marked_tiles(part):
    if part.get("borderColor") == JUST_TURNED:
        return [texts_in(part)]
    children = [part.get("body") or part.get("contents") or []]
    children = children[0] if isinstance(children[0], list) else children
    return [tile for child in children for tile in marked_tiles(child)]


def play_unseen(family, moves):
    """As moves on the page are, which reach the group only with its next board."""
    rng, state, table = Random(0), family.state, family.table
    board = Owed("board", None, table.used_at, "page", RULES.progress(state))
    for _ in range(moves):
        seat = state.phase.seat
        state = RULES.play(state, seat, choose(RULES.view(state, seat), "normal", rng), rng)
    family.home.store(replace(table, activity=replace(table.match, state=state), owed=(board,)))


@pytest.fixture
def against_computers():
    family = Family(NAMES[:1])
    kazuate.start_playing(family, "コンピューター", "コンピューター つよい")
    while family.view().phase.kind == "picking":
        family.mama.taps("めくる")
    return family


def test_computers_turns_are_told_in_order_and_once(against_computers):
    family = against_computers
    told_before = len(family.view().history)
    heard = kazuate.miss(family)
    assert callers_told(heard) == callers(family, family.view().history[told_before:])
    assert len(callers_told(heard)) > 2
    assert len(callers_told(family.mama.says("ようす"))) <= 1
    assert callers_told(kazuate.hit(family)) == ["ママ"]


def test_a_skip_tells_the_stand_ins_whole_turn_and_whom_it_put_out():
    assert max(longest_turn_of_a_game_of_skips(Family(seed=seed)) for seed in range(3)) > 3


def longest_turn_of_a_game_of_skips(family):
    longest = 0
    kazuate.start_playing(family)
    while family.awaited():
        before, other = len(family.view().history), family.someone_else()
        other.says("とばす")
        heard = other.taps("はい")
        turn = family.view().history[before:]
        hits = sum(isinstance(event, Called) and event.outcome is Outcome.HIT for event in turn)
        outs = [
            event.turned.seat for event in turn if not isinstance(event, Defended) and event.turned.went_out
        ]
        assert callers_told(heard) == []
        assert re.findall(r"🤖 (\w+)の かわりの コンピューター「", heard.text) == callers(family, turn)
        assert heard.text.count("⭕") == hits
        assert re.findall(r"👏 (\w+)は アウト", heard.text) == [NAMES[seat] for seat in outs]
        longest = max(longest, len(turn))
    return longest


def test_moves_that_the_group_missed_are_summed_up_within_a_round(family):
    kazuate.start_playing(family)
    play_unseen(family, 20)
    heard, history = family.mama.says("ようす"), family.view().history
    summed_up = int(re.search(r"ほかに (\d+)かい", heard.text)[1])
    assert callers_told(heard) == callers(family, history[summed_up:])
    assert sorted(set(callers_told(heard))) == sorted(NAMES[:3])
    assert "ほかに" not in family.mama.says("ようす")


def test_only_the_tile_that_has_just_turned_is_marked_and_it_keeps_its_animal(family):
    assert marked_tiles(kazuate.start_playing(family).messages[-1]) == []
    for _ in range(2):
        seat, tile = next(found for found in kazuate.hidden_tiles(family) if found[1].face < 10)
        board = kazuate.call(family, seat, tile, tile.face).messages[-1]
        assert marked_tiles(board) == [[str(tile.face), EMOJI[tile.animal]]]
