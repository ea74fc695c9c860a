"""Requests that only show something."""

from chabudai.app import showing
from chabudai.app.actions.telling import shown
from chabudai.app.games import CHATS, GAMES, game_at, is_running
from chabudai.app.outcome import Outcome
from chabudai.app.visit import Visit
from chabudai.chat.cards import menu, questions
from chabudai.chat.reading.meaning import Command
from chabudai.table import match
from chabudai.table.model import Table


def the_menu(visit: Visit, table: Table, command: Command) -> Outcome:
    return Outcome(table, [showing.the_menu(visit, table)])


def board(visit: Visit, table: Table, command: Command) -> Outcome:
    return shown(visit, table)


def hand(visit: Visit, table: Table, command: Command) -> Outcome:
    if not visit.event.is_private:
        return Outcome(table, [questions.hand_is_private(showing.scene(visit, table, with_links=True))])
    match.require_match(table)
    return shown(visit, table)


def rules(visit: Visit, table: Table, command: Command) -> Outcome:
    chats = CHATS
    if command.game:
        chats = [GAMES[command.game].chat]
    elif table.lobby or is_running(table):
        chats = [game_at(table).chat]
    return Outcome(table, [chat.rules(showing.scene(visit, table)) for chat in chats])


def help_(visit: Visit, table: Table, command: Command) -> Outcome:
    return Outcome(table, [menu.help_card(showing.scene(visit, table), CHATS)])
