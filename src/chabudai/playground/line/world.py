"""The people, their chats, and what has been said in each."""

import threading
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

from chabudai.playground.line.ids import Ids
from chabudai.playground.line.wire import Json

ChatKind = Literal["user", "group", "room"]
Via = Literal["person", "reply", "push", "notice"]
_OPEN_TO_PUSHES_FOR = 7 * 24 * 3600


class Impossible(ValueError):
    """Nobody could do this on a real phone."""


class Friendship(StrEnum):
    FRIEND = "friend"
    NON_FRIEND = "non-friend"
    BLOCKED = "blocked"


@dataclass(frozen=True)
class Account:
    """The bot's LINE Official Account."""

    user_id: str = "U" + "b07" * 10 + "00"
    basic_id: str = "@chabudai"
    name: str = "ちゃぶ台"


@dataclass(eq=False, slots=True)
class Entry:
    """One line of a transcript. A notice is LINE's own grey line, about its `sender` or else the bot."""

    id: str
    at: float
    via: Via
    message: Json
    sender: "Person | None" = None
    notification_disabled: bool = False

    @property
    def from_bot(self) -> bool:
        return self.via in ("reply", "push")


@dataclass(eq=False)
class Chat:
    id: str
    kind: ChatKind
    name: str
    members: "list[Person]" = field(repr=False)
    has_bot: bool = True
    transcript: list[Entry] = field(default_factory=list, repr=False)

    def bot_messages(self, since: int = 0) -> list[Json]:
        """What the bot has said here, from that position in the transcript on."""
        return [entry.message for entry in self.transcript[since:] if entry.from_bot]


@dataclass(eq=False)
class Person:
    id: str
    name: str
    friendship: Friendship
    consents: bool = True  # to profile access; without it, their group messages carry no userId
    wrote_to_bot_at: float | None = None
    chat: Chat = field(init=False, repr=False)  # their 1:1 chat with the bot

    def __post_init__(self) -> None:
        self.chat = Chat(self.id, "user", self.name, [self])

    def gets_pushes(self, now: float) -> bool:
        if self.friendship is Friendship.NON_FRIEND and self.wrote_to_bot_at is not None:
            return now - self.wrote_to_bot_at <= _OPEN_TO_PUSHES_FOR
        return self.friendship is Friendship.FRIEND


class World:
    """Adding people and chats sets the scene and causes no event."""

    def __init__(self, now: Callable[[], float], seed: int | None = None) -> None:
        self.now = now
        self.ids = Ids(seed)
        self.lock = threading.RLock()
        self.bot = Account()
        self.people: dict[str, Person] = {}
        self.chats: dict[str, Chat] = {}

    def add_person(self, name: str, *, friend: bool = True, consents: bool = True) -> Person:
        with self.lock:
            friendship = Friendship.FRIEND if friend else Friendship.NON_FRIEND
            person = Person(self.ids.hex("U"), name, friendship, consents)
            self.people[person.id] = person
            self.chats[person.id] = person.chat
            return person

    def add_group(self, name: str, members: Iterable[Person], *, has_bot: bool = True) -> Chat:
        return self._add_chat("group", "C", name, members, has_bot)

    def add_room(self, members: Iterable[Person], *, has_bot: bool = True) -> Chat:
        return self._add_chat("room", "R", "", members, has_bot)

    def post(
        self, chat: Chat, via: Via, message: Json, sender: Person | None = None, *, silent: bool = False
    ) -> Entry:
        with self.lock:
            entry = Entry(self.ids.message(), self.now(), via, message, sender, silent)
            chat.transcript.append(entry)
            return entry

    def _add_chat(
        self, kind: ChatKind, prefix: str, name: str, members: Iterable[Person], has_bot: bool
    ) -> Chat:
        with self.lock:
            chat = Chat(self.ids.hex(prefix), kind, name, list(members), has_bot)
            self.chats[chat.id] = chat
            return chat
