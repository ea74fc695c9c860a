"""Kazuate in Chromium, by taps alone, against a real `chabudai run`."""

import re
from random import Random

import pytest

PEOPLE = ("ママ", "パパ")
SMALLEST_TILE = (30, 44)


def offered(screen, pattern):
    return [action for action in screen.latest_actions() if re.match(pattern, action)]


def awaited(table):
    return re.findall(r"▶ \W*(\w+)", table.group.latest_text())[-1]


def deal(table, computers):
    table.in_group("ママ").say("あそぶ")
    table.group.tap_action("かずあて")
    table.in_group("パパ").tap("さんか")
    for _ in range(computers):
        table.group.tap("ふつう")
    table.group.tap("スタート")
    table.phone("パパ").screenshot(f"kazuate-{computers + 2}-hand")
    for name in PEOPLE:
        table.phone(name).tap("じゅんびOK")
    table.group.tap("ようす")


def move(table, rng, picture=None):
    group = table.in_group(awaited(table))
    if picks := offered(group, "めくる"):
        return group.tap_action(rng.choice(picks))
    group.tap_action(rng.choice(offered(group, r"\S+の \S+ #")))
    if picture:
        group.screenshot(picture)
    return group.tap_action(rng.choice(offered(group, r"\S+の \S+は ")))


def check_every_tile_can_be_hit(table):
    screen = table.group.root.locator(".screen").bounding_box()
    tiles = offered(table.group, r"\S+の \S+ #|めくる")
    assert tiles
    for action in tiles:
        box = table.group.log.locator(f'[data-action="{action}"]').last.bounding_box()
        assert box["width"] >= SMALLEST_TILE[0]
        assert box["height"] >= SMALLEST_TILE[1]
        assert screen["x"] <= box["x"] <= screen["x"] + screen["width"] - box["width"]


@pytest.mark.parametrize("seats", [3, 5])
def test_two_people_and_computers_play_kazuate_to_its_end(table, seats):
    rng = Random(seats)
    deal(table, computers=seats - len(PEOPLE))
    check_every_tile_can_be_hit(table)
    move(table, rng, picture=f"kazuate-{seats}-pad")
    table.group.screenshot(f"kazuate-{seats}-board")
    while "の かち" not in table.group.latest_text():
        move(table, rng)
    table.group.screenshot(f"kazuate-{seats}-end")
    assert table.pushes_used() == len(PEOPLE)
