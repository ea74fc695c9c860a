"""The outcomes that actions share."""

from chabudai.app import pushes, showing
from chabudai.app.games import game_at
from chabudai.app.outcome import Outcome
from chabudai.app.visit import Visit
from chabudai.chat import flex
from chabudai.chat.cards.refusals import REFUSALS
from chabudai.chat.flex import Message
from chabudai.games.base import Refused
from chabudai.table import match
from chabudai.table.model import Table


def shown(visit: Visit, table: Table) -> Outcome:
    return Outcome(table, showing.where_we_are(visit, table))


def moved(visit: Visit, before: Table, after: Table) -> Outcome:
    """The whole board, calling out those whom the game has just begun to wait for."""
    reply = showing.where_we_are(visit, after)
    if visit.event.is_private or after.match is None:
        return Outcome(after, reply)
    rules, chat = game_at(after)
    waiting = match.waiting(after, rules)
    if waiting is None or not (pushes.is_deal(before, after) or match.newly_awaited(before, after, rules)):
        return Outcome(after, reply)
    headline = chat.headline(showing.view_of(after, None), showing.scene(visit, after))
    return Outcome(after, reply, flex.mentioning(after.phones_of(waiting.seats), headline))


def sentence(visit: Visit, table: Table, refusal: Refused) -> Message:
    scene = showing.scene(visit, table)
    wording, awaited = REFUSALS.get(refusal.reason), ""
    if table.match:
        rules, chat = game_at(table)
        wording = wording or chat.refusals[refusal.reason]
        waiting = match.waiting(table, rules)
        awaited = scene.names(waiting.seats) if waiting and not waiting.discreet else ""
    assert wording is not None
    return flex.plain(scene.say(wording, awaited=awaited, **refusal.details))


def refused(visit: Visit, table: Table, refusal: Refused, with_board: bool = False) -> Outcome:
    board = showing.where_we_are(visit, table) if with_board else []
    return Outcome(table, [sentence(visit, table, refusal), *board], label="refused")
