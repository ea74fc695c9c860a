"""Real pages in Chromium, the real handler, and one simulated clock and network between them."""

import time
from collections.abc import Callable
from functools import partial
from heapq import heappop, heappush
from itertools import count
from pathlib import Path
from types import SimpleNamespace
from typing import Any, NamedTuple

from playwright.sync_api import Browser, Page, Route

from bench.evening.family import Three
from bench.evening.meter import Usage
from tests.page.gateway import forward
from tests.support.drawn_chat import HEIGHT, WIDTH
from tests.support.page import Answer

CALL_MS = 100
"""Of the page to the function and back, and of the function to DynamoDB or LINE."""
_SIMULATED = Path(__file__).with_name("simulated.js")


class Exchange(NamedTuple):
    """One request. Times are the simulated clock's, in milliseconds."""

    page: Page | None
    kind: str
    """"file", "poll" or "move", or with no page "webhook" or "round"."""
    status: int
    sent_at: float
    usage: Usage
    cpu_seconds: float
    size: int

    @property
    def arrived_at(self) -> float:
        return self.sent_at + CALL_MS / 2

    @property
    def answered_at(self) -> float:
        return self.sent_at + CALL_MS * (1 + len(self.usage.rounds))


class Room:
    def __init__(self, browser: Browser, family: Three) -> None:
        self.browser, self.home, self._meter = browser, family.home, family.meter
        self.exchanges: list[Exchange] = []
        self.now = self.home.clock() * 1000
        self._agenda: list[tuple[float, int, Callable[[], None]]] = []
        self._order = count()
        self._wakes: dict[Page, float | None] = {}

    def open(self, url: str) -> Page:
        page = self.browser.new_page(
            viewport={"width": WIDTH, "height": HEIGHT}, locale="ja-JP", reduced_motion="reduce"
        )
        page.add_init_script(_SIMULATED.read_text().replace("START", str(self.now)))
        page.route("**/*", lambda route: self._serve_file(page, route))
        page.goto(url)
        self.step(page)
        return page

    def close(self, page: Page) -> None:
        del self._wakes[page]
        page.close()

    def close_all(self) -> None:
        for page in list(self._wakes):
            self.close(page)

    def wait(self, seconds: float) -> None:
        end = self.now + seconds * 1000
        while self._agenda and self._agenda[0][0] <= end:
            at, _, happen = heappop(self._agenda)
            self._set_clock(at)
            happen()
        self._set_clock(end)

    def step(self, page: Page, **what: Any) -> None:
        """Lets the page run at the present moment, with an `answer` delivered or a `tap` made."""
        if page.is_closed():
            return
        done = page.evaluate("simulate", {"at": self.now, **what})
        for request in done["requests"]:
            # A move is handled once its read and its write would be done, so that no poll sees it sooner.
            calls = 2.5 if request["method"] == "POST" else 0.5
            self._at(self.now + CALL_MS * calls, partial(self._arrive, page, request, self.now))
        wakes = done["wakes"]
        if wakes is not None and wakes != self._wakes.get(page):
            self._at(wakes, lambda: self.step(page) if self._wakes.get(page) == wakes else None)
        self._wakes[page] = wakes

    def _arrive(self, page: Page, request: dict[str, Any], sent_at: float) -> None:
        number, kind = request.pop("id"), "move" if request["method"] == "POST" else "poll"
        answer = self._handle(page, kind, SimpleNamespace(**request), sent_at)
        delivered = {"id": number, "status": answer.status, "headers": answer.headers, "body": answer.body}
        self._at(self.exchanges[-1].answered_at, lambda: self.step(page, answer=delivered))

    def _serve_file(self, page: Page, route: Route) -> None:
        """It is counted as a browser would be sent it, compressed, which a fulfilled route cannot be."""
        headers = {"accept-encoding": "gzip"}
        self._handle(
            page,
            "file",
            SimpleNamespace(url=route.request.url, method="GET", post_data=None, headers=headers),
            self.now,
        )
        answer = forward(self.home, route.request)
        route.fulfill(status=answer.status, headers=answer.headers, body=answer.body)

    def _handle(self, page: Page, kind: str, request: Any, sent_at: float) -> Answer:
        usage, began = self._meter.start(), time.process_time()
        answer = forward(self.home, request)
        cpu = time.process_time() - began
        self._meter.start()
        if answer.status >= 400:
            raise RuntimeError(f"The page's {kind} got {answer.status}: {answer.body}")
        size = len(answer.body.encode() if isinstance(answer.body, str) else answer.body)
        self.exchanges.append(Exchange(page, kind, answer.status, sent_at, usage, cpu, size))
        return answer

    def _at(self, moment: float, happen: Callable[[], None]) -> None:
        heappush(self._agenda, (moment, next(self._order), happen))

    def _set_clock(self, moment: float) -> None:
        self.now = max(self.now, moment)
        self.home.clock.advance(max(0, self.now / 1000 - self.home.clock()))
