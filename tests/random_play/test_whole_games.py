"""Seeded games through the webhook. `CheckedFamily` checks the invariants after every event."""

from random import Random

import pytest

from chabudai.chat import flex
from chabudai.chat.omompakaru.grammar import CARDS
from chabudai.chat.parsing import vocabulary as v
from chabudai.chat.parsing.meaning import Verb
from chabudai.playground.line import ALL, BOT, LineEmoji, Mention
from chabudai.playground.line.events import Events
from tests.random_play.invariants import CheckedFamily, check_event, check_message
from tests.random_play.players import CuriousPlayers
from tests.random_play.seating import LONGEST_NAMES, PLAYED_BY_BUTTONS, Seating, spell
from tests.random_play.seeds import SEEDS
from tests.support.buttons import by_kind
from tests.support.games import GAMES

SEATINGS = [
    Seating("omompakaru", "ja", 1, children=1),
    Seating("omompakaru", "en", 2),
    Seating("omompakaru", "ja", 2, children=1),
    Seating("omompakaru", "en", 3, own_cards=2),
    Seating("omompakaru", "ja", 4, own_cards=3, long_names=True),
    Seating("omompakaru", "en", 1, children=3),
    Seating("omompakaru", "ja", 5),
    Seating("omompakaru", "en", 3, children=2, long_names=True),
    Seating("omompakaru", "ja", 2, children=4),
    Seating("omompakaru", "en", 6),
    Seating("kazuate", "ja", 3, long_names=True),
    Seating("kazuate", "en", 1, computers=("easy", "hard")),
    Seating("kazuate", "ja", 1, children=1, computers=("normal", "hard"), charms=True),
    Seating("kazuate", "en", 2, children=1, computers=("easy",)),
    Seating("kazuate", "ja", 2, computers=("easy", "easy", "normal")),
    Seating("kazuate", "en", 3, children=2, long_names=True, charms=True),
]


def assert_played_out(table):
    state = table.match.state
    assert GAMES[table.match.game].rules.tally(state).finished, state.phase


def test_the_seatings_cover_their_games_at_every_count_in_both_languages():
    assert {(seating.game, seating.seats, seating.language) for seating in SEATINGS} == {
        (name, count, language)
        for name in PLAYED_BY_BUTTONS
        for count in GAMES[name].rules.seat_counts
        for language in ("ja", "en")
    }


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("seating", SEATINGS, ids=str)
def test_a_random_game_ends_and_keeps_every_invariant(seating, seed):
    rng = Random(f"{seating}/{seed}")
    family = CheckedFamily(seating.people, seed=rng.getrandbits(32), room=rng.random() < 0.2)
    seating.gather(family)
    players = CuriousPlayers(family, rng, harmony=rng.choice((0.1, 0.7)), plays_on=rng.random() < 0.3)
    players.play_to_the_end()
    assert_played_out(family.table)

    last_deal = family.table.match.dealt_at_step
    players.tap(family.mama, rng.choice(by_kind(family.latest_buttons())[Verb.AGAIN]))
    assert family.table.lobby or family.table.match.dealt_at_step > last_deal
    assert [record.played for record in family.table.album.games.values()] == [1]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(("level", "language"), [("easy", "ja"), ("normal", "en"), ("hard", "ja")])
def test_a_random_practice_game_ends_and_keeps_every_invariant(level, language, seed):
    rng = Random(f"{level}/{seed}")
    family = CheckedFamily(LONGEST_NAMES[:1], seed=rng.getrandbits(32))
    family.mama.whispers(spell(language, GAMES["kazuate"].chat.title, v.LEVELS[level]))
    CuriousPlayers(family, rng, chat=family.mama.person.chat).play_to_the_end()
    assert_played_out(family.home.table(family.mama.id))


@pytest.mark.parametrize("language", ["ja", "en"])
def test_the_cards_outside_a_game_survive_the_sdk(language):
    family = CheckedFamily()
    family.hears(family.group, family.line.events.join(family.group))
    family.mama.says(spell(language, v.ENGLISH if language == "en" else v.JAPANESE))
    for words in (v.MENU, v.RULES, v.HELP, v.SETTINGS, v.ALBUM, v.ERASE_ALBUM, CARDS, v.FORGET, v.HAND):
        assert family.mama.says(spell(language, words))
        assert family.mama.whispers(spell(language, words))


def test_every_event_of_the_stand_in_parses_as_a_known_type(family):
    events, group, mama = family.line.events, family.group, family.mama.person
    guest = family.line.world.add_person("guest", friend=False)
    said = events.text(mama, group, BOT, " ", Mention(family.papa.person), ALL, LineEmoji())
    made = {
        "text": said,
        "edit": events.edit(mama, group, said["message"]["id"], "again"),
        "unsend": events.unsend(mama, group, said["message"]["id"]),
        "postback": events.postback(mama, group, "data"),
        **{kind: getattr(events, kind)(mama, mama.chat) for kind in ("sticker", "image", "audio")},
        **{kind: getattr(events, kind)(guest) for kind in ("follow", "unfollow")},
        **{kind: getattr(events, kind)(group, guest) for kind in ("member_joined", "member_left")},
        **{kind: getattr(events, kind)(group) for kind in ("leave", "join")},
    }
    assert made.keys() == {name for name in vars(Events) if not name.startswith("_")}
    for event in made.values():
        check_event(family.line, event)


def test_the_sdk_checks_notice_what_line_does_not_know(family):
    with pytest.raises(AssertionError):
        check_message(flex.card("alt", flex.bubble(None, [flex.text("hi", colour="#000000")])))
    with pytest.raises(AssertionError):
        check_event(family.line, family.line.events.join(family.group) | {"type": "teleport"})
