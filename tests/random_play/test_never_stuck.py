"""Whoever remains can finish, by the buttons on the latest messages and a word where one is asked for."""

from random import Random

import pytest

from chabudai.chat.parsing import vocabulary as v
from chabudai.chat.parsing.meaning import Verb
from chabudai.games.omompakaru.moves import Undo
from chabudai.playground.driver import Stuck
from tests.random_play import logs
from tests.random_play.mishaps import MISHAPS, Mishaps
from tests.random_play.phases import phase_at, phases_of
from tests.random_play.players import Players
from tests.random_play.seating import PLAYED_BY_BUTTONS, Seating
from tests.random_play.seeds import SEEDS
from tests.support.buttons import by_kind
from tests.support.family import Family
from tests.support.games import GAMES

MOST_GAMES = 12
HARMONY_THAT_LEADS_TO = {"verdict": 0.3, "finished": 0}


def sit_down(game, rng, pushes):
    """A lobby, in chats that hold the buttons of an earlier game. Three may go, and one is left."""
    adults = rng.choice((4, 4, 5) if game == "kazuate" else (4, 5, 6, 6))
    spare = GAMES[game].rules.seat_counts[-1] - adults
    children = rng.randint(0, spare)
    computers = ("normal",) * rng.randint(0, spare - children) if game == "kazuate" else ()
    seating = Seating(game, rng.choice(("ja", "en")), adults, children, computers)
    family = Family(seating.people, seed=rng.getrandbits(32))
    family.line.quota.limit = pushes
    seating.gather(family)
    earlier = Players(family, rng)
    for _ in range(3):
        earlier.try_something()
    earlier.gives_up = True
    earlier.play_to_the_end()
    seating.gather(family)
    return family


def play_through(family, players, mishaps):
    with logs.captured() as log:
        players.play_to_the_end(mishaps.strike)
    table = family.table
    logs.check_log(log.getvalue(), logs.secrets_at(family.line, table))
    assert not family.awaited()
    if not players.gives_up:
        assert GAMES[table.match.game].rules.tally(table.match.state).finished, table.match.state.phase


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("pushes", [200, 0], ids=["with_pushes", "no_pushes"])
@pytest.mark.parametrize(
    ("game", "phase"), [(game, phase) for game in PLAYED_BY_BUTTONS for phase in phases_of(game)]
)
def test_those_who_remain_can_finish_whatever_happens_in_a_phase(game, phase, pushes, seed, record_property):
    rng, struck = Random(f"{game}/{phase}/{pushes}/{seed}"), set()
    for games in range(1, MOST_GAMES + 1):
        family = sit_down(game, rng, pushes)
        harmony = HARMONY_THAT_LEADS_TO.get(phase, 1)
        players = Players(family, rng, harmony=harmony, plays_on=phase == "cleared" and rng.random() < 0.5)
        mishaps = Mishaps(family, players, rng, phase, [m for m in MISHAPS if m not in struck])
        play_through(family, players, mishaps)
        assert family.line.quota.used <= pushes
        if (struck := struck | mishaps.struck) == set(MISHAPS):
            record_property("games", games)
            break
    assert struck == set(MISHAPS)


@pytest.mark.parametrize("game", PLAYED_BY_BUTTONS)
def test_one_person_whom_the_others_have_left_in_silence_gets_to_the_end(game):
    rng, seating = Random(game), Seating(game, "ja", 3)
    family = Family(seating.people)
    seating.gather(family)
    family.mama.says(seating.spell(v.START))
    alone = Players(family, rng, [family.papa])
    alone.gives_up = game == "omompakaru"
    alone.play_to_the_end()
    assert phase_at(family.table) == "finished"


def test_someone_who_left_after_the_end_is_not_awaited_when_the_verdict_is_taken_back():
    rng, seating = Random(0), Seating("omompakaru", "ja", 4)
    family = Family(seating.people)
    seating.gather(family)
    players = Players(family, rng, harmony=0)
    while phase_at(family.table) != "finished":
        players.try_something()
    undo = by_kind(family.latest_buttons())[Undo][0]
    leaver = family.member_at(family.state.rounds[-1].challenger)
    seat = family.seat_of(leaver)
    family.hears(family.group, family.line.events.member_left(family.group, leaver.person))
    players.present.remove(leaver)
    players.harmony = 1
    players.tap(players.present[0], undo)

    def nobody_waits_for_the_leaver():
        assert seat not in family.awaited()

    players.play_to_the_end(nobody_waits_for_the_leaver)


def test_a_full_lobby_goes_on_after_a_parent_leaves_the_group_with_their_children():
    seating = Seating("kazuate", "ja", 2, children=3)
    family = Family(seating.people)
    seating.gather(family)
    family.hears(family.group, family.line.events.member_left(family.group, family.mama.person))
    Players(family, Random(0), [family.papa]).play_to_the_end()
    assert family.state.phase.winner is not None


def test_the_players_notice_a_game_with_no_way_past_an_absent_player(monkeypatch):
    def without_skip(heard):
        return {kind: actions for kind, actions in by_kind(heard).items() if kind is not Verb.SKIP}

    monkeypatch.setattr("tests.random_play.players.by_kind", without_skip)
    seating = Seating("kazuate", "ja", 3)
    family = Family(seating.people)
    seating.gather(family)
    with pytest.raises(Stuck):
        Players(family, Random(0), [family.mama]).play_to_the_end()
