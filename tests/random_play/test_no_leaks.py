"""Nothing that reaches a reader, or the log, depends on what is hidden from them."""

from random import Random
from types import NoneType
from typing import get_args

import pytest

from chabudai.chat.kazuate.grammar import Point
from chabudai.chat.parsing import vocabulary as v
from chabudai.chat.parsing.meaning import ParseContext, Verb
from chabudai.games.kazuate.moves import Move as KazuateMove
from chabudai.games.kazuate.options import AllowAdvice, GiveCharms
from chabudai.games.omompakaru.moves import GiveWord, PlayOn
from chabudai.games.omompakaru.moves import Move as OmompakaruMove
from chabudai.games.omompakaru.options import Setting
from tests.random_play.commands import commands
from tests.random_play.phases import phase_at, phases_of
from tests.random_play.players import CuriousPlayers, Players
from tests.random_play.seating import Seating, spell
from tests.random_play.seeds import SEEDS
from tests.random_play.watched_family import WatchedFamily
from tests.support.buttons import by_kind, kind_of
from tests.support.games import GAMES, GRAMMAR

SMALL_TABLES = [Seating("omompakaru", "ja", 2, children=1), Seating("kazuate", "en", 2, computers=("hard",))]
LARGER_TABLES = [
    Seating("omompakaru", "en", 3, children=1, own_cards=2),
    Seating("omompakaru", "ja", 2, children=3),
    Seating("omompakaru", "en", 2, children=4),
    Seating("kazuate", "ja", 2, children=1, computers=("easy",), charms=True),
    Seating("kazuate", "ja", 2, computers=("easy", "normal", "hard")),
]
MOST_GAMES = 12


def share_for(seed):
    """For time's sake the first seed takes the commands in rotation. Any other tries all after each move."""
    return None if seed else 1


def assert_it_was_a_real_check(counts, record_property):
    record_property("counts", dict(counts))
    assert counts["twins that differ"] > counts["twins"] / 2
    assert counts["with messages"] > counts["moves"] > 0


@pytest.mark.parametrize("language", ["ja", "en"])
def test_the_commands_tried_are_all_that_the_bot_has(family, language):
    family.mama.says(spell(language, GAMES["kazuate"].chat.title))
    tried = commands(family.table, Random(0))
    moves = {*get_args(OmompakaruMove), *get_args(KazuateMove), Point}
    assert {kind for kind, _ in tried} == {
        *Verb,
        *moves,
        *get_args(Setting),
        AllowAdvice,
        GiveCharms,
        NoneType,
    }
    for kind, text in tried:
        assert (
            kind_of(GRAMMAR.read(text, ParseContext(kind is GiveWord, (family.mama.name,))).meaning) is kind
        )


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("seating", SMALL_TABLES, ids=str)
def test_no_command_leaks_in_any_phase(seating, seed, record_property):
    rng = Random(f"{seating}/{seed}")
    family = WatchedFamily(seating.people, rng, share_for(seed), each_phase=True)
    for _ in range(MOST_GAMES):
        seating.gather(family)
        players = Players(family, rng, harmony=0.8)
        players.play_to_the_end()
        if phase_at(family.table) == "cleared":
            players.tap(family.mama, by_kind(family.latest_buttons())[PlayOn][0])
            players.gives_up = True
            players.play_to_the_end()
        if not (unseen := set(phases_of(seating.game)) - family.phases - {"lobby"}):
            break
    assert not unseen
    assert_it_was_a_real_check(family.counts, record_property)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("seating", LARGER_TABLES, ids=str)
def test_nothing_leaks_at_a_larger_table(seating, seed, record_property):
    rng = Random(f"{seating}/{seed}")
    family = WatchedFamily(seating.people, rng, share_for(seed))
    seating.gather(family)
    CuriousPlayers(family, rng, harmony=0.9).play_to_the_end()
    assert_it_was_a_real_check(family.counts, record_property)


@pytest.mark.parametrize("seed", SEEDS)
def test_nothing_leaks_in_a_practice_game(seed, record_property):
    rng = Random(seed)
    family = WatchedFamily(["Mama"], rng, None if seed else 4)
    family.table_id = family.mama.id
    family.mama.whispers(spell("en", GAMES["kazuate"].chat.title, v.LEVELS["normal"]))
    CuriousPlayers(family, rng, chat=family.mama.person.chat).play_to_the_end()
    assert_it_was_a_real_check(family.counts, record_property)
