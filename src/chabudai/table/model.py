"""Everything that is kept about one chat. This is a stored format."""

from dataclasses import dataclass
from typing import Any, Literal

from chabudai.games.base import Level, Rules, Seat
from chabudai.language import Language

AnyRules = Rules[Any, Any, Any]


@dataclass(frozen=True)
class Player:
    name: str
    phone: str | None
    """The LINE user who plays this seat. None for a computer, and for someone forgotten."""
    child: bool = False
    level: Level | None = None
    """Set for a computer, and for a leaver whose game the computer plays on."""
    gone: bool = False


@dataclass(frozen=True)
class Lobby:
    game: str
    moved_at: int
    easy: bool | None = None
    """None leaves the choice of deck to whether a child is seated."""
    kind: Literal["lobby"] = "lobby"


@dataclass(frozen=True)
class Match:
    game: str
    state: Any
    starter: Seat
    dealt_at_step: int
    moved_at: int
    easy: bool | None = None
    may_push: bool = False
    """More than half of the month's pushes remained at the deal."""
    reminded: bool = False
    counts_for_album: bool = True
    kind: Literal["match"] = "match"


@dataclass(frozen=True)
class Member:
    """Someone in the album: a phone's owner, or a child who plays through it."""

    number: int
    phone: str
    child: bool
    name: str
    wins: int = 0


@dataclass(frozen=True)
class GameCount:
    game: str
    played: int = 0
    team_wins: int = 0
    best_run: int = 0


@dataclass(frozen=True)
class Album:
    games: tuple[GameCount, ...] = ()
    members: tuple[Member, ...] = ()
    """Those who played last come last."""
    alike: tuple[tuple[int, int, int], ...] = ()
    """Two members' numbers, and how often they thought the same."""


@dataclass(frozen=True)
class Applied:
    """An event whose change is in this table."""

    event_id: str
    pushes: tuple[tuple[Seat, str], ...] = ()
    """The hands that it owes: a seat of each phone, and a digest of the messages."""


@dataclass(frozen=True)
class Table:
    id: str
    """The ID of its group or room. A person's own ID for their practice table."""
    language: Language | None = None
    step: int = 0
    turn_began_at: int = 0
    """LINE's timestamp of the event that began the present turn. Older events came too late."""
    players: tuple[Player, ...] = ()
    activity: Lobby | Match | None = None
    reminders: bool = True
    advice: bool = True
    nicknames: tuple[tuple[str, str], ...] = ()
    own_topics: tuple[str, ...] = ()
    own_hints: tuple[str, ...] = ()
    recent_cards: tuple[str, ...] = ()
    album: Album = Album()
    bot_id: str = ""
    """The bot's basic ID, for links. Kept here so that a move need not ask LINE for it."""
    admitted_by: str = ""
    """A digest of the passphrase that this group gave."""
    used_at: int = 0
    applied: tuple[Applied, ...] = ()

    @property
    def is_practice(self) -> bool:
        return self.id.startswith("U")

    @property
    def lobby(self) -> Lobby | None:
        return self.activity if isinstance(self.activity, Lobby) else None

    @property
    def match(self) -> Match | None:
        return self.activity if isinstance(self.activity, Match) else None

    def seats_of(self, phone: str | None) -> tuple[Seat, ...]:
        return tuple(
            seat
            for seat, player in enumerate(self.players)
            if phone is not None and player.phone == phone and not player.gone
        )

    def phones_of(self, seats: tuple[Seat, ...] | None = None) -> tuple[str, ...]:
        """The phones that play these seats, or all seats, each once."""
        players = self.players if seats is None else (self.players[seat] for seat in seats)
        return tuple(dict.fromkeys(player.phone for player in players if player.phone and not player.gone))
