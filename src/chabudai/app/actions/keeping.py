"""A group's settings, album and own cards."""

from dataclasses import replace

from chabudai.app import showing
from chabudai.app.actions.telling import shown
from chabudai.app.games import CHATS, rules_at
from chabudai.app.outcome import Outcome
from chabudai.app.visit import Visit
from chabudai.chat.cards import keepsakes, questions
from chabudai.chat.reading.meaning import Command, Verb
from chabudai.chat.reading.phrase import fold
from chabudai.table import album, own_cards
from chabudai.table.model import Table


def language(visit: Visit, table: Table, command: Command) -> Outcome:
    return shown(visit, replace(table, language="en" if command.argument == "en" else "ja"))


def settings(visit: Visit, table: Table, command: Command) -> Outcome:
    if command.verb is Verb.REMINDERS:
        table = replace(table, reminders=command.argument == "on")
    elif command.verb is Verb.ADVICE:
        table = replace(table, advice=command.argument == "on")
    return Outcome(table, [keepsakes.settings(showing.scene(visit, table), table.reminders)])


def the_album(visit: Visit, table: Table, command: Command) -> Outcome:
    rules = rules_at(table)
    kept = album.up_to_date(table, rules) if rules else table.album
    return Outcome(
        table, [keepsakes.album(showing.scene(visit, table), kept, {chat.game: chat for chat in CHATS})]
    )


def erase_album(visit: Visit, table: Table, command: Command) -> Outcome:
    if not command.confirmed:
        return Outcome(table, [questions.erase_album(showing.scene(visit, table))])
    return the_album(visit, album.erase(table, rules_at(table)), command)


def cards(visit: Visit, table: Table, command: Command) -> Outcome:
    if command.verb is Verb.ADD_TOPIC:
        table = own_cards.add_topic(table, _as_kept(table, command.argument))
    elif command.verb is Verb.ADD_HINT:
        table = own_cards.add_hint(table, _as_kept(table, command.argument))
    scene, hints_first = showing.scene(visit, table), command.verb is Verb.ADD_HINT
    listed = keepsakes.own_cards(
        scene, table.own_topics, table.own_hints, own_cards.MOST_OF_A_KIND, hints_first
    )
    return Outcome(table, [listed])


def remove_card(visit: Visit, table: Table, command: Command) -> Outcome:
    text = _as_kept(table, command.argument)
    after = own_cards.remove(table, text)
    return Outcome(after, [keepsakes.removed(showing.scene(visit, after), text, text in table.own_topics)])


def _as_kept(table: Table, typed: str) -> str:
    """The group's own spelling of this card, if it has the card."""
    return next((card for card in table.own_topics + table.own_hints if fold(card) == fold(typed)), typed)
