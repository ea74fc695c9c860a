"""Play the scripted evening in the chats, at the page and mixed. Fail if a goal is missed."""

import argparse
import sys
from pathlib import Path

from playwright.sync_api import Browser

from bench.evening import at_the_page, goals, in_chats
from bench.evening.figures import figures, table
from bench.evening.scripts import GAMES
from tests.support.drawn_chat import DrawnChat, chromium
from tests.support.transcripts import Row

SEEDS = 5
ROWS_IN_A_PICTURE = 16
AT_THE_PAGE = {"two at the page": 2, "all at the page": 3}


def measure(game: str, browser: Browser, args: argparse.Namespace) -> bool:
    phone = DrawnChat(browser)
    evenings = [in_chats.play(game, seed) for seed in range(1 if args.quick else SEEDS)]
    rows = {"chats": figures(evenings, phone)}
    judged = [goals.quiet(game, rows["chats"])]
    if not args.chats_only:
        for name, players in AT_THE_PAGE.items():
            evening = at_the_page.play(browser, game, players)
            rows[name] = figures([evening.played], phone)
        judged += goals.of_the_page(evening)
        if game == "omompakaru":
            judged.append(goals.of_hints(at_the_page.taps_for_a_hint(browser)))
    print(f"{game.title()}, an evening for three", table(rows), *judged, sep="\n", flush=True)
    if args.pictures:
        _photograph(evenings[0].group, phone, args.pictures / game)
    return all(goal.met for goal in judged)


def _photograph(group: list[Row], phone: DrawnChat, stem: Path) -> None:
    stem.parent.mkdir(parents=True, exist_ok=True)
    for start in range(0, len(group), ROWS_IN_A_PICTURE):
        phone.photograph(group[start : start + ROWS_IN_A_PICTURE], Path(f"{stem}-{start:03}.png"))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m bench.evening", description=__doc__)
    parser.add_argument("--game", choices=GAMES, help="only this game")
    parser.add_argument("--quick", action="store_true", help="one seed")
    parser.add_argument("--chats-only", action="store_true", help="leave out the page")
    parser.add_argument("--pictures", type=Path, metavar="FOLDER", help="keep pictures of the group's chat")
    args = parser.parse_args()
    try:
        with chromium() as browser:
            met = [measure(game, browser, args) for game in ([args.game] if args.game else GAMES)]
    except FileNotFoundError as problem:
        sys.exit(str(problem))
    sys.exit(0 if all(met) else "A goal was missed.")


if __name__ == "__main__":
    main()
