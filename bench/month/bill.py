"""What today's topic adds to AWS's bill in a month of its tenth year, with no free allowance."""

from collections import Counter
from collections.abc import Iterator
from datetime import timedelta

from playwright.sync_api import Browser, Page

from bench.evening.at_the_page import NIGHT_SECONDS
from bench.evening.bill import STORED_BYTE, cost_of
from bench.evening.goals import Goal
from bench.evening.meter import item_size
from bench.evening.room import Exchange, Room
from bench.evening.scripts import THOUGHT_SECONDS
from bench.month.growth import COMPARED_ON
from bench.month.household import WORDS, Household
from chabudai.service.tables import SCRAPBOOK

DAYS, YEARS = 30, 10
READING_SECONDS = 60
COLD_START_SECONDS = 2
"""Assumed for every round, every message and every opening of the page. See "Speed" in docs/figures.md."""
BYTES_BESIDE_AN_ITEM = 100
FORM = "form[data-offer=today_word]"


def report(browser: Browser, house: Household) -> Iterator[str | Goal]:
    """For a household with a year of days. One more day is measured, and stands for each of the month's."""
    items = (item for key, item in house.home.dynamodb.items.items() if key.startswith(SCRAPBOOK))
    stored = YEARS * sum(item_size(item) + BYTES_BESIDE_AN_ITEM for item in items)
    day = _one_day(browser, house)
    bill = Counter({service: DAYS * cost for service, cost in cost_of(day).items()})
    bill["storage"] = stored * STORED_BYTE
    kinds = ", ".join(f"{count} {kind}s" for kind, count in Counter(it.kind for it in day).items())
    services = ", ".join(f"{service} {cost:.4f}" for service, cost in bill.items())
    yield f"A day at the page: {kinds}. The scrapbook after {YEARS} years: {stored / 1e6:.1f} MB"
    yield Goal(f"Dollars a month ({services})", bill.total(), 0.1)


def _one_day(browser: Browser, house: Household) -> list[Exchange]:
    """Everyone answers at the page, and comes back for the others' words. The last page is left open."""
    day = COMPARED_ON + timedelta(days=1)
    house.wait_until(COMPARED_ON, 23)
    with house.metered() as without_a_page:
        house.get_the_topic(day)
        cards = [house.open_the_topic(member) for member in house.members]
        house.wait_until(day, 23)
    links = [next(it["uri"] for it in card.actions if "today=1" in it.get("uri", "")) for card in cards]
    room = Room(browser, house)
    try:
        for link, word in zip(links, WORDS, strict=False):
            _answer(room, page := room.open(link), word)
            room.close(page)
        for link in links:
            room.close_all()
            room.open(link)
            room.wait(READING_SECONDS)
        room.wait(NIGHT_SECONDS)
    finally:
        room.close_all()
    openings = list({exchange.page: exchange for exchange in reversed(room.exchanges)}.values())
    cold = [it._replace(cpu_seconds=it.cpu_seconds + COLD_START_SECONDS) for it in without_a_page + openings]
    return cold + [it for it in room.exchanges if not any(it is first for first in openings)]


def _answer(room: Room, page: Page, word: str) -> None:
    room.wait(THOUGHT_SECONDS)
    page.wait_for_selector(f"{FORM} input", state="attached").fill(word)
    room.step(page, tap=f"{FORM} button")
    room.wait(READING_SECONDS)
    if word not in page.inner_text(".day"):
        raise RuntimeError(f"{word} was not taken on: {page.inner_text('body')}")
