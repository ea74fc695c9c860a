"""The largest messages that a family can cause. The stand-in refuses whatever is over LINE's limits."""

from dataclasses import replace
from itertools import combinations, count
from random import Random

import pytest

from chabudai.chat.omompakaru import grammar as o
from chabudai.chat.parsing import vocabulary as v
from chabudai.chat.parsing.meaning import LONGEST_NAME
from chabudai.chat.postback import Postback
from chabudai.games.kazuate.moves import Call, Flip, Ready
from chabudai.games.kazuate.options import Options as KazuateOptions
from chabudai.games.kazuate.phases import Finished, Picking
from chabudai.games.kazuate.tiles import VALUES
from chabudai.games.omompakaru.moves import LONGEST_ANSWER
from chabudai.games.omompakaru.options import MOST_OF_A_KIND
from chabudai.games.omompakaru.record import Record
from chabudai.playground.line.wire import compact
from chabudai.table import owed
from chabudai.table.album import MOST_MEMBERS
from chabudai.table.model import Album, GameRecord, Member, Owed
from tests.random_play import logs
from tests.random_play.seating import Seating
from tests.random_play.seeds import SEEDS
from tests.support.family import Family, Heard
from tests.support.games import CATALOG, GAMES, options_at
from tests.support.omompakaru import everyone_answers, give_hint

pytestmark = pytest.mark.parametrize(
    ("language", "text_size"), [("ja", "normal"), ("en", "normal"), ("ja", "large")]
)

KAZUATE = GAMES["kazuate"]
LATE_STEP = 999_000


@pytest.fixture
def sit_down(record_property, text_size):
    """Afterwards, LINE must have refused nothing. The largest sizes are recorded."""
    families = []

    def sitting_down(seating, deal=True):
        families.append(family := Family(seating.people))
        family.line.quota.limit = None
        seating.gather(family)
        family.mama.says(f"{text_size} text")
        family.mama.whispers(f"{text_size} text")
        family.home.store(replace(family.table, step=LATE_STEP))
        if deal:
            family.mama.says(seating.spell(v.START))
        return family

    yield sitting_down
    assert [call.answer for family in families for call in family.line.refusals] == []
    record_property("largest", largest([call.messages for family in families for call in family.line.calls]))


def largest(calls):
    contents = [message["contents"] for call in calls for message in call if message["type"] == "flex"]
    carousels = [part for part in contents if part["type"] == "carousel"]
    return {
        "bubble": max(len(compact(bubble)) for part in contents for bubble in part.get("contents", [part])),
        "carousel": max(map(len, map(compact, carousels)), default=0),
        "messages": max(map(len, calls)),
    }


def store_state(family, state):
    """As moves on the page would, which leave a board and a reminder owed."""
    table = family.table
    board = Owed("board", None, table.used_at, "page", owed.told_progress(CATALOG, table))
    reminder = Owed("reminder", family.mama.id, table.used_at + owed.REMIND_AFTER, "page")
    family.home.store(replace(table, activity=replace(table.match, state=state), owed=(board, reminder)))


def boards_of_misses(state, rng):
    """Every call misses, and on the tile with the fewest misses among those that will turn last."""
    rules = KAZUATE.rules
    for seat in range(len(state.hands)):
        state = rules.play(state, seat, Ready(), rng)
    state = replace(state, advice=(999,) * len(state.hands))
    while not isinstance(phase := state.phase, Finished):
        yield state
        if isinstance(phase, Picking):
            move = Flip(state.hands[phase.attacker].down[0])
        else:
            rows = (row for row in rules.view(state, None).rows if row.seat != phase.seat)
            tiles = ((row.seat, tile) for row in rows for tile in row.face_down)
            seat, tile = min(tiles, key=lambda found: (len(found[1].misses), -found[1].animal))
            wrong = set(VALUES) - {*tile.misses, state.hands[seat].faces[tile.animal]}
            move = Call(seat, tile.animal, max(wrong))
        state = rules.play(state, phase.seat, move, rng)
    yield state


