"""Answering words that were meant for the bot, but are no command."""

from chabudai.app import showing
from chabudai.app.games import GRAMMAR, game_at, is_running
from chabudai.app.outcome import Outcome
from chabudai.app.visit import Visit
from chabudai.chat.cards import questions
from chabudai.chat.reading.meaning import Play
from chabudai.chat.reading.near_miss import nearest
from chabudai.table.model import Table

LONGEST_SUGGESTION = 60


def as_free_text(visit: Visit, table: Table) -> Play | None:
    """The move that this text would be, if the game awaits text from the sender in this chat."""
    if not is_running(table):
        return None
    chat, text, hearing = game_at(table).chat, visit.text(table), visit.hearing(table)
    view = showing.view_of(table, None)
    plays = (chat.read_free_text(text, view, seat, hearing) for seat in table.seats_of(visit.event.sender))
    return next(filter(None, plays), None)


def guess(visit: Visit, table: Table) -> Outcome:
    scene, text = showing.scene(visit, table), visit.text(table)
    words, answer = nearest(text, GRAMMAR.words), as_free_text(visit, table)
    command = scene.say(words) if words else answer.spelled if answer else ""
    if not 0 < len(command) <= LONGEST_SUGGESTION:
        return Outcome(table, [questions.not_understood(scene)])
    action = scene.sends(command) if scene.private else scene.moves(command)
    return Outcome(table, [questions.did_you_mean(scene, command, action)])
