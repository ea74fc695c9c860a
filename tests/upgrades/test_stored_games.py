"""What any release stored, every later one opens whole and plays to the end."""

import json
from random import Random
from typing import get_args

import pytest

from chabudai.games.omompakaru.cards import Stock
from chabudai.playground.clock import DAY
from chabudai.table import faces, history
from chabudai.table.model import GameRecord
from chabudai.table.stored_format import FORMAT
from tests.support.chat_adapter import play_out
from tests.support.family import Family
from tests.support.games import CATALOG, GAMES, options_at
from tests.support.omompakaru import give_hint, topic_shown, win_topic
from tests.support.page import Page
from tests.upgrades import record
from tests.upgrades.evening import PASSPHRASE, an_evening
from tests.upgrades.record import FIXTURES
from tests.upgrades.restoring import restore

PREFIX = "table#"
RELEASED = (1, 2, 3)
ALL = sorted(FIXTURES.glob("*/*.json"))
CURRENT = [path for path in ALL if path.parent.name == f"format-{FORMAT}"]


def named(path):
    return f"{path.parent.name}/{path.stem}"


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))


def restored(path):
    """The family of a fixture, a minute later, with today's bot."""
    family = Family([], passphrase=PASSPHRASE, seed=99)
    restore(family, read(path))
    family.mama, family.papa, family.grandma = family.members
    return family


def bodies(family):
    items = json.loads(family.home.stored())
    return {
        item["pk"]["S"]: json.loads(item["body"]["S"]) for item in items if item["pk"]["S"].startswith(PREFIX)
    }


def tables_of(family):
    return [family.home.table(key.removeprefix(PREFIX)) for key in bodies(family)]


def save_again(family):
    for table in tables_of(family):
        family.home.store(table)


@pytest.mark.parametrize("path", ALL, ids=named)
def test_a_stored_game_opens_and_is_played_to_its_end(path):
    family = restored(path)
    assert "うちの ごはん" in family.mama.says("うちの カード")
    assert family.mama.says("ようす").actions
    if family.table.activity is None:
        family.gather("おもんぱかる")
    if family.table.lobby:
        family.mama.says("スタート")
    elif not family.awaited():
        family.mama.says("もういちど")
    assert "の てふだ" in family.mama.whispers("てふだ") or family.table.match.game == "kazuate"
    play_out(family, Random(0))
    assert GAMES[family.table.match.game].rules.tally(family.state).finished


@pytest.mark.parametrize("path", ALL, ids=named)
def test_a_table_is_saved_again_in_todays_format_and_loads_the_same(path):
    family = restored(path)
    tables, before = tables_of(family), bodies(family)
    save_again(family)
    assert {family.home.dynamodb.items[key]["format"]["N"] for key in before} == {str(FORMAT)}
    assert tables_of(family) == tables
    if path in CURRENT:  # Until the format is raised.
        assert bodies(family) == before


@pytest.mark.parametrize("path", [path for path in ALL if path.stem != "no-game"], ids=named)
def test_everyone_at_a_stored_table_gets_a_face_of_their_own(path):
    table = restored(path).table
    table = CATALOG.as_of(table, table.used_at)
    given = [faces.face_of(table, *person) for person in faces.everyone(table)]
    assert 0 < len(given) == len(set(given) & set(faces.FACES))


def test_every_released_format_has_its_fixtures():
    assert {path.parent.name for path in ALL} >= {f"format-{number}" for number in RELEASED}
    assert FORMAT in (RELEASED[-1], RELEASED[-1] + 1), "Record the last one: python -m tests.upgrades.record"


def test_what_the_recorder_writes_is_restored_and_saved_again_the_same(tmp_path, monkeypatch):
    monkeypatch.setattr(record, "FIXTURES", tmp_path)
    record.main()
    recorded = sorted(tmp_path.glob(f"format-{FORMAT}/*.json"))
    assert {path.name for path in recorded} >= {path.name for path in ALL}
    for path in recorded:
        family = restored(path)
        before = bodies(family)
        save_again(family)
        assert bodies(family) == before


