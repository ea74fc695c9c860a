"""Answering words that were meant for the bot, but are no command."""

from collections.abc import Iterator
from dataclasses import replace

from chabudai.app import showing
from chabudai.app.games import GRAMMAR, game_at, is_running
from chabudai.app.outcome import Outcome
from chabudai.app.visit import Visit
from chabudai.chat.cards import questions
from chabudai.chat.reading import near_miss
from chabudai.chat.reading.meaning import Play
from chabudai.chat.reading.phrase import Phrase
from chabudai.chat.reading.seats import by_name
from chabudai.chat.scene import Scene
from chabudai.table.model import Table

LONGEST_SUGGESTION = 60


def as_free_text(visit: Visit, table: Table) -> Play | None:
    """The move that this text would be, if the game awaits text from the sender in this chat."""
    if not is_running(table):
        return None
    chat, text, hearing = game_at(table).chat, visit.text(table), visit.hearing(table)
    view, seats = showing.view_of(table, None), table.seats_of(visit.event.sender)
    has_child = any(table.players[seat].child for seat in seats)
    # たろう りんご and たろうは りんご, but not たろう の ぼうし.
    for seat, after_name in by_name(Phrase.of(text), hearing.names or ()):
        rest = after_name.drop(1) if after_name.typed.startswith("は ") else after_name
        is_named = has_child and seat in seats and rest.is_apart and rest.text[:1] not in "の"
        if is_named and (play := chat.read_free_text(rest.text, view, seat, hearing)):
            return replace(play, seat=seat)
    plays = (chat.read_free_text(text, view, seat, hearing) for seat in seats)
    return next(filter(None, plays), None)


def guess(visit: Visit, table: Table) -> Outcome:
    """Only what the grammar reads is offered, so the button always works."""
    scene, hearing = showing.scene(visit, table), visit.hearing(table)
    for command in _candidates(visit, table, scene):
        if len(command) <= LONGEST_SUGGESTION and GRAMMAR.read(command, hearing, addressed=True):
            action = scene.sends(command) if scene.private else scene.moves(command)
            return Outcome(table, [questions.did_you_mean(scene, command, action)])
    return Outcome(table, [questions.not_understood(scene)])


def _candidates(visit: Visit, table: Table, scene: Scene) -> Iterator[str]:
    text = visit.text(table)
    first, argument = near_miss.split_argument(text)
    if argument:  # ひんど 2
        yield from (scene.spell(words, argument) for words in near_miss.misspelt(first, GRAMMAR.words))
    if answer := as_free_text(visit, table):
        yield answer.spelled
    yield from map(scene.say, near_miss.inside(text, GRAMMAR.words))
    # Only the closest: かける lacks its animal, and is no slip for ぬける.
    yield from map(scene.say, near_miss.misspelt(text, GRAMMAR.words)[:1])
