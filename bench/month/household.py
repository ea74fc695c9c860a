"""A family that is apart, on the free plan and without LIFF, and their bot on a simulated clock."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import date, datetime, time
from random import Random
from time import process_time
from typing import Any

from bench.evening.meter import Meter
from bench.evening.room import Exchange
from bench.evening.scripts import GAMES, THOUGHT_SECONDS
from chabudai.playground import driver
from chabudai.playground.clock import DAY, HOUR
from chabudai.playground.line import Entry, tap
from chabudai.playground.line.quota import JAPAN
from chabudai.playground.page_adapter import PageAdapter
from tests.page.gateway import ORIGIN
from tests.support.family import NAMES, Family, Heard, Member
from tests.support.games import CATALOG
from tests.support.playing import sensible

EVERYONE = (*NAMES, "ゆい", "そうた")
WORDS = ("りんご", "ラーメン", "りんご", "しんかんせん", "おばあちゃんの おにぎり", "ねこ", "カレーライス")
KINDS = {"/callback": "webhook", "/table/state": "poll", "/table/act": "move"}


class Household(Family):
    """It switches the daily post on at noon of its first day."""

    def __init__(self, members: int, first_day: date) -> None:
        self.meter = Meter()
        super().__init__(
            EVERYONE[:members],
            public_url=ORIGIN,
            wrap_dynamodb=lambda client: self.meter.around(client, "dynamodb"),
            wrap_http=lambda http: self.meter.around(http, "line"),
        )
        self.home.clock.advance(_moment(first_day, 12) - self.home.clock())
        self.post = self.mama.says("まいにち オン")

    @contextmanager
    def metered(self) -> Iterator[list[Exchange]]:
        """Every invocation of either function meanwhile."""
        home, exchanges = self.home, []

        def metering(handler: Callable[..., Any]) -> Callable[..., Any]:
            def handle(event: dict[str, Any], context: None) -> Any:
                usage, began = self.meter.start(), process_time()
                answer = handler(event, context)
                kind = KINDS.get(event.get("rawPath"), "round")
                size, cpu = len(answer.get("body", "").encode()), process_time() - began
                exchanges.append(Exchange(None, kind, 200, home.clock() * 1000, usage, cpu, size))
                self.meter.start()
                return answer

            return handle

        handlers = home.webhook, home.reminder
        home.webhook, home.reminder = map(metering, handlers)
        yield exchanges
        home.webhook, home.reminder = handlers

    def wait(self, seconds: float) -> None:
        """With a round on each hour."""
        clock, end = self.home.clock, self.home.clock() + seconds
        while (hour := (clock() // HOUR + 1) * HOUR) <= end:
            clock.advance(hour - clock())
            self.home.reminder({}, None)
        clock.advance(max(0, end - clock()))

    def wait_until(self, day: date, hour: int) -> None:
        self.wait(_moment(day, hour) - self.home.clock())

    def get_the_topic(self, day: date) -> list[Entry]:
        """Someone asks if no post has come by noon. Returns what the bot has put in the group."""
        since = len(self.group.transcript)
        self.wait_until(day, 12)
        if not _topic_in(self.group.transcript[since:]):
            self.mama.says("きょうの おだい")
        self.post = _topic_in(self.group.transcript[since:])
        return [entry for entry in self.group.transcript[since:] if entry.from_bot]

    def open_the_topic(self, member: Member) -> Heard:
        """By the post's button, which fills their 1:1 chat."""
        self.wait(60)
        return member.whispers(tap(self.line.events, member.person, self.group, self.post.actions[0]).draft)

    def everyone_answers(self) -> None:
        for number, member in enumerate(self.members, int(self.home.clock() // DAY)):
            self.open_the_topic(member)
            self.wait(THOUGHT_SECONDS)
            if (word := WORDS[number % len(WORDS)]) not in member.whispers(f"きょうの こたえ {word}"):
                raise RuntimeError(f"The word of {member} was not taken")

    def deal(self, game: str) -> bool:
        """To as many as the game seats. Returns whether every hand was pushed."""
        self.players = self.members[: CATALOG[game].seat_counts[-1]]
        self.gather(GAMES[game], self.players)
        hands_before = [len(player.pushed.messages) for player in self.players]
        self.mama.says("スタート")
        were_pushed = [
            len(it.pushed.messages) > had for it, had in zip(self.players, hands_before, strict=True)
        ]
        return all(were_pushed)

    def play_at_the_page(self, wits: Random) -> None:
        """Nobody is away: each page is seen between any two moves."""
        links = {player.id: player.pushed.link or player.whispers("てふだ").link for player in self.players}
        page = PageAdapter(lambda event: self.home.webhook(event, None), links)
        for turn in driver.turns(CATALOG, lambda: self.table):
            self.wait(THOUGHT_SECONDS)
            for player in self.players:
                page.state(player.id)
            page(turn, driver.with_text(sensible(turn, wits), "りんご"))


def _topic_in(entries: list[Entry]) -> Heard:
    posts = (
        it.message for it in entries if it.from_bot and "きょうの おだい" in it.message.get("altText", "")
    )
    return Heard(list(posts))


def _moment(day: date, hour: int) -> float:
    return datetime.combine(day, time(hour), JAPAN).timestamp()
