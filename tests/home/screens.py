"""Phones and the big screen in Chromium, on a Wi-Fi of their own and in real time."""

import io
import re

import zxingcpp
from PIL import Image

PHONE, LAPTOP, TELEVISION = (375, 667), (1280, 720), (1920, 1080)
ELSEWHERE = re.compile(r"LINE|グループ|トーク|つうち|プッシュ|(?i:\b(group|chat|push))")
# A tap with no place, which the page never takes for a slip. What has been read is tapped away first.
_PRESS = """(selector) => {
  const wanted = document.querySelector("[aria-busy]") ? null : document.querySelector(selector);
  (wanted ?? document.querySelector("[data-next], .take-phone:not([aria-busy])"))?.click();
  return Boolean(wanted);
}"""
_OUT_OF_SIGHT = """() => [
  ...document.querySelectorAll(".stage :is(.table *, .prompt, .qr, .name, .people *)"),
].filter((element) => element.checkVisibility() && !element.closest(".unseen, .badge, svg *"))
  .filter((element) => {
    const box = element.getBoundingClientRect();
    const frame = (element.closest(".table") ?? document.querySelector(".stage")).getBoundingClientRect();
    const isOut = box.bottom > frame.bottom + 8 || box.right > frame.right + 8 || box.top < frame.top - 8;
    const hasText = [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
    const isSmall = hasText && parseFloat(getComputedStyle(element).fontSize) < innerHeight / 40;
    return box.width > 0 && (isOut || isSmall);
  })
  .map((element) => element.outerHTML.slice(0, 90))"""


class Screen:
    def __init__(self, browser, url, size=PHONE, locale="ja-JP"):
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            has_touch=True,
            locale=locale,
            reduced_motion="reduce",
        )
        self.context.set_default_timeout(60_000)
        self.page, self.errors, self.requests = self.context.new_page(), [], []
        self.page.on("pageerror", lambda error: self.errors.append(error.stack))
        self.page.on("console", lambda line: "Security Policy" in line.text and self.errors.append(line.text))
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.goto(url)

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def until(self, selector):
        self[selector].first.wait_for()
        assert not ELSEWHERE.search(self["#page"].text_content())
        return self[selector].first

    def press(self, selector):
        self.page.wait_for_function(_PRESS, arg=selector, polling=50)
        self["[aria-busy]"].first.wait_for(state="detached")
        self.until(".prompt")

    def offer(self, kind):
        self.press(f"button[data-offer={kind}]")

    def write(self, text, form=".entry"):
        self.press(f"{form} input")
        self[f"{form} input"].fill(text)
        self.press(f"{form} button:enabled")

    def gives_name(self, name):
        """A name and one tap."""
        self.until(".joining input").fill(name)
        self[".joining button"].first.tap()

    def scan(self, url):
        self.page.goto("about:blank")
        self.page.goto(url)

    def qr_code(self):
        """As a camera reads it."""
        self.until(".qr")
        (found,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(self.page.screenshot())))
        return found.text

    def unreadable(self):
        """What is off the table or too small for across a room, at either size."""
        faults = []
        for width, height in (TELEVISION, LAPTOP):
            self.page.set_viewport_size({"width": width, "height": height})
            self.page.evaluate("new Promise(requestAnimationFrame)")
            faults += self.page.evaluate(_OUT_OF_SIGHT)
        return faults
