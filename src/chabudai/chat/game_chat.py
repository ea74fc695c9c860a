"""All that the bot needs to talk about one game. It works from views, and never sees a state."""

from collections.abc import Mapping, Sequence
from enum import Enum
from typing import Any, Protocol, TypeVar

from chabudai.chat.flex import Json, Message
from chabudai.chat.reading.meaning import Hearing, Play
from chabudai.chat.reading.phrase import Phrase, Words
from chabudai.chat.scene import Scene
from chabudai.games.base import Seat
from chabudai.language import Text

View = TypeVar("View", contravariant=True)


class GameChat(Protocol[View]):
    game: str
    title: Words
    emoji: str
    color: str
    blurb: Text
    has_easy_deck: bool
    words: Sequence[Words]
    """Its commands that need no argument."""
    help: Sequence[tuple[Text, Text]]
    """What to type, and what it does."""
    refusals: Mapping[Enum, Text]
    always_told: frozenset[Enum]
    """Refusals of something that the game was waiting for, which everyday words get too."""
    told_with_board: frozenset[Enum]

    def read(self, phrase: Phrase, hearing: Hearing) -> Play | None: ...

    def read_after_name(self, rest: Phrase, seat: Seat) -> Play | None:
        """A move that is aimed at the seat just named."""

    def read_free_text(self, text: str, view: View, seat: Seat, hearing: Hearing) -> Play | None:
        """The move that any text would be, if the game awaits text from this seat in this chat."""

    def before_move(self, move: Any, seat: Seat, confirmed: bool, view: View, scene: Scene) -> list[Message]:
        """Messages to send in place of making the move, if it needs another tap. May raise `Refused`."""

    def after_secret_move(self, move: Any, view: View, scene: Scene) -> list[Message]: ...

    def headline(self, view: View, scene: Scene) -> str:
        """What the game is waiting for, in one public sentence."""

    def caption(self, view: View, scene: Scene) -> str:
        """A few public words, or none, that tell this game from another of its kind."""

    def board(self, view: View, scene: Scene) -> list[Message]:
        """What has just happened, if that needs a message, and last the board."""

    def hand(self, view: View, scene: Scene) -> Json:
        """One seat's bubble. Pushed at a deal, so it should change only when the hand does."""

    def beside_hand(self, view: View, scene: Scene) -> list[Message]:
        """At most one message, from the group's view, to follow a hand that was asked for."""

    def drew_a_card(self, before: View, after: View) -> bool: ...

    def rules(self, scene: Scene) -> Message: ...


AnyChat = GameChat[Any]
