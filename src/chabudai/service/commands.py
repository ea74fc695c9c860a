"""Typed requests, with no wording in them."""

from dataclasses import dataclass
from typing import Any, Literal

from chabudai.games.base import Level, Seat
from chabudai.language import Language


@dataclass(frozen=True)
class Command:
    pass


class ForOneTurn(Command):
    """It is late once the turn that it was sent in has ended."""


class Seating(Command):
    """It may seat, or give a link to, someone whom the table does not know."""


class Erasing(Command):
    """It is taken from anyone, at any table and at any time."""


@dataclass(frozen=True)
class OpenLobby(Seating):
    """It seats its sender too. At a practice table it adds computers of `level`, and deals."""

    game: str
    level: Level = "normal"
    language: Language | None = None
    """For a table that has none yet."""


class Join(Seating, ForOneTurn):
    pass


@dataclass(frozen=True)
class AddChild(Seating, ForOneTurn):
    name: str


@dataclass(frozen=True)
class AddComputer(ForOneTurn):
    level: Level


@dataclass(frozen=True)
class Rename(Command):
    name: str
    seat: Seat | None = None
    """None for the sender's own."""


@dataclass(frozen=True)
class PickFace(Command):
    """For the sender or their child, whichever has the `old` one. It is good at any step."""

    old: str
    new: str


class Deal(ForOneTurn):
    pass


class TakeBackDeal(ForOneTurn):
    """Back to the lobby, until the first public move."""


@dataclass(frozen=True)
class Rematch(Seating, ForOneTurn):
    game: str
    at_once: bool = True
    """Otherwise the same seats gather in a lobby first."""


@dataclass(frozen=True)
class Play(ForOneTurn):
    game: str
    seat: Seat
    move: Any


@dataclass(frozen=True)
class SkipSeats(ForOneTurn):
    seats: tuple[Seat, ...] = ()
    """Empty for whoever else is awaited."""


@dataclass(frozen=True)
class LeaveSeats(ForOneTurn):
    seats: tuple[Seat, ...] = ()
    """Empty for all of the sender's."""


class EndGame(ForOneTurn):
    pass


@dataclass(frozen=True)
class SetLanguage(Command):
    language: Language


SwitchName = Literal["reminders", "commentary", "large_text"]


@dataclass(frozen=True)
class Switch(Command):
    name: SwitchName
    on: bool


@dataclass(frozen=True)
class Configure(Command):
    """One of a game's own settings."""

    game: str
    setting: Any


@dataclass(frozen=True)
class Daily(Seating):
    """One of today/moves.py. It opens the present day first."""

    move: Any
    language: Language | None = None
    """For a table that has none yet."""


class EraseAlbum(Command):
    pass


@dataclass(frozen=True)
class TryPassphrase(Command):
    typed: str


@dataclass(frozen=True)
class MembersLeft(Erasing):
    user_ids: tuple[str, ...]


@dataclass(frozen=True)
class Unsend(Erasing):
    message_id: str


@dataclass(frozen=True)
class ForgetMe(Erasing):
    """At one table. `erasure.forget_everywhere` sends it to each."""

    but_for_this_link: bool = False


class NewLink(Erasing):
    """Voids the sender's links to this table, and their children's."""


class GrantLink(Seating):
    """For a member of the group, seated or not."""


@dataclass(frozen=True)
class Enter(Command):
    """Makes its sender one of a home's people, under this name."""

    name: str
    language: Language
    """For a table that has none yet."""


@dataclass(frozen=True)
class ReplaceLink(Command):
    """The sender's own, or one child's."""

    child: str | None = None


@dataclass(frozen=True)
class Practice(Command):
    """Leave to go from this table's page to a game against computers, at the sender's own."""

    game: str


@dataclass(frozen=True)
class SizeSeats(Command):
    """Copies to the sender's seats the size of text that they have chosen for their 1:1 chat."""

    is_large: bool
