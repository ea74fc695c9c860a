"""One Omompakaru among three who each come three waking hours after being told, and never by themselves.

They tap the real page, opened by the link in what told them, and give a word only where it asks for one.
Nobody uses the button that tells the group, so the bot's calls alone carry the game.
"""

import sys
from collections.abc import Sequence
from contextlib import redirect_stdout
from datetime import datetime
from io import StringIO
from itertools import count
from math import inf
from typing import NamedTuple

from playwright.sync_api import Browser

from bench.evening.goals import Goal
from bench.evening.scripts import ROUNDS
from chabudai.playground.clock import HOUR
from chabudai.playground.line.quota import FREE_PLAN, JAPAN
from chabudai.service.notifications import WAKING_HOURS
from chabudai.service.quota import SHARE_OF_THE_DAYS_TOPIC, Quota
from tests.page.gateway import ORIGIN
from tests.page.phone import Phone
from tests.support.drawn_chat import chromium
from tests.support.family import Family, Heard, Member

DEALT_ON = (1, 15, 26)
"""Days of a month of 31, at 19:00. By 8:00 on the later two, the day's topic has spent all that it may."""
HINTS_A_TOPIC = 3
COMES_AFTER = 3 * HOUR
TICK = 300
"""Seconds. It is also how long a visit takes."""
GIVEN_UP_AFTER_DAYS = 30
MOST_DAYS = 5


class Figures(NamedTuple):
    dealt_on: int
    pushes_left: int
    """At the deal."""
    days: float
    visits: int
    pushes: int
    hours_untold: float
    """The longest that anyone was awaited without having been told, in waking time."""

    def __str__(self) -> str:
        return (
            f"Dealt on day {self.dealt_on} with {self.pushes_left} pushes left: "
            f"{self.visits} visits, {self.pushes} pushes"
        )

    @property
    def goals(self) -> tuple[Goal, ...]:
        return (
            Goal("Days to finish", self.days, MOST_DAYS),
            Goal("Waking hours until a wait is told, the most", self.hours_untold, 1),
        )


class Player:
    def __init__(self, browser: Browser, member: Member, words: Sequence[str]) -> None:
        self.browser, self.member, self.words = browser, member, words
        self.phone: Phone | None = None
        self.link: str | None = None
        self.comes_in: float = inf
        """Waking seconds."""
        self._read_up_to = 0

    def look_at_notifications(self) -> None:
        transcript = self.member.person.chat.transcript
        new, self._read_up_to = transcript[self._read_up_to :], len(transcript)
        if link := Heard([it.message for it in new if it.from_bot and not it.notification_disabled]).link:
            self.link, self.comes_in = link, min(self.comes_in, COMES_AFTER)

    def visit(self) -> None:
        self.comes_in = inf
        if self.phone is None:
            self.phone = Phone(self.browser, self.member.family.home, self.link)
        else:
            self.phone.page.goto(self.link)
            self.phone.until(".prompt")
        while self._follow_the_page(self.phone):
            pass
        self.phone.page.goto("about:blank")

    def _follow_the_page(self, phone: Phone) -> bool:
        """One step, if the page leads to any."""
        phone.wait_for(lambda: not phone[".card-back"].count())
        if phone["[data-next]"].count():
            phone.tap("[data-next]")
        elif phone["form[data-offer=word]"].count():
            phone.write(self.words[int(phone[".topic small"].inner_text().split()[-1]) - 1])
        elif phone[".calling .card"].count() and phone[".clue"].count() < HINTS_A_TOPIC:
            phone.tap(".calling .card")
            phone.write("まるい")
        else:
            kinds = ("challenge", "reveal", "different")
            if kind := next((it for it in kinds if phone[f".calling [data-offer={it}]"].count()), None):
                phone.offer(kind)
            return kind is not None
        return True


def play(
    browser: Browser, dealt_on: int, rounds: Sequence[Sequence[str]] = ROUNDS, options: Sequence[str] = ()
) -> Figures:
    """`rounds` has each seat's word for each topic."""
    family = Family(public_url=ORIGIN)
    clock, quota = family.home.clock, family.line.quota
    clock.advance(((dealt_on - 1) * 24 + 7) * HOUR)  # From noon on the 1st.
    quota.used = used = _most_spent_by_the_days_topic(int(clock()) - 11 * HOUR) if dealt_on > 1 else 0
    players = [Player(browser, member, words) for member, *words in zip(family.members, *rounds, strict=True)]
    family.start("おもんぱかる", *options)
    dealt_at, visits, untold, longest_untold = clock(), 0, 0, 0
    for tick in count(1):
        for player in players:
            player.look_at_notifications()
        awaited = [players[seat] for seat in family.awaited()]
        if not awaited or clock() - dealt_at > GIVEN_UP_AFTER_DAYS * 24 * HOUR:
            break
        if datetime.fromtimestamp(clock(), JAPAN).hour in WAKING_HOURS:
            untold = untold + TICK if any(player.comes_in == inf for player in awaited) else 0
            longest_untold = max(longest_untold, untold)
            # Of those who come together, whoever is awaited is last, so that nobody finds a turn by luck.
            if due := sorted((it for it in players if it.comes_in <= 0), key=awaited.__contains__):
                due[0].visit()
                visits += 1
            for player in players:
                player.comes_in -= TICK
        clock.advance(TICK)
        if tick * TICK % HOUR == 0:
            family.home.reminder({}, None)
    for phone in filter(None, (player.phone for player in players)):
        phone.context.close()
    is_played_out = family.view().cleared and len(family.view().rounds) == len(rounds)
    days = (clock() - dealt_at) / (24 * HOUR) if is_played_out else inf
    return Figures(dealt_on, FREE_PLAN - used, days, visits, quota.used - used, longest_untold / HOUR)


def _most_spent_by_the_days_topic(posted_at: int) -> int:
    quota = Quota(FREE_PLAN)
    return max(n for n in range(FREE_PLAN) if quota.can_spare(n, SHARE_OF_THE_DAYS_TOPIC, posted_at))


def measure() -> list[Figures]:
    with chromium() as browser, redirect_stdout(StringIO()):  # The bot's log.
        return [play(browser, day) for day in DEALT_ON]


def main() -> None:
    games = measure()
    for game in games:
        print(game, *game.goals, sep="\n")
    sys.exit(not all(goal.met for game in games for goal in game.goals))


if __name__ == "__main__":
    main()
