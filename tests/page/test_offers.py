"""Offers and the JSON around them, with no browser."""

import json
from itertools import permutations
from random import Random
from urllib.parse import quote

import pytest

from chabudai.games.kazuate.arranging import arrange_at_random, is_legal
from chabudai.games.kazuate.tiles import BLANK, DITTO, MEWTWO
from chabudai.service.actor import Actor
from chabudai.service.snapshot import snapshot
from chabudai.web.kazuate.page import KazuatePage
from chabudai.web.kazuate.rearranging import rearrangements
from chabudai.web.offers import accept
from chabudai.web.omompakaru.page import OmompakaruPage
from chabudai.web.posted import Malformed
from chabudai.web.snapshot import snapshot_json
from tests.support import kazuate, omompakaru

PAGES = {"omompakaru": OmompakaruPage(), "kazuate": KazuatePage()}


def moments(family):
    """Stops at each phase of both games, and around them."""
    yield
    family.gather("おもんぱかる")
    yield
    family.mama.says("スタート")
    yield
    family.whose_turn().says("ヒント 1")
    yield
    family.whose_turn().says("こたえ まるい")
    family.whose_turn().says("チャレンジ")
    yield
    omompakaru.everyone_answers(family, "みかん", "りんご")
    yield
    family.mama.says("せーの")
    yield
    family.mama.says("おなじだよ")
    for _ in range(4):
        omompakaru.win_topic(family)
    yield
    family.gather("かずあて")
    yield
    family.mama.says("スタート")
    yield
    kazuate.everyone_is_ready(family)
    while DITTO not in [tile.face for _, tile in kazuate.hidden_tiles(family)]:
        kazuate.miss(family)
    yield
    kazuate.hit(family)
    yield
    kazuate.miss(family, on_ditto=True)
    yield


def test_the_offers_posted_back_are_the_legal_commands(family):
    kinds = set()
    for _ in moments(family):
        for member in family.members:
            seen = snapshot(family.home.bot.service.games, family.table, Actor(member.id))
            posted = set()
            for offer in json.loads(json.dumps(snapshot_json(seen, PAGES)["offers"])):
                kinds.add(offer["kind"])
                # These two go further than the rules' own list: a card with its answer, and a longer slide.
                if offer["kind"] not in ("hint_and_answer", "arrange"):
                    choices = [None] if "text" in offer else offer.get("choices", [None])
                    posted |= {accept(offer | {"choice": c}, PAGES, seen.game).command for c in choices}
            legal = {c for c in seen.commands if getattr(getattr(c, "move", None), "kind", "") != "arrange"}
            assert posted == legal
    assert kinds >= {"hint", "answer", "challenge", "word", "reveal", "same", "different", "continue"}
    assert kinds >= {"ready", "call", "defend", "flip", "again", "option", "add_computer", "skip", "leave"}
    assert kinds >= {"lobby", "rename", "language", "setting", "add_card"}


@pytest.mark.parametrize(
    "hand",
    [
        (1, 9, 6, 3, DITTO, 6, DITTO),
        (1, 9, 6, 3, MEWTWO, 6, 3),
        (1, 9, MEWTWO, 3, BLANK, 6, DITTO),
        (MEWTWO, MEWTWO, 2, 2, 5, DITTO, 7),
        (BLANK, BLANK, BLANK, MEWTWO, MEWTWO, 4, DITTO),
    ],
    ids=str,
)
def test_taps_reach_every_legal_row_and_no_other(hand):
    reached, unvisited = set(), [arrange_at_random(hand, Random(0))]
    while unvisited:
        if (row := unvisited.pop()) not in reached:
            reached.add(row)
            unvisited += [after for _, _, after in rearrangements(row)]
    assert reached == {row for row in permutations(hand) if is_legal(row, hand)}


@pytest.mark.parametrize(
    "offer",
    [
        None,
        [],
        {},
        {"kind": ["hint"]},
        {"kind": "cheat", "seat": 0},
        {"kind": "challenge"},
        {"kind": "challenge", "seat": -1},
        {"kind": "challenge", "seat": True},
        {"kind": "hint", "seat": 0, "card": "1"},
        {"kind": "hint", "seat": 0, "card": 1.0},
        {"kind": "hint", "seat": 0, "card": 10**30},
        {"kind": "answer", "seat": 0},
        {"kind": "answer", "seat": 0, "text": 5},
        {"kind": "answer", "seat": 0, "text": "a\0b"},
        {"kind": "answer", "seat": 0, "text": "\ud83c"},
        {"kind": "word", "seat": 0, "text": "", "choice": ["りんご"]},
        {"kind": "call", "seat": 0, "target": 1, "animal": 0, "choices": [1, 2]},
        {"kind": "arrange", "seat": 0, "row": "123"},
        {"kind": "arrange", "seat": 0, "row": [1] * 100},
        {"kind": "skip", "seat": 0, "seats": [None]},
        {"kind": "open", "game": "chess"},
        {"kind": "open", "game": {}},
        {"kind": "add_computer", "choice": "perfect"},
        {"kind": "option", "game": "kazuate", "name": "easy", "on": True},
        {"kind": "option", "game": "omompakaru", "name": "easy", "on": "yes"},
        {"kind": "add_card", "game": "kazuate", "is_topic": True, "text": "ごはん"},
        {"kind": "remove_card", "game": "omompakaru", "card": 1},
        {"kind": "rename", "text": "はな"},
        {"kind": "language", "language": "fr"},
        {"kind": "setting", "name": "passphrase", "on": False},
    ],
)
def test_what_is_no_offer_is_malformed(offer):
    with pytest.raises(Malformed):
        accept(offer, PAGES, "omompakaru")


def test_typed_text_is_one_trimmed_line_and_keeps_its_emoji():
    offer = {"kind": "answer", "seat": 0, "text": "　あかい\n\t🧑‍🍳 "}
    assert accept(offer, PAGES, "omompakaru").command.move.text == "あかい 🧑‍🍳"


def test_a_move_of_the_last_game_is_late_rather_than_malformed():
    assert accept({"kind": "defend", "seat": 0}, PAGES, "omompakaru").command.game == "kazuate"


def test_every_board_in_the_group_has_a_way_to_the_page(family):
    for _ in moments(family):
        if family.table.activity:
            ways = [action.get("uri", "") for action in family.mama.says("ようす").actions]
            assert any(way.endswith(quote("てふだ")) for way in ways), family.table.activity
            assert family.mama.whispers("てふだ").link
