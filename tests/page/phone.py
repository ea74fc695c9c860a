"""One browser at the table page. Its requests go straight to the handler, and never to a network."""

import json
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import Error

from tests.page.gateway import ORIGIN, forward

NODE_MODULES = Path(__file__).parents[2] / "node_modules"
AXE = NODE_MODULES / "axe-core/axe.min.js"
PHONE, SMALL_PHONE, TABLET = (375, 667), (320, 568), (768, 1024)
TAP_TARGET = 44
BEAT_MS = 700
PATIENCE = 150
WAYS_ON = "[data-next], .take-phone:not([aria-busy])"

HIDE = """(hidden) => {
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""
LARGE_TEXT = 'localStorage.setItem("chabudai:preferences:large-text", "true");'

_RECORD_SPEECH_AND_SOUND = """
window.spoken = [];
window.notes = 0;
window.msPerLetter = 1;
// A voice as strict as WebKit's, which drops all speech until some has been asked for inside a tap.
let isUnlocked = false, saying = null;
speechSynthesis.getVoices = () => [{ lang: "ja-JP" }, { lang: "en-US" }];
speechSynthesis.speak = (utterance) => {
  isUnlocked ||= window.event?.type === "click";
  if (!isUnlocked || !utterance.text) return;
  spoken.push(utterance.text);
  queueMicrotask(() => dispatchEvent(new CustomEvent("said", { detail: utterance.text })));
  utterance.dispatchEvent(new Event("start"));
  const end = () => { saying = null; utterance.dispatchEvent(new Event("end")); };
  saying = setTimeout(end, msPerLetter * utterance.text.length);
};
speechSynthesis.cancel = () => {
  if (saying) spoken.push(`${spoken.pop()} (cut off)`);
  saying = clearTimeout(saying);
};
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (when) { notes++; start.call(this, when); };
"""
_RECORD_TAPS = """
addEventListener("click", (event) => { window.lastTap = event; }, true);
"""
_COUNT_CALLS = """
window.callsOut = 0;
for (const [owner, name] of [[window, "fetch"], [Response.prototype, "json"], [Response.prototype, "text"]]) {
  const plain = owner[name];
  owner[name] = function (...how) {
    callsOut++;
    return plain.apply(this, how).finally(() => { callsOut--; });
  };
}
"""
_LAYOUT_FAULTS = """(least) => {
  const scope = document.querySelector("dialog") ?? document.body;
  return [...scope.querySelectorAll("button:enabled, a, input, h1, h2, p")].flatMap((element) => {
    if (!element.checkVisibility() || element.closest(".unseen")) return [];
    const { left, right } = element.getBoundingClientRect();
    // A row of tiles is one line, so a tile need only be as wide as WCAG asks.
    const narrowest = element.matches(".tile") ? 24 : least;
    const isSmall = element.matches("button, a, input")
      && (element.offsetWidth < narrowest || element.offsetHeight < least);
    const name = element.outerHTML.slice(0, 120);
    return [isSmall && `too small: ${name}`, (left < -1 || right > innerWidth + 1) && `cut off: ${name}`];
  }).filter(Boolean);
}"""
READING_FAULTS = """() => {
  const scope = document.querySelector("dialog") ?? document.getElementById("page");
  const faults = [];
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    if (text.parentElement.closest(".unseen")) continue;
    for (const word of text.data.matchAll(/[A-Za-z]{2,12}/g)) {
      const range = new Range();
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      if (range.getClientRects().length > 1) faults.push(`broken: ${word[0]}`);
    }
  }
  for (const element of [scope, ...scope.querySelectorAll(":not(.unseen, input, .confetti, .cushion)")]) {
    if (getComputedStyle(element).overflow === "visible" || element.closest(".unseen, svg")) continue;
    const hidden = element.scrollHeight - element.clientHeight - element.scrollTop;
    if (element.scrollWidth > element.clientWidth + 1) faults.push(`cut short: ${element.className}`);
    if (hidden > 16 && !element.matches(".story") && getComputedStyle(element, "::after").content !== '"▼"')
      faults.push(`scrolls unseen: ${element.className}`);
  }
  for (const row of scope.querySelectorAll(".tiles"))
    if (new Set([...row.children].map((tile) => tile.offsetTop)).size > 1) faults.push("a row wraps");
  return faults;
}"""
_POINT_TO_TAP = """([element]) => {
  element.scrollIntoView({ block: "nearest" });
  const { left, top, width, height } = element.getBoundingClientRect();
  const point = [left + width / 2, top + height / 2];
  return !element.disabled && element.contains(document.elementFromPoint(...point)) && point;
}"""
_IN_SIGHT = """(elements) => elements.length > 0 && elements.every((element) => {
  const box = element.getBoundingClientRect();
  const floor = element.closest(".table") ? document.querySelector(".tray").getBoundingClientRect().top : 1e9;
  return box.top >= -1 && box.bottom <= Math.min(innerHeight, floor) + 1;
})"""


class Phone:
    """`line` is "up", "down", "loses answers", "throttled", or "slow": requests wait for `release`.

    On one that `trembles`, every tap comes twice, and the page must take only the first.
    """

    def __init__(self, browser, home, url, size=PHONE, elsewhere=None, script="", **options):
        """`elsewhere` sees each request first, and says whether it has answered it."""
        self.home, self.elsewhere = home, elsewhere or (lambda route: False)
        self.line, self.requests, self.errors, self.taps = "up", [], [], 0
        self.trembles = False
        self._held = []
        options = {"reduced_motion": "reduce", "locale": "ja-JP"} | options
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]}, has_touch=True, **options
        )
        self.context.set_default_timeout(15_000)
        self.context.route("**/*", self._answer)
        self.context.add_init_script(_RECORD_SPEECH_AND_SOUND + _RECORD_TAPS + _COUNT_CALLS + script)
        # Time passes only when a test says so, however busy the machine is.
        self.context.clock.install(time=0)
        self.context.clock.pause_at(3600)
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(error.stack))
        self.page.on("console", self._note_policy_violation)
        self.page.goto(url)
        self.until(".prompt")

    def __getitem__(self, selector):
        return self.page.locator(selector)

    @property
    def prompt(self):
        return self[".prompt"].inner_text()

    @property
    def acts(self):
        return [json.loads(request.post_data) for request in self.requests if request.url.endswith("/act")]

    @property
    def polls(self):
        return [request for request in self.requests if "/state" in request.url]

    @property
    def spoken(self):
        return self.page.evaluate("spoken")

    def pass_time(self, milliseconds):
        """And lets the answers in, which would otherwise take more of the page's time on a busy machine."""
        self.context.clock.run_for(milliseconds)
        with suppress(Error):  # The page may be loading itself again.
            calls_out = (self.page.evaluate("window.callsOut ?? 0") for _ in range(10 * PATIENCE))
            assert any(count <= len(self._held) for count in calls_out), "A call is never answered"

    def until(self, selector, tapping_on=False):
        """Lets the page's time pass until this is there. `tapping_on` taps past replays and curtains."""
        for _ in range(PATIENCE):
            assert self.errors == []
            with suppress(Error):  # The page may be loading itself again.
                if self[selector].count():
                    return self[selector].first
            if tapping_on:
                self[WAYS_ON].evaluate_all("([button]) => button?.click()")
            self.pass_time(BEAT_MS)
        raise AssertionError(f"No {selector} on: {self['body'].inner_text()[-400:]!r}")

    def wait_for(self, condition):
        for _ in range(PATIENCE):
            if condition():
                return
            self.pass_time(BEAT_MS)
        raise AssertionError(f"Still waiting, on: {self['body'].inner_text()[-400:]!r}")

    def tap(self, selector):
        """Taps, and waits for the answer to any move that the tap made."""
        for _ in range(4):  # The page drops a tap on what has only just moved, and a person taps again.
            self.until(selector, tapping_on=True)
            self.pass_time(BEAT_MS)
            assert self.layout_faults() == []
            if self.tap_at(point := self.point_of(selector)):
                self.taps += 1
                if self.trembles:
                    self.pass_time(450)
                    assert not self.tap_at(point), f"A second tap on {selector} was taken"
                return
        raise AssertionError(f"{selector} takes no tap")

    def point_of(self, selector):
        point = self[selector].evaluate_all(_POINT_TO_TAP)
        assert point, f"{selector} is disabled, or under something else"
        return point

    def tap_at(self, point):
        """At once, whatever is there. Returns whether the page took it."""
        # Playwright's own tap waits for several frames, which would be most of a game's time.
        self.page.touchscreen.tap(*point)
        try:
            was_taken = self.page.evaluate("!window.lastTap?.defaultPrevented")
        except Error:  # It led to another page.
            return True
        if self.line == "up":
            self._await_answer()
        return was_taken

    def offer(self, kind):
        self.tap(f"button[data-offer={kind}]")

    def agree_to(self, kind):
        self.tap(f"button[data-asks={kind}]")
        self.offer(kind)

    def write(self, text):
        self.until("input", tapping_on=True).fill(text)
        self.tap(".entry button")

    def menu(self, words):
        self.tap("[aria-label=メニュー]")
        self.tap(f"dialog button:has-text('{words}')")

    def reload(self):
        self.page.reload()
        self.until(".prompt")

    def hold(self, route):
        """Leaves it unanswered until `release`. True, as `elsewhere` says of a request that it takes."""
        self._held.append(route)
        return True

    def release(self):
        self.line = "up"
        while self._held:
            self._forward(self._held.pop(0))
        self._await_answer()

    def layout_faults(self):
        return self.page.evaluate(_LAYOUT_FAULTS, TAP_TARGET)

    def reading_faults(self):
        return self.page.evaluate(READING_FAULTS)

    def caught_up(self, family):
        """Until the page has the table's present step."""
        self.until(f"[data-step='{family.table.step}']")

    def sees_all_of(self, selector):
        return self[selector].evaluate_all(_IN_SIGHT)

    def serious_findings(self):
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text())
        self.context.clock.resume()
        violations = self.page.evaluate("axe.run({ preload: false }).then((result) => result.violations)")
        self._pause()
        return [
            (found["id"], [node["html"][:150] for node in found["nodes"]])
            for found in violations
            if found["impact"] in ("serious", "critical")
        ]

    def _pause(self):
        self.context.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 1)

    def _await_answer(self):
        assert any(self["[aria-busy]"].count() == 0 for _ in range(10 * PATIENCE))

    def _answer(self, route):
        request = route.request
        self.requests.append(request)
        is_call = request.resource_type == "fetch"
        if self.elsewhere(route):
            return
        if not request.url.startswith(f"{ORIGIN}/") or (is_call and self.line == "down"):
            route.abort()
        elif is_call and self.line == "throttled":
            route.fulfill(status=429, json={"message": "Too Many Requests"})
        elif is_call and self.line == "slow":
            self.hold(route)
        else:
            self._forward(route, loses_answer=is_call and self.line == "loses answers")

    def _forward(self, route, loses_answer=False):
        request = route.request
        answer = forward(self.home, request)
        if answer.status >= 500:
            self.errors.append(f"{answer.status} from {request.url}")
        if loses_answer:
            route.abort()
        else:
            route.fulfill(status=answer.status, headers=answer.headers, body=answer.body)

    def _note_policy_violation(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)
