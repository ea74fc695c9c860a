"""What giving up seats will do. It is told from public facts, so that asking gives nothing away."""

from enum import Enum, auto
from random import Random
from typing import NamedTuple

from chabudai.games.base import Leave, Over, Seat
from chabudai.table.catalog import Catalog
from chabudai.table.model import Table


class Sequel(Enum):
    LOBBY_STAYS = auto()
    LOBBY_CLOSES = auto()
    GAME_GOES_ON = auto()
    GAME_GOES_ON_FOR_GOOD = auto()
    COMPUTER_STANDS_IN = auto()
    COMPUTERS_FINISH = auto()
    GAME_STOPS = auto()
    """Until they come back."""
    GAME_ENDS = auto()
    OUT_OF_THE_REMATCH = auto()


class Leaving(NamedTuple):
    sequel: Sequel
    children: tuple[Seat, ...]
    """Those who go along with their parent."""

    @property
    def is_final(self) -> bool:
        return self.sequel in (Sequel.GAME_GOES_ON_FOR_GOOD, Sequel.COMPUTERS_FINISH, Sequel.GAME_ENDS)


def foresee(table: Table, games: Catalog, seats: tuple[Seat, ...]) -> Leaving:
    children = tuple(seat for seat in seats if table.players[seat].child)
    return Leaving(_sequel(table, games, seats), () if children == seats else children)


def _sequel(table: Table, games: Catalog, seats: tuple[Seat, ...]) -> Sequel:
    staying = [seat for seat, p in enumerate(table.players) if p.user_id and not (p.gone or seat in seats)]
    if table.match is None:
        return Sequel.LOBBY_STAYS if staying else Sequel.LOBBY_CLOSES
    if not games.is_running(table):
        return Sequel.OUT_OF_THE_REMATCH
    rules, state = games.at(table), table.match.state
    if rules.computer:
        are_all_out = all(rules.is_out(state, seat) for seat in staying)
        return Sequel.COMPUTERS_FINISH if are_all_out else Sequel.COMPUTER_STANDS_IN
    after = rules.play(state, seats[0], Leave(seats), Random(0))
    if isinstance(rules.status(after), Over):
        return Sequel.GAME_STOPS if rules.was_cut_short(after) else Sequel.GAME_ENDS
    return Sequel.GAME_GOES_ON if rules.takes_latecomers else Sequel.GAME_GOES_ON_FOR_GOOD
