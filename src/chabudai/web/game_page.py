"""All that the page needs from a game. The drawing is in the game's own `static` folder."""

from collections.abc import Iterable, Mapping, Sequence
from enum import Enum
from typing import Any, Generic, NamedTuple, TypeVar

from chabudai.language import Language, Text
from chabudai.web.posted import Malformed, Posted

Json = dict[str, Any]
View = TypeVar("View")
Move = TypeVar("Move")


class Reader(NamedTuple):
    """What is public around a view."""

    language: Language
    names: Sequence[str]
    """By seat."""
    options: Any
    """The game's options, as they are in effect."""


def look_again(cause: Text) -> Text:
    """A refusal comes with the new snapshot, which shows what can be done now."""
    return Text(
        f"{cause.ja}。いまの ようすを みて、えらんでね", f"{cause.en}, so have a look and choose again."
    )


class GamePage(Generic[View, Move]):
    refusals: Mapping[Enum, Text]
    """For each of the game's reasons: the chat's sentence, unless that says what to type."""

    def view_json(self, view: View, reader: Reader) -> Json:
        raise NotImplementedError

    def offers(self, view: View, legal: Sequence[Move], reader: Reader) -> Iterable[Json]:
        """The legal moves as the page offers them, each with a `kind`. The caller adds the `seat`."""
        raise NotImplementedError

    def move(self, offer: Posted) -> Move | None:
        """None for a kind that is not this game's. Raises `Malformed`."""
        raise NotImplementedError

    def is_awaited(self, view: View) -> bool:
        """In a discreet wait, whether the view's own seat has yet to move."""
        return False

    def answer_to(self, move: Move, view: View) -> Json:
        """Fields for the answer to this move alone, which no poll repeats."""
        return {}

    def setting_offer(self, setting: Any, reader: Reader) -> Json:
        """One of a lobby's settings, as an `option`, `add_card` or `remove_card`."""
        raise NotImplementedError

    def setting(self, offer: Posted) -> Any:
        """The setting that such an offer stands for. Raises `Malformed`."""
        raise Malformed("This game has no such option")

    def record_json(self, record: Any, members: Mapping[int, str], language: Language) -> Json:
        """The game's own part of the album, given its members' names."""
        return {}


AnyPage = GamePage[Any, Any]
