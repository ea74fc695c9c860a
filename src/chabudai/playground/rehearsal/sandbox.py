"""A bot and its family, all in memory, where anything can be tried and then taken back."""

import itertools
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from random import Random

from chabudai.app.settings import Settings
from chabudai.app.wiring import build_bot
from chabudai.chat.parsing.phrase import Words
from chabudai.handlers import reminder, webhook
from chabudai.language import Language
from chabudai.playground.clock import Clock
from chabudai.playground.household import Household
from chabudai.playground.line import Chat, InProcessHttp, Json, Person, StandInLine
from chabudai.playground.memory_dynamodb import MemoryDynamoDB
from chabudai.playground.peek import stored_table
from chabudai.service.links import Links
from chabudai.table.model import Table

NOON_IN_TOKYO = 1_798_772_400
PAGE_URL = "https://rehearsal.example/table"
PASSPHRASE = "sesame"
# Hieroglyphs take the most of LINE's limits, at four bytes and two UTF-16 units, and the least of a name's.
WIDE_LETTERS = range(0x13000, 0x1342F)

Said = list[tuple[Chat, Json]]


class _Home(Household):
    def deliver(self, event: Json) -> None:
        """A second apart, and by the clock: the stand-in's own timestamps never go back after a trial."""
        self.clock.advance(1)
        super().deliver(event | {"timestamp": int(self.clock() * 1000)})


class Sandbox:
    def __init__(self, language: Language, seed: int = 0) -> None:
        self.language = language
        self.clock = Clock(frozen_at=NOON_IN_TOKYO)
        self.line = line = StandInLine(now=self.clock, seed=seed, quota=None)
        self.rng = Random(seed)
        self._dynamodb = MemoryDynamoDB()
        self._letters = itertools.cycle(map(chr, WIDE_LETTERS))
        settings = Settings(
            table_name="rehearsal",
            channel_secret=line.channel_secret,
            access_token=line.access_token,
            passphrase=PASSPHRASE,
            liff_id=line.login.liff.register(PAGE_URL),
        )
        self._build = partial(
            build_bot,
            now=self.clock,
            stopwatch=lambda: 0.0,
            sleep=lambda seconds: None,
            rng_for=lambda key: self.rng,
            dynamodb=self._dynamodb,
            http=InProcessHttp(line),
        )
        self._bot = self._build(settings)
        handlers = webhook.make_handler(lambda: self._bot), reminder.make_handler(lambda: self._bot)
        self.home = _Home(line, self.clock, *handlers)

    @contextmanager
    def without_liff(self) -> Iterator[None]:
        """The group's boards then lead to the page another way."""
        bot = self._bot
        self._bot = self._build(bot.settings.model_copy(update={"liff_id": ""}))
        try:
            yield
        finally:
            self._bot = bot

    @property
    def messages(self) -> list[Json]:
        """All that the bot has tried to send, whatever the stand-in made of it."""
        return [message for call in self.line.calls for message in call.messages]

    def wide_text(self, length: int) -> str:
        """Unlike any before it."""
        return next(self._letters) * length

    @contextmanager
    def trial(self) -> Iterator[None]:
        """Afterwards the bot's memory and the time are as they were."""
        items, began_at = {key: dict(item) for key, item in self._dynamodb.items.items()}, self.clock()
        try:
            yield
        finally:
            self._dynamodb.items = items
            self.clock.advance(began_at - self.clock())

    @contextmanager
    def listening(self, *chats: Chat) -> Iterator[Said]:
        """Afterwards, the list holds what the bot said in these chats meanwhile."""
        said: Said = []
        marks = [(chat, len(chat.transcript)) for chat in chats]
        yield said
        said += [(chat, message) for chat, mark in marks for message in chat.bot_messages(mark)]

    def table(self, chat: Chat) -> Table:
        """The one look behind the handlers."""
        return stored_table(self._bot.service, chat.id)

    def handle(self, group: Chat) -> str:
        """As the post's button gives it."""
        return Links(self.line.channel_secret).handle(group.id)

    def command(self, person: Person, chat: Chat, words: Words, argument: str = "") -> None:
        self.home.say(person, chat, f"{self.spell(words)} {argument}".rstrip())

    def spell(self, words: Words) -> str:
        """The slash marks it as meant for the bot."""
        return f"/{words.text.say(self.language)}"
