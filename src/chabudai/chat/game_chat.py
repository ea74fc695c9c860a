"""All that the bot needs to talk about one game. It works from views, and never sees a state.

A game must give only the fields that have no default.
"""

from collections.abc import Callable, Collection, Mapping, Sequence
from enum import Enum
from typing import Any, NamedTuple

from chabudai.chat.flex import Json, Message
from chabudai.chat.parsing.meaning import ParseContext, Play, Setting
from chabudai.chat.parsing.phrase import Phrase, Words
from chabudai.chat.render_context import RenderContext
from chabudai.games.base import Seat
from chabudai.language import Text

View = Any
Options = Any


def _nothing(*arguments: object) -> None:
    return None


def _no_messages(*arguments: object) -> list[Any]:
    return []


class GameGrammar(NamedTuple):
    words: Sequence[Words]
    """Its commands that are worth offering after a near miss."""
    read: Callable[[Phrase, ParseContext], Play | None]
    read_setting: Callable[[Phrase, ParseContext], Setting | None] = _nothing
    read_after_name: Callable[[Phrase, Seat], Play | None] = _nothing
    """A move that is aimed at the seat just named."""
    read_free_text: Callable[[str, View, Seat, ParseContext], Play | None] = _nothing
    """The move that any text would be, if the game awaits text from this seat in this chat."""


class GameWords(NamedTuple):
    """All that it takes to read a message, which is much less to import than a game's whole chat."""

    game: str
    title: Words
    grammar: GameGrammar


class Board(NamedTuple):
    headline: Callable[[View, RenderContext], str]
    """What the game is waiting for, in one public sentence."""
    draw: Callable[[View, RenderContext], list[Message]]
    """What has just happened, if that needs a message, and last the board."""
    caption: Callable[[View, RenderContext], str | None] = _nothing
    """A few public words that tell this game from another of its kind."""
    before_move: Callable[[Any, Seat, bool, View, RenderContext], list[Message]] = _no_messages
    """Messages to send in place of a move that needs another tap, unless confirmed. May raise `Refused`."""
    last_seen: Callable[[View, Collection[Seat]], int] = lambda view, seats: 0
    """The game's progress just after these seats last moved."""
    news: Callable[[View, RenderContext], list[str]] = _no_messages
    """A few public lines on what has happened since `context.told`, which a call begins with."""


class Hand(NamedTuple):
    draw: Callable[[View, RenderContext], Json]
    """One seat's bubble. Pushed at a deal, so it should change only when the hand does."""
    beside: Callable[[View, RenderContext], list[Message]] = _no_messages
    """At most one message, from the group's view, to follow a hand that was asked for."""
    after_secret_move: Callable[[Any, View, RenderContext], list[Message]] = _no_messages


class Help(NamedTuple):
    blurb: Text
    commands: Sequence[tuple[Text, Text]]
    """What to type, and what it does."""
    rules: Callable[[RenderContext], Message]
    refusals: Mapping[Enum, Text] = {}
    always_told: frozenset[Enum] = frozenset()
    """Refusals of something that the game was waiting for, which everyday words get too."""
    told_with_board: frozenset[Enum] = frozenset()


class Switch(NamedTuple):
    """A row of the settings card."""

    title: Text
    words: Words
    is_on: bool


class Extras(NamedTuple):
    """How the game's options and record are shown."""

    lobby_notes: Callable[[Options, RenderContext], list[Json]] = _no_messages
    lobby_buttons: Callable[[Options, RenderContext], list[Json | None]] = _no_messages
    switches: Callable[[Options], list[Switch]] = _no_messages
    menu_words: Sequence[Words] = ()
    as_kept: Callable[[Any, Options], Any] = lambda setting, options: setting
    """A typed setting, spelt as the options have it."""
    after_setting: Callable[[Any, Options, Options, RenderContext], Message | None] = _nothing
    """From the options before and after. Without one, the lobby or the settings card is shown."""
    album_lines: Callable[[Any, RenderContext], list[str]] = _no_messages
    album_panels: Callable[[Any, Mapping[int, str], RenderContext], list[Json]] = _no_messages
    """From the record and the members' names."""


class GameChat(NamedTuple):
    game: str
    title: Words
    emoji: str
    color: str
    grammar: GameGrammar
    board: Board
    hand: Hand
    help: Help
    extras: Extras = Extras()
