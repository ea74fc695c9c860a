"""Draws docs/images/home.png: the big screen and two phones."""

import io
import shutil
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from bench.home.computer import GAMES, Computer
from tests.home.screens import LAPTOP, PHONE, Screen

PICTURE = Path(__file__).parents[2] / "docs/images/home.png"
GAP = 24


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        Computer(Path(folder)) as computer,
        sync_playwright() as driver,
    ):
        browser = driver.chromium.launch(executable_path=shutil.which("chromium"))
        computer.start()
        people = [computer.join(name) for name in ("ママ", "パパ", "ばあば", "たろう")]
        computer.deal("kazuate", people)
        for person in people:
            computer.page.takes(person, "ready")
        for _ in range(4):
            table = computer.table()
            (mover,) = GAMES.waiting(table).seats
            hands = table.match.state.hands
            target = max((seat for seat in range(4) if seat != mover), key=lambda seat: len(hands[seat].down))
            animal = hands[target].down[2]
            computer.page.takes(
                people[mover], "call", target=target, animal=animal, choice=hands[target].faces[animal]
            )
            computer.page.takes(people[mover], "defend")
        mover = people[GAMES.waiting(computer.table()).seats[0]]
        player = Screen(browser, computer.join_link.partition("join=")[0] + computer.tokens[mover])
        player.press("[data-next=now]")
        screens = [Screen(browser, computer.screen_link, LAPTOP), Screen(browser, computer.join_link), player]
        screens[0].until(".rack")
        screens[1].until("input").fill("じいじ")
        picture, left = Image.new("RGB", (LAPTOP[0] + 2 * (PHONE[0] + GAP), LAPTOP[1]), "white"), 0
        for screen in screens:
            shot = Image.open(io.BytesIO(screen.page.screenshot()))
            picture.paste(shot, (left, (LAPTOP[1] - shot.height) // 2))
            left += shot.width + GAP
        picture.quantize(256, Image.Quantize.FASTOCTREE).save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
