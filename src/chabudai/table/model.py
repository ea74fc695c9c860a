"""Everything that is kept about one chat. This is a stored format: see stored_format.py."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from chabudai.games.base import Level, Seat
from chabudai.language import Language

TableKind = Literal["group", "practice", "home"]
"""A practice table is one person's own, and has their ID. A home's has no chat, and its nicknames are
all its people.
"""
Outcome = Literal["applied", "refused", "ignored"]
"""An ignored request was taken for talk, and got no answer."""


@dataclass(frozen=True)
class Player:
    name: str
    user_id: str | None
    """The person who plays this seat. None for a computer, and for someone forgotten."""
    child: bool = False
    level: Level | None = None
    """Set for a computer, and for a leaver whose game the computer plays on."""
    gone: bool = False
    large_text: bool = False
    """A copy of the setting in its phone's own table, so that a push costs no read."""


@dataclass(frozen=True)
class Lobby:
    game: str
    moved_at: int
    kind: Literal["lobby"] = "lobby"


@dataclass(frozen=True)
class Match:
    game: str
    state: Any
    starter: Seat
    dealt_at_step: int
    moved_at: int
    may_push: bool = False
    """At the deal, the month's pushes could spare some for drawn cards."""
    counts_for_album: bool = True
    ended_by: Seat | None = None
    """Who stopped it, if they had a seat."""
    mover: Seat | None = None
    """The person's seat whose public move began the present turn."""
    kind: Literal["match"] = "match"


@dataclass(frozen=True)
class Member:
    """Someone in the album: a phone's owner, or a child who plays through it."""

    number: int
    user_id: str
    child: bool
    name: str
    wins: int = 0


@dataclass(frozen=True)
class GameRecord:
    played: int = 0
    details: Any = None
    """Of its game's `record_type`."""


class Ending(NamedTuple):
    """How a game that has been put away came out, for a page that missed it. See `Rules.ending`."""

    game: str
    dealt_at_step: int
    why: str
    score: int
    winners: tuple[str, ...]
    ended_by: str = ""


@dataclass(frozen=True)
class Album:
    games: dict[str, GameRecord] = field(default_factory=dict)
    """By the game's name, in the order that they were first finished."""
    members: tuple[Member, ...] = ()
    """Those who played last come last."""
    last_ending: Ending | None = None
    """It may hold a name, so it goes whenever a member does."""


@dataclass(frozen=True)
class Grant:
    """Leave to open this table's page, as a person or as one of their children."""

    id: str
    user_id: str
    child: str | None
    expires_at: int


class Seen(NamedTuple):
    """A request that was decided, an unsent message, or a person who has taken or given up a seat."""

    key: str
    at: int
    what: Outcome | Literal["unsent", "sat", "left"] = "applied"


class History(NamedTuple):
    """What a table remembers of one stream of requests. See history.py."""

    seen: tuple[Seen, ...] = ()
    horizon: int = 0
    """The time of the latest entry that it has forgotten."""


class Owed(NamedTuple):
    """Something that someone has yet to be told. See owed.py."""

    about: Literal["hand", "card", "turn", "reminder", "board", "last_result", "departure", "expiry", "topic"]
    to: str | None
    """A person, or None for the table's chat."""
    since: int
    cause: str = ""
    """The key of the request that brought it about."""
    number: int = 0
    """For a board, the game's progress at the last one. For a departure, the seat. For the day's topic, the
    ordinal of the last day whose words are untold.
    """
    text: str = ""
    """For the last result, whose game is gone."""


class Expired(NamedTuple):
    """A lobby or an unfinished game that was put away, until the next lobby opens."""

    game: str
    was_dealt: bool


@dataclass(frozen=True)
class Table:
    id: str
    """That of its chat."""
    kind: TableKind = "group"
    language: Language | None = None
    step: int = 0
    turn_began_at: int = 0
    """When the request that began the present turn was sent."""
    players: tuple[Player, ...] = ()
    activity: Lobby | Match | None = None
    reminders: bool = True
    large_text: bool = False
    commentary: bool = False
    """The group is told after every turn made on the page, where that is free."""
    nicknames: tuple[tuple[str, str], ...] = ()
    faces: tuple[tuple[str, str], ...] = ()
    """A digest of each person, with their picture. See faces.py."""
    options: dict[str, Any] = field(default_factory=dict)
    """By the game's name, each of its `options_type`. A game that is not here has its defaults."""
    album: Album = field(default_factory=Album)
    today: Any = None
    """A `Today` of today/model.py, once the table has asked for a day's topic."""
    bot_id: str = ""
    """The bot's basic ID, for links. Kept here so that a move need not ask LINE for it."""
    public_url: str = ""
    """Where the page is served, for the hourly function, which no request tells."""
    grants: tuple[Grant, ...] = ()
    admitted_by: str = ""
    """A digest of the passphrase that this group gave."""
    expired: Expired | None = None
    used_at: int = 0
    histories: dict[str, History] = field(default_factory=dict, compare=False)
    """By stream. A table that has only refused something, or been heard, is the same table."""
    owed: tuple[Owed, ...] = field(default=(), compare=False)
    is_damaged: bool = False
    """It only stands in for a damaged item, until someone starts afresh. No such table is ever stored."""

    @property
    def is_practice(self) -> bool:
        return self.kind == "practice"

    @property
    def lobby(self) -> Lobby | None:
        return self.activity if isinstance(self.activity, Lobby) else None

    @property
    def match(self) -> Match | None:
        return self.activity if isinstance(self.activity, Match) else None

    @property
    def who_has_played(self) -> tuple[Player | Member, ...]:
        """Those who are seated now come first."""
        return (*self.players, *self.album.members)

    def seats_of(self, user_id: str | None) -> tuple[Seat, ...]:
        return tuple(
            seat
            for seat, player in enumerate(self.players)
            if user_id is not None and player.user_id == user_id and not player.gone
        )

    def users_of(self, seats: tuple[Seat, ...] | None = None) -> tuple[str, ...]:
        """The users who play these seats, or all seats, each once."""
        players = self.players if seats is None else (self.players[seat] for seat in seats)
        return tuple(
            dict.fromkeys(player.user_id for player in players if player.user_id and not player.gone)
        )


class Change(NamedTuple):
    before: Table
    after: Table

    @property
    def is_deal(self) -> bool:
        return self.after.match is not None and self.after.match.dealt_at_step > self.before.step
