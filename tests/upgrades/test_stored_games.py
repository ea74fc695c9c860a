"""What any release stored, every later one opens whole and plays to the end."""

import json
from typing import get_args

import pytest

from chabudai.app.games import GAMES
from chabudai.games.omompakaru.cards import Stock
from chabudai.playground.line import Chat, Friendship, Person
from chabudai.storage.tables import FORMAT, PREFIX
from tests.support import kazuate
from tests.support.family import Family, Member
from tests.support.omompakaru import everyone_answers, give_hint, win_topic
from tests.upgrades.record import FIXTURES, PASSPHRASE

ALL = sorted(FIXTURES.glob("*/*.json"))
CURRENT = [path for path in ALL if path.parent.name == f"format-{FORMAT}"]


def named(path):
    return f"{path.parent.name}/{path.stem}"


def restored(path):
    """The family of a fixture, a minute later, with today's bot."""
    fixture = json.loads(path.read_text(encoding="utf-8"))
    family = Family([], passphrase=PASSPHRASE, seed=99)
    family.home.clock.advance(60)
    world = family.line.world
    for user_id, name in fixture["people"].items():
        person = world.people[user_id] = Person(user_id, name, Friendship.FRIEND)
        world.chats[user_id] = person.chat
        family.members.append(Member(family, person))
    family.mama, family.papa, family.grandma = family.members
    family.group = world.chats[fixture["group"]] = Chat(
        fixture["group"], "group", "かぞく", [*world.people.values()]
    )
    for item in fixture["items"]:
        family.home.dynamodb.put_item(TableName="games", Item=item)
    return family


def bodies(family):
    items = json.loads(family.home.stored())
    return {
        item["pk"]["S"]: json.loads(item["body"]["S"]) for item in items if item["pk"]["S"].startswith(PREFIX)
    }


def save_again(family):
    for key in bodies(family):
        family.home.store(family.home.table(key.removeprefix(PREFIX)))


def next_move(family):
    match family.state.phase.kind:
        case "turn":
            return win_topic(family)
        case "answering":
            return family.whose_turn().says("こたえ まるい")
        case "challenge":
            everyone_answers(family, "りんご")
            return family.mama.says("せーの")
        case "verdict":
            return family.mama.says("おなじだよ")
        case "arranging":
            return kazuate.everyone_is_ready(family)
        case "picking":
            family.mama.says("ようす")
            return family.whose_turn().taps("めくる")
    return kazuate.hit(family)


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
    for _ in range(60):
        if not family.awaited():
            break
        next_move(family)
    assert GAMES[family.table.match.game].rules.tally(family.state).finished


@pytest.mark.parametrize("path", CURRENT, ids=named)
def test_an_item_is_saved_again_exactly_as_it_was_until_the_format_is_raised(path):
    family = restored(path)
    before = bodies(family)
    save_again(family)
    assert bodies(family) == before


def test_todays_format_has_a_fixture_for_every_phase_of_every_game():
    phases = {
        (name, phase.kind)
        for name, game in GAMES.items()
        for phase in get_args(game.rules.state_type.__annotations__["phase"])
    }
    tables = [restored(path).table for path in CURRENT]
    assert len(phases) > 10
    assert {(table.match.game, table.match.state.phase.kind) for table in tables if table.match} == phases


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
    topic = family.view().topic
    monkeypatch.setattr(GAMES["omompakaru"].rules, "_load_stock", lambda easy: Stock((), ()))
    assert topic.text.ja in give_hint(family)
    for _ in range(5):
        heard = win_topic(family)
    assert "クリア" in heard