def ask_for_hands_in_every_way(family, language):
    """The phone's hands come alone, after a sentence, after the welcome, and after a reminder."""
    mama, events, table = family.mama, family.line.events, family.table
    old = {"type": "postback", "data": Postback(table.id, v.HAND.text.ja, table.step - 1).data}
    answers = [mama.whispers(v.HAND.text.say(language)), mama.taps(old, privately=True)]
    events.unfollow(mama.person)
    answers.append(family.hears(mama.person.chat, events.follow(mama.person)))
    since = len(mama.person.chat.transcript)
    with logs.captured():
        family.home.pass_hours(24)
    answers.append(Heard(mama.person.chat.bot_messages(since)))
    for answer in answers:
        assert all(player.name in answer for player in table.players)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("players", KAZUATE.rules.seat_counts)
def test_a_board_of_misses_fits_and_so_do_all_its_hands_on_one_phone(sit_down, players, language, seed):
    seating, rng = Seating("kazuate", language, 1, children=players - 1, long_names=True), Random(seed)
    family = sit_down(seating)
    sizes, options = {}, KazuateOptions(charms=True, children=tuple(range(1, players)))
    for state in boards_of_misses(KAZUATE.rules.start(players, 0, options, rng), rng):
        store_state(family, state)
        sizes[state] = len(compact(family.mama.says(seating.spell(v.BOARD)).messages[-1]))
    assert family.mama.whispers(seating.spell(v.HAND))  # At the end, with every tile shown.
    store_state(family, max((state for state in sizes if state.phase.kind != "finished"), key=sizes.get))
    ask_for_hands_in_every_way(family, language)


def test_the_longest_turn_fits_with_every_tile_just_turned(sit_down, language):
    family, rng = sit_down(Seating("kazuate", language, 1, children=4, long_names=True)), Random(0)
    state = next(boards_of_misses(family.state, rng))
    attacker = state.phase.seat
    hits = [
        Call(seat, animal, hand.faces[animal])
        for seat, hand in enumerate(state.hands)
        for animal in hand.down * (seat != attacker)
    ]
    for hit in hits[:-1]:
        state = KAZUATE.rules.play(state, attacker, hit, rng)
    store_state(family, state)
    assert family.mama.says(v.BOARD.text.say(language)).text.count("⭕") == len(hits) - 1


def test_five_hands_to_arrange_fit_on_one_phone(sit_down, language):
    family = sit_down(Seating("kazuate", language, 1, children=4, long_names=True))
    ask_for_hands_in_every_way(family, language)


def test_thirty_of_the_longest_hints_fit_on_one_topic_and_six_longest_words_after_them(sit_down, language):
    seating = Seating("omompakaru", language, 1, children=5, long_names=True, own_cards=10)
    family, answers = sit_down(seating), (chr(0x20100 + n) * LONGEST_ANSWER for n in count())
    for _ in range(30):
        board = give_hint(family, answer := next(answers))
        assert answer in board
    assert len(family.view().clues) == 30
    family.mama.plays(seating.spell(o.CHALLENGE))
    everyone_answers(family, *(words := [next(answers) for _ in range(6)]))
    ask_for_hands_in_every_way(family, language)
    reveal = family.mama.says(seating.spell(o.REVEAL))
    assert all(word in reveal for word in words)


def test_a_full_album_fits(sit_down, language):
    seating = Seating("omompakaru", language, 1)
    family = sit_down(seating, deal=False)
    names = [chr(0x10428 + number) * LONGEST_NAME for number in range(MOST_MEMBERS)]
    pairs = tuple((one, other, 99_999) for one, other in combinations(range(MOST_MEMBERS), 2))
    album = Album(
        {"omompakaru": GameRecord(99_999, Record(99_999, 14, pairs)), "kazuate": GameRecord(99_999)},
        tuple(Member(number, f"U{number}", False, name, 99_999) for number, name in enumerate(names)),
    )
    family.home.store(replace(family.table, album=album))
    heard = family.mama.says(seating.spell(v.ALBUM))
    assert all(name in heard for name in names)


def test_all_of_a_groups_own_cards_fit(sit_down, language):
    seating = Seating("omompakaru", language, 1, own_cards=MOST_OF_A_KIND)
    family = sit_down(seating, deal=False)
    heard = family.mama.says(seating.spell(o.CARDS))
    assert all(
        card in heard for card in options_at(family.table).own_topics + options_at(family.table).own_hints
    )
