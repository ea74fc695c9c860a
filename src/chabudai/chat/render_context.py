"""The public surroundings that a card is drawn in: language, names, and where its buttons lead."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote

from chabudai.chat.flex import Json
from chabudai.chat.parsing.phrase import Words
from chabudai.chat.parsing.vocabulary import HAND
from chabudai.chat.postback import KEYBOARD, Postback
from chabudai.games.base import Seat
from chabudai.language import Language, Text, listed
from chabudai.table.model import Player


@dataclass(frozen=True)
class RenderContext:
    language: Language
    table_id: str
    step: int
    players: tuple[Player, ...]
    faces: tuple[str, ...]
    """By seat."""
    bot_id: str
    private: bool
    practice: bool
    options: Any
    """Those in effect for the table's game."""
    titles: tuple[tuple[str, Words], ...]
    """Every game, by name."""
    most_seats: Callable[[str], int]
    """Of a game, which asking loads."""
    may_return: tuple[Seat, ...] = ()
    """Seats that were given up by someone who is still in the group, and can be taken back."""
    told: int = 0
    """The game's progress when this table's chat last got a board. What came after, it has not heard."""
    dealt_at_step: int = 0

    @property
    def takes_moves(self) -> bool:
        """Whether public moves are made in this chat."""
        return self.practice or not self.private

    def say(self, wording: Text | Words, /, **fields: object) -> str:
        return (wording.text if isinstance(wording, Words) else wording).say(self.language, **fields)

    def name(self, seat: Seat) -> str:
        return self.players[seat].name

    def names(self, seats: Iterable[Seat]) -> str:
        return listed(map(self.name, seats), self.language)

    def spell(self, *command: Words | Text | str | int) -> str:
        return " ".join(self.say(part) if isinstance(part, Words | Text) else str(part) for part in command)

    def sends(self, *command: Words | Text | str | int) -> Json:
        """An action that says a command aloud, and is as good tomorrow as today."""
        return {"type": "message", "text": self.spell(*command)}

    def moves(self, *command: Words | Text | str | int) -> Json:
        """The same, but good only until the next public move."""
        return self.sends(*command, f"#{self.step}")

    def whispers(self, command: str, seat: Seat | None, message_id: str = "") -> Json:
        """An action for a secret choice in the 1:1 chat."""
        return {
            "type": "postback",
            "data": Postback(self.table_id, command, self.step, seat, message_id).data,
        }

    def asks(self, words: Words) -> Json:
        """An action that only looks. In the 1:1 chat it names its table, and is never taken for a word."""
        if not self.private:
            return self.sends(words)
        return {"type": "postback", "data": Postback(self.table_id, self.say(words)).data}

    def prefills(self, words: Words) -> Json:
        text = self.say(words) + " "
        return {"type": "postback", "data": KEYBOARD, "inputOption": "openKeyboard", "fillInText": text}

    def opens_hand(self) -> Json | None:
        return self._link(f"oaMessage/{quote(self.bot_id)}/?{quote(self.say(HAND))}")

    def opens_chat(self) -> Json | None:
        return self._link(f"oaMessage/{quote(self.bot_id)}/")

    def adds_friend(self) -> Json | None:
        return self._link(f"ti/p/{quote(self.bot_id)}")

    def _link(self, path: str) -> Json | None:
        return {"type": "uri", "uri": f"https://line.me/R/{path}"} if self.bot_id else None
