"""A child who cannot read. They get what the phone says, what glows, and the pictures on its buttons."""

import re
from dataclasses import dataclass
from random import Random

SENSES = r"""
const look = (selector) => [...document.querySelectorAll(selector)].flatMap((element) => {
  const { left, top, width, height } = element.getBoundingClientRect();
  const point = [left + width / 2, top + height / 2];
  const pictures = (element.textContent.match(/\p{Extended_Pictographic}/gu) ?? []).join("");
  return element.contains(document.elementFromPoint(...point)) ? [{ point, pictures }] : [];
});
window.glowing = () => look("[data-meant]");
window.buttons = () => look("button");
window.heard = [];
addEventListener("said", ({ detail }) => heard.push({ text: detail, glowing: glowing() }));
"""
PICTURES = {
    "ほのお": "🔥",
    "メガホン": "📣",
    "でんきゅう": "💡",
    "たて": "🛡",
    "ゆび": "👉",
    "チェック": "✅",
    "ばつ": "❌",
}
ASKS_FOR_A_TAP = re.compile("おしてね|えらんでね|こたえてね|きめてね|いくつ|めくろう|あてる？")
A_PAUSE_MS = 1000


@dataclass
class Line:
    text: str
    glowing: list


class Ear:
    def __init__(self, phone):
        self._page, self._tap_at, self._pass_time = phone.page, phone.tap_at, phone.pass_time
        self._whim = Random(5)
        self.transcript = []
        self._since_tap = []

    def listen(self):
        """Until the phone falls silent."""
        while True:
            self._pass_time(A_PAUSE_MS)
            lines = [Line(**line) for line in self._page.evaluate("heard.splice(0)")]
            if not lines:
                return
            self.transcript += lines
            self._since_tap += lines

    def has_heard(self, words):
        return any(words in line.text for line in self._since_tap)

    def forget(self):
        self._since_tap = []

    def tap_what_glows(self):
        self._tap(self._whim.choice(self._page.evaluate("glowing()")))

    def do_as_told(self):
        """Takes up one of the things said since their last tap, if any asked for one."""
        buttons, glowing = self._page.evaluate("[buttons(), glowing()]")
        named = [
            button
            for line in self._since_tap
            for name, picture in PICTURES.items()
            for button in buttons
            if name in line.text and picture in button["pictures"] and button in line.glowing
        ]
        is_asked = any(ASKS_FOR_A_TAP.search(line.text) for line in self._since_tap)
        ways = named + (self._whim.sample(glowing, 1) * 2 if is_asked and glowing else [])
        if ways:
            self._tap(self._whim.choice(ways))
        return bool(ways)

    def _tap(self, thing):
        if self._tap_at(thing["point"]):
            self.forget()
