"""Each measure starts a home of its own, on loopback."""

import re
import shutil
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from statistics import median, quantiles

import psutil
from playwright.sync_api import sync_playwright

from bench.home.computer import COMMAND, GAMES, Computer, OpenPage
from bench.speed import families, runs
from bench.speed.goals import Row
from bench.speed.measuring import CHATTER
from bench.speed.stage import running_stage
from bench.speed.stock_package import stock_package
from chabudai.cli.checkout import Checkout
from chabudai.cli.packaging.freshness import require_fresh_build
from chabudai.playground.driver import turns, with_text
from chabudai.playground.page_adapter import offer_for
from chabudai.playground.stack import forget_real_accounts
from tests.home.screens import Screen
from tests.support.playing import sensible

POLLS_EVERY = 1.0
"""The page's quickest pace on Lambda."""
BETWEEN_MOVES = 0.08
"""Quicker than any person, but a move does not queue behind the last one's news."""
SETTLING = 30
NOISE = 256 * 1024
"""Bytes: one of the blocks in which Python's allocator takes memory."""
WORDS = ("冷蔵庫", "れいぞうこ", "レイゾウコ")
BY_MAKE = ("sh", "-c", 'exec make --silent home ARGS="$*"', "sh")


def news(folder: Path) -> Iterator[Row]:
    held = _delays(folder / "held", 0, moves=100)
    polled = _delays(folder / "polled", POLLS_EVERY, moves=20)
    ours, theirs = (quantiles(each, n=20, method="inclusive")[-1] for each in (held, polled))
    yield Row("a move on the other seven pages, polling", f"{1000 * theirs:.0f} ms at the 95th percentile")
    figure = f"{1000 * ours:.0f} ms (median {1000 * median(held):.0f}), {ours / theirs:.3f} of polling's"
    yield Row("  with held requests", figure, "at most 0.05", ours <= theirs / 20)


def memory(folder: Path) -> Iterator[Row]:
    with Computer(folder) as computer:
        people, _ = _gather(computer, 12)
        for game in GAMES:
            for _ in _moves(computer, game, people):
                pass
        peak = _bytes(computer, "VmHWM") / 1e6
    yield Row("peak memory, 12 pages and both games", f"{peak:.0f} MB", "under 100", peak < 100)


def idle(folder: Path, minutes: float) -> Iterator[Row]:
    with Computer(folder) as computer:
        people, pages = _gather(computer, 8)
        next(_moves(computer, "kazuate", people))
        time.sleep(SETTLING)
        process = psutil.Process(computer.process.pid)
        cpu, size = sum(process.cpu_times()[:2]), _bytes(computer, "VmRSS")
        time.sleep(60 * minutes)
        share = (sum(process.cpu_times()[:2]) - cpu) / (60 * minutes)
        grown = _bytes(computer, "VmRSS") - size
        assert all(page.is_alive() for page in pages)
    yield Row(f"8 pages idle for {minutes:g} min", f"{share:.2%} of a core", "under 1%", share < 0.01)
    goal = "none" if minutes >= 60 else ""
    yield Row("  growth in memory", f"{grown / 1024:.0f} KB", goal, not goal or grown <= NOISE)


def taps(folder: Path) -> Iterator[Row]:
    counting = "addEventListener('click', () => { window.taps = (window.taps ?? 0) + 1 }, true)"
    counts = []
    with Computer(folder) as computer, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        computer.start()
        for name in ("ママ", "パパ"):
            phone = Screen(browser, computer.join_link)
            phone.page.evaluate(counting)
            phone.gives_name(name)
            phone.until(f".seats .mine:has-text('{name}')")
            counts.append(phone.page.evaluate("taps"))
    figure = "a name and {} tap for the first to come, and {} for the next".format(*counts)
    yield Row("from the scan to a seat", figure, "one", counts == [1, 1])


def start(folder: Path, rounds: int = 7) -> Iterator[Row]:
    require_fresh_build(checkout := Checkout.find())
    stock = stock_package(checkout)
    forget_real_accounts()
    with Computer(folder) as computer:
        next(_moves(computer, "omompakaru", _gather(computer, 8)[0]))
    commands = {"chabudai home": COMMAND, "make home": BY_MAKE}
    seconds: dict[str, list[float]] = {name: [] for name in (*commands, "stock")}
    with running_stage() as stage:
        family = families.Family(stage, 6, families.omompakaru)
        for _ in range(rounds):
            seconds["stock"].append(runs.cold(stage, stock, family.says(0, CHATTER)).timing.since_start)
            for name, command in commands.items():
                with Computer(folder, command) as computer:
                    began_at = time.perf_counter()
                    assert computer.start().join_link
                    seconds[name].append(time.perf_counter() - began_at)
                    computer.process.terminate()  # make passes this on.
                    computer.process.wait()
    for name in commands:
        share = median(ours / theirs for ours, theirs in zip(seconds[name], seconds["stock"], strict=True))
        figure = f"{median(seconds[name]):.2f} s, {share:.2f} of the stock bot's cold start"
        yield Row(f"a later `{name}` to its QR code", figure, "under 0.25", share < 0.25)


def _delays(folder: Path, polls_every: float, moves: int) -> list[float]:
    """From each public move's request until the last of the other pages has it, over both games."""
    delays, rng = [], Random(0)
    with Computer(folder) as computer:
        people, pages = _gather(computer, 8, polls_every)
        for number, game in enumerate(GAMES, 1):
            while len(delays) < moves * number:
                for person, sent_at, step in _moves(computer, game, people):
                    others = (page for page, who in zip(pages, [*people, None], strict=True) if who != person)
                    delays.append(max(page.has_step(step) for page in others) - sent_at)
                    time.sleep(rng.uniform(0, polls_every))
                    if len(delays) == moves * number:
                        break
    return delays


def _gather(computer: Computer, count: int, polls_every: float = 0) -> tuple[list[str], list[OpenPage]]:
    """The last page is the big screen. Polling ones are out of step with one another, as phones are."""
    computer.start()
    people, pages = [computer.join(f"person{number}") for number in range(1, count)], []
    for token in (*computer.tokens.values(), computer.screen):
        pages.append(OpenPage(computer, token, polls_every))
        time.sleep(polls_every / count)
    return people, pages


def _moves(computer: Computer, game: str, people: Sequence[str]) -> Iterator[tuple[str, float, int]]:
    """Plays a game with every seat filled. For each move that all can see: whose, when sent, and its step."""
    if GAMES.is_running(computer.table()):
        computer.page.takes(people[0], "end")
    if computer.table().match:  # An onlooker clears it away.
        computer.page.takes(people[-1], "open", game=game)
        computer.page.takes(people[-1], "leave")
    computer.deal(game, people[: GAMES[game].seat_counts[-1]])
    rng = Random(game)
    for number, turn in enumerate(turns(GAMES, computer.table)):
        shown = computer.page.state(turn.user_id)
        offer = offer_for(with_text(sensible(turn, rng), rng.choice(WORDS)), shown["offers"])
        act = {"key": f"{shown['deal']}-move-{number:04}", "step": shown["step"], "offer": offer}
        time.sleep(BETWEEN_MOVES)
        sent_at = time.perf_counter()
        step = computer.ask("/table/act", computer.tokens[turn.user_id], act).json["step"]
        if step != shown["step"]:
            yield turn.user_id, sent_at, step


def _bytes(computer: Computer, field: str) -> int:
    status = Path(f"/proc/{computer.process.pid}/status").read_text()
    return 1024 * int(re.findall(rf"{field}:\s*(\d+) kB", status)[0])