@pytest.mark.parametrize("path", [path for path in ALL if read(path).get("links")], ids=named)
def test_a_link_that_was_sent_before_still_opens_its_own_seats(path):
    family = restored(path)
    for link in read(path)["links"]:
        table = family.table
        seats = [s for s in table.seats_of(link["user_id"]) if link["child"] in (None, table.players[s].name)]
        assert Page(family.home, link["token"]).state()["my_seats"] == seats


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("format-1/*.json")), ids=named)
def test_all_that_format_1_held_is_still_there(path):
    family = restored(path)
    old = bodies(family)[PREFIX + family.group.id]
    table, cards = family.table, options_at(family.table)
    assert [(p.name, p.user_id, p.child, p.level, p.gone) for p in table.players] == [
        tuple(player.values()) for player in old["players"]
    ]
    assert [list(kind) for kind in (cards.own_topics, cards.own_hints, cards.recent_cards)] == [
        old[kind] for kind in ("own_topics", "own_hints", "recent_cards")
    ]
    assert [(m.number, m.user_id, m.child, m.name, m.wins) for m in table.album.members] == [
        tuple(member.values()) for member in old["album"]["members"]
    ]
    for count in old["album"]["games"]:
        kept = table.album.games[count["game"]]
        assert (kept.played, kept.details.cleared, kept.details.best_run) == tuple(count.values())[1:]
        assert [list(row) for row in kept.details.alike] == old["album"]["alike"]
    assert [seen[:2] for seen in history.of(table).seen] == [
        (event["event_id"], old["used_at"] * 1000) for event in old["applied"]
    ]
    assert options_at(table, "kazuate").advice == old["advice"]
    for name in ("language", "step", "turn_began_at", "reminders", "bot_id", "admitted_by", "used_at"):
        assert getattr(table, name) == old[name]


@pytest.mark.parametrize("path", [path for path in ALL if path.stem == "days-and-charms"], ids=named)
def test_a_scrapbook_and_its_open_day_are_whole(path):
    family = restored(path)
    assert "もも" in family.mama.whispers("きょうの おだい")
    family.home.clock.advance(DAY)
    kept = family.mama.says("おもいで")
    assert [word for word in ("たこやき", "おでん", "すし", "いちご", "もも") if word not in kept] == []
    family.papa.whispers("わすれて")
    family.papa.taps("はい", privately=True)
    assert "すし" not in str([item for key, item in family.home.dynamodb.items.items() if "scrapbook" in key])


def test_the_choice_of_deck_and_advice_survive_from_format_1():
    family = restored(FIXTURES / "format-1" / "omompakaru-lobby.json")
    item = family.home.dynamodb.items[PREFIX + family.group.id]
    old = json.loads(item["body"]["S"])
    item["body"] = {"S": json.dumps(old | {"advice": False, "activity": old["activity"] | {"easy": False}})}
    assert (options_at(family.table).easy, options_at(family.table, "kazuate").advice) == (False, False)


def test_games_of_kazuate_in_an_album_of_format_1_are_still_counted():
    family = restored(FIXTURES / "format-1" / "omompakaru-lobby.json")
    item = family.home.dynamodb.items[PREFIX + family.group.id]
    old = json.loads(item["body"]["S"])
    old["album"]["games"] = [{"game": "kazuate", "played": 3, "team_wins": 0, "best_run": 0}]
    item["body"] = {"S": json.dumps(old)}
    assert family.table.album.games == {"kazuate": GameRecord(3)}


def test_buttons_sent_by_format_1_still_make_their_moves():
    family = restored(FIXTURES / "format-1" / "omompakaru-turn.json")
    family.whose_turn().taps({"type": "message", "text": f"チャレンジ #{family.table.step}"})
    assert family.state.phase.kind == "challenge"
    family = restored(FIXTURES / "format-1" / "kazuate-arranging.json")
    seat = family.seat_of(family.grandma)
    data = f"{family.group.id}|{family.table.step}|{seat}||じゅんびOK"
    family.grandma.taps({"type": "postback", "data": data}, privately=True)
    assert seat in family.state.phase.ready


def test_the_recorder_reaches_every_phase_of_the_games_that_it_plays():
    family = Family(seed=1, passphrase=PASSPHRASE)
    matches = [family.table.match for _ in an_evening(family)]
    reached = {(match.game, match.state.phase.kind) for match in matches if match}
    assert len(reached) > 10
    assert reached == {
        (name, phase.kind)
        for name, _ in reached
        for phase in get_args(GAMES[name].rules.state_type.__annotations__["phase"])
    }


@pytest.mark.parametrize("game", ["おもんぱかる", "かずあて"])
def test_an_item_of_a_newer_format_is_left_untouched_with_a_clear_message(family, game):
    family.start(game)
    item = family.home.dynamodb.items[PREFIX + family.group.id]
    item |= {"format": {"N": str(FORMAT + 1)}, "body": {"S": "something that today's code cannot read"}}
    before = family.home.stored()
    for words in ("ようす", "チャレンジ", "かずあて"):
        assert "アップデート" in family.mama.says(words)
    assert "アップデート" in family.mama.whispers("てふだ")
    assert not family.mama.says("スタート")
    family.hears(family.group, family.line.events.member_left(family.group, family.papa.person))
    family.home.pass_hours(25)
    assert family.home.stored() == before


def test_a_game_in_progress_does_not_need_the_card_stock(family, monkeypatch):
    family.start("おもんぱかる")
    topic = topic_shown(family)
    monkeypatch.setattr(GAMES["omompakaru"].rules, "_load_stock", lambda easy: Stock((), ()))
    assert topic in give_hint(family)
    for _ in range(5):
        heard = win_topic(family)
    assert "クリア" in heard
