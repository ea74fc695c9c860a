"""Today's topic through the page's routes."""

from urllib.parse import parse_qsl

from chabudai.playground.page_adapter import find_offer
from tests.support.page import Page, ask


class TodayPage(Page):
    """It remembers its look, as a phone does."""

    look = "today=1"

    def poll(self, seat=None, etag=None):
        query = dict(parse_qsl(self.look)) | ({} if seat is None else {"seat": seat})
        known = {"if-none-match": etag} if etag else {}
        return ask(self.home, "GET", "/table/state", self.token, query=query, **known)

    @property
    def today(self):
        return self.state()["today"]

    def offer(self, kind="today_word", seat=None):
        return find_offer(self.state(seat)["offers"], kind)

    def gives(self, text, seat=None):
        return self.takes("today_word", seat, text=text)["today"]

    def goes(self, label):
        """By the button with these words. It gives another page, so that a test can keep both."""
        today, there = self.today, TodayPage(self.home, self.token)
        there.look = next(
            it["look"] for it in today["ways"] + today.get("people", []) if label in it["label"]
        )
        return there

    def lent_to(self, child):
        self.takes("today_child", text=child)
        return self.goes(child)


def pages_of(family, *commands):
    family.start("おもんぱかる", *commands)
    return [TodayPage.of(member) for member in family.members]


def words_in(day):
    return [[(word["name"], word["text"]) for word in group["words"]] for group in day["groups"]]
