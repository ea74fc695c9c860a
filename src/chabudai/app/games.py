"""The games that the bot hosts. A new one is a folder of rules, a folder of chat, and a line here."""

from typing import NamedTuple

from chabudai.chat.game_chat import AnyChat
from chabudai.chat.kazuate.chat import KazuateChat
from chabudai.chat.omompakaru.chat import OmompakaruChat
from chabudai.chat.reading.grammar import Grammar
from chabudai.decks import load_stock
from chabudai.games.base import Waiting
from chabudai.games.kazuate.rules import Kazuate
from chabudai.games.omompakaru.rules import Omompakaru
from chabudai.table import album, lifetime, match
from chabudai.table.model import AnyRules, Table
from chabudai.words import same_word


class Game(NamedTuple):
    rules: AnyRules
    chat: AnyChat


_HOSTED = (
    Game(Omompakaru(load_stock, same_word), OmompakaruChat()),
    Game(Kazuate(), KazuateChat()),
)

GAMES = {game.rules.name: game for game in _HOSTED}
CHATS = [game.chat for game in _HOSTED]
GRAMMAR = Grammar(CHATS)


def game_at(table: Table) -> Game:
    """For a table that has a lobby or a game."""
    assert table.activity is not None
    return GAMES[table.activity.game]


def rules_at(table: Table) -> AnyRules | None:
    return game_at(table).rules if table.activity else None


def waiting_at(table: Table) -> Waiting | None:
    return match.waiting(table, game_at(table).rules) if table.match else None


def is_running(table: Table) -> bool:
    return waiting_at(table) is not None


def cleared(table: Table) -> Table:
    return album.put_away(table, game_at(table).rules) if table.activity else table


def as_of(table: Table, now: int) -> Table:
    """A game or lobby that has expired is over, whether or not that has been saved yet."""
    return cleared(table) if lifetime.has_expired(table, now) else table
