"""Typed requests, with no wording in them."""

from dataclasses import dataclass
from typing import Any

from chabudai.games.base import Level, Seat
from chabudai.language import Language


@dataclass(frozen=True)
class OpenLobby:
    """It seats its sender too. At a practice table it adds computers of `level`, and deals."""

    game: str
    level: Level = "normal"
    language: Language | None = None
    """For a table that has none yet."""


@dataclass(frozen=True)
class Join:
    pass


@dataclass(frozen=True)
class AddChild:
    name: str


@dataclass(frozen=True)
class AddComputer:
    level: Level


@dataclass(frozen=True)
class Rename:
    name: str
    seat: Seat | None = None
    """None for the sender's own."""


@dataclass(frozen=True)
class Deal:
    pass


@dataclass(frozen=True)
class TakeBackDeal:
    """Back to the lobby, until the first public move."""


@dataclass(frozen=True)
class Rematch:
    game: str


@dataclass(frozen=True)
class Play:
    game: str
    seat: Seat
    move: Any


@dataclass(frozen=True)
class SkipSeats:
    seats: tuple[Seat, ...] = ()
    """Empty for whoever else is awaited."""


@dataclass(frozen=True)
class LeaveSeats:
    seats: tuple[Seat, ...] = ()
    """Empty for all of the sender's."""


@dataclass(frozen=True)
class EndGame:
    pass


@dataclass(frozen=True)
class SetLanguage:
    language: Language


@dataclass(frozen=True)
class SetReminders:
    on: bool


@dataclass(frozen=True)
class SetLargeText:
    on: bool


@dataclass(frozen=True)
class SetCommentary:
    on: bool


@dataclass(frozen=True)
class Configure:
    """One of a game's own settings."""

    game: str
    setting: Any


@dataclass(frozen=True)
class EraseAlbum:
    pass


@dataclass(frozen=True)
class TryPassphrase:
    typed: str


@dataclass(frozen=True)
class MembersLeft:
    user_ids: tuple[str, ...]


@dataclass(frozen=True)
class Unsend:
    message_id: str


@dataclass(frozen=True)
class ForgetMe:
    """At one table. `erasure.forget_everywhere` sends it to each."""


@dataclass(frozen=True)
class NewLink:
    """Voids the sender's links to this table, and their children's."""


@dataclass(frozen=True)
class GrantLink:
    """For a member of the group, seated or not."""


@dataclass(frozen=True)
class Practice:
    """Leave to go from this table's page to a game against computers, at the sender's own."""

    game: str


@dataclass(frozen=True)
class SizeSeats:
    """Copies to the sender's seats the size of text that they have chosen for their 1:1 chat."""

    is_large: bool


ERASING = (MembersLeft, Unsend, ForgetMe, NewLink)
"""These are taken from anyone, at any table and at any time."""
SEATING = (OpenLobby, Join, AddChild, Rematch)
"""These may seat someone whom the table does not know."""
FOR_ONE_TURN = (
    Play,
    Join,
    AddChild,
    AddComputer,
    Deal,
    TakeBackDeal,
    Rematch,
    SkipSeats,
    LeaveSeats,
    EndGame,
)

Command = (
    OpenLobby
    | Join
    | AddChild
    | AddComputer
    | Rename
    | Deal
    | TakeBackDeal
    | Rematch
    | Play
    | SkipSeats
    | LeaveSeats
    | EndGame
    | SetLanguage
    | SetReminders
    | Configure
    | EraseAlbum
    | TryPassphrase
    | MembersLeft
    | Unsend
    | ForgetMe
    | SetLargeText
    | SetCommentary
    | NewLink
    | GrantLink
    | Practice
    | SizeSeats
)
