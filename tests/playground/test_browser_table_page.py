"""The table page inside the playground's phones, and the playground itself at a phone's size."""

import os
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

PEOPLE = ("ママ", "パパ", "おばあちゃん")
SETTLING_MS = 800
"""The page drops a tap on a control that has only just come where another was."""
AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"

expect.set_options(timeout=30_000)


def deal(table):
    table.in_group("ママ").say("おもんぱかる")
    for name in PEOPLE[1:]:
        table.in_group(name).say("さんか")
    table.in_group("ママ").say("スタート")
    return table.whose_turn()


def challenge(phone):
    phone.table_page.get_by_role("button", name=re.compile("チャレンジ")).click()


def test_the_link_in_a_hand_opens_the_page_in_that_phone_and_its_button_tells_the_group(table):
    mover = deal(table)
    phone = table.phone(mover)
    phone.tap("ちゃぶ台を ひらく")
    challenge(phone)
    away = table.phone(next(name for name in PEOPLE if name != mover))
    expect(away.log).to_contain_text("まって いるよ")
    tell = phone.table_page.get_by_role("link", name="しらせる")
    tell.hover()
    table.page.wait_for_timeout(SETTLING_MS)
    tell.click()
    expect(table.group.log.locator(".from-person").last).to_contain_text("ようす")
    expect(phone.table_page.get_by_role("link", name="しらせる")).to_have_count(0)
    phone.press("とじる")
    assert phone.root.locator("iframe").count() == 0


def test_with_liff_the_groups_board_opens_the_page_and_a_move_tells_the_group_for_free(table):
    elsewhere = []
    table.page.on("request", lambda request: "127.0.0.1" in request.url or elsewhere.append(request.url))
    table.page.get_by_label("LIFF").click()
    table.settle()
    mover = deal(table)
    table.in_group(mover).tap("ちゃぶ台を ひらく")
    challenge(table.phone(mover))
    expect(table.group.log.locator(".from-person").last).to_contain_text("ようす")
    table.settle()
    assert "チャレンジ" in table.group.latest_text()
    assert (table.pushes_used(), elsewhere) == (3, [])


def test_at_360_px_one_screen_fills_the_window_and_a_tap_leads_to_the_next(table):
    page = table.page
    page.set_viewport_size({"width": 360, "height": 740})
    deal(table)
    size = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    assert page.evaluate(size) == [360, 740]
    table.screenshot("narrow-group")
    page.locator("#screens").get_by_role("button", name="パパ").click()
    table.phone("パパ").tap("ちゃぶ台を ひらく")
    expect(table.phone("パパ").table_page.get_by_text("パパ").first).to_be_visible()
    table.screenshot("narrow-page")
    assert page.locator(".device:visible").count() == 1
    page.get_by_role("button", name="どうぐ").click()
    expect(page.locator("#new-name")).to_be_visible()
    assert page.evaluate(size) == [360, 740]


def test_a_reload_keeps_who_was_picked_and_in_which_group(table):
    table.add("group", "いとこ")
    table.in_group("パパ")
    table.page.reload()
    table.settle()
    assert "パパ" in table.page.locator('.speaker[aria-pressed="true"]').inner_text()
    assert "いとこ" in table.page.locator('.tab[aria-pressed="true"]').inner_text()


@pytest.mark.parametrize("kind", ["person", "group"])
def test_a_blank_name_gets_a_plain_message(visit, process, kind):
    playground = visit(process.address())
    playground.add(kind, "   ")
    assert playground.problems() == ["なまえを 1〜20もじで かいてね。 Type a name of 1 to 20 characters."]


def test_no_text_is_too_faint(table):
    if not AXE.exists():
        (pytest.fail if os.environ.get("CI") else pytest.skip)("`npm ci` installs axe-core")
    table.add("group", "いとこ")
    table.add("person", "はな")
    deal(table)
    table.page.evaluate(AXE.read_text(encoding="utf-8"))
    found = table.page.evaluate("axe.run({ runOnly: ['color-contrast'], preload: false })")
    assert [node["failureSummary"] for rule in found["violations"] for node in rule["nodes"]] == []
    assert found["passes"]
