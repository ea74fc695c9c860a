"""Take the pictures of docs/first-game*.md in a real playground, and print each guide to a one-page PDF.

.venv/bin/python -m scripts.first_game_guide
"""

import re
import shutil
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

from markdown_it import MarkdownIt
from playwright.sync_api import Browser, Locator, sync_playwright

from chabudai.playground.household import FIRST_PEOPLE
from tests.playground.driver import Playground
from tests.playground.process import RunProcess

DOCS = Path(__file__).resolve().parents[1] / "docs"
RING = "position: fixed; z-index: 99; outline: 6px solid #1558d6; border-radius: 10px"
PRINT_STYLE = """
@page { size: A4; margin: 12mm }
body { font: 13pt/1.5 "Noto Sans CJK JP", sans-serif; margin: 0 }
h1 { font-size: 24pt; margin: 0; color: #b8431f }
h2 { font-size: 16pt; margin: 0 0 1mm; color: #b8431f }
p { margin: 2.5mm 0 }
table { width: 100%; table-layout: fixed; border-collapse: collapse }
th, td { padding: 1mm 2mm; text-align: left; vertical-align: top }
th { background: #fde7d9 }
h2 + table td { border-bottom: 1px solid #bbb }
img { width: auto; max-width: 100%; max-height: 100mm; border: 1px solid #ccc; border-radius: 3mm }
h2 + table th:first-child { width: 40% }
p:has(sub) { display: none }
"""


class Guide(NamedTuple):
    language: str
    name: str
    names: tuple[str, ...]
    game: str
    join: str
    answer: str


GUIDES = (
    Guide("ja", "first-game.ja", FIRST_PEOPLE, "おもんぱかる", "さんか", "こたえ "),
    Guide("en", "first-game", ("Mom", "Dad", "Grandma"), "omompakaru", "join", "answer "),
)


def take_pictures(playground: Playground, guide: Guide) -> None:
    def picture(name: str, shown: Locator, ringed: Locator) -> None:
        shown.scroll_into_view_if_needed()
        box = ringed.bounding_box()
        assert box is not None
        place = "left: {x}px; top: {y}px; width: {width}px; height: {height}px".format_map(box)
        ring = playground.page.evaluate_handle("document.body.appendChild(document.createElement('div'))")
        ring.evaluate("(ring, style) => { ring.style.cssText = style }", f"{RING}; {place}")
        playground.page.mouse.move(0, 0)
        shown.screenshot(path=DOCS / f"images/first-game-{name}.{guide.language}.png", animations="disabled")
        ring.evaluate("ring => ring.remove()")

    group, people = playground.group, dict(zip(guide.names, FIRST_PEOPLE, strict=True))
    mother, _, grandmother = FIRST_PEOPLE
    for name, person in people.items():
        if person == grandmother:
            card = group.latest().locator(".fx-bubble").last
            picture("join", card, card.locator(f'[data-action^="{guide.join}"]'))
        playground.in_group(person).say(guide.game if person == mother else guide.join)
        if name != person:
            group.say(f"/name {name}")
        if person == mother:
            group.say("/easy")
    playground.in_group(mother).say("/start")
    while (awaited := whose_turn(playground)) != grandmother:
        playground.in_group(awaited).say("hint 1")
        group.click(group.latest().locator(f'[data-action^="{guide.answer}"]').first)

    phone = playground.phone(grandmother)
    button = phone.log.locator("[data-action]").filter(has_text="🍵").last
    picture("hand", phone.log, button)
    phone.click(button)
    phone.table_page.locator(".choice").first.click(delay=1000)  # The easy cards begin with a picture.
    phone.table_page.locator(".hand").wait_for()
    picture("turn", phone.root.locator("iframe"), phone.table_page.locator(".hand"))


def whose_turn(playground: Playground) -> str:
    return str(re.findall(f"@({'|'.join(FIRST_PEOPLE)})", playground.group.latest_text())[-1])


def print_guide(browser: Browser, guide: Guide) -> None:
    body = MarkdownIt().enable("table").render((DOCS / f"{guide.name}.md").read_text("utf-8"))
    head = f'<meta charset="utf-8"><title>Chabudai</title><base href="{DOCS.as_uri()}/">'
    with tempfile.NamedTemporaryFile("w", suffix=".html", encoding="utf-8") as sheet:
        sheet.write(f'<!doctype html><html lang="{guide.language}">{head}<style>{PRINT_STYLE}</style>{body}')
        sheet.flush()
        page = browser.new_page()
        page.goto(Path(sheet.name).as_uri())
        printed = page.pdf(path=DOCS / f"{guide.name}.pdf", prefer_css_page_size=True, print_background=True)
    if len(re.findall(rb"/Type /Page\b", printed)) != 1:
        sys.exit(f"{guide.name}.md no longer fits one page.")


def main() -> None:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-gpu"])
        for guide in GUIDES:
            with RunProcess() as running:
                page = browser.new_page(viewport={"width": 1660, "height": 940}, device_scale_factor=2)
                take_pictures(Playground(page, running.address()), guide)
                page.close()
            print_guide(browser, guide)


if __name__ == "__main__":
    main()
