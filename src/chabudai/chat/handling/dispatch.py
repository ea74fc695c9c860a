"""From what was said to what it asks of the service, and whether a refusal is spoken at all."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NoReturn

from chabudai.chat.handling import replies, small_talk, undo
from chabudai.chat.handling.actions import looks, moves, seats, settings
from chabudai.chat.handling.event_context import EventContext
from chabudai.chat.handling.replies import IGNORING, SILENCE, Reply
from chabudai.chat.messages import questions
from chabudai.chat.messages.refusals import ALWAYS_TOLD, TOLD_WITH_BOARD
from chabudai.chat.parsing.meaning import Certainty, Command, Meaning, Parsed, Play, Setting, Verb
from chabudai.chat.today.grammar import VERBS as TODAYS_VERBS
from chabudai.games.base import Refused
from chabudai.service.door import Intent
from chabudai.service.timing import Saw
from chabudai.table.model import Change, Table
from chabudai.table.reasons import Reason


def _today(context: EventContext, table: Table, said: Command) -> Intent[Reply]:
    from chabudai.chat.handling.actions.today import group

    return group.intent(context, table, said)


ACTIONS: dict[Verb, Callable[[EventContext, Table, Command], Intent[Reply]]] = {
    Verb.MENU: looks.the_menu,
    Verb.BOARD: looks.board,
    Verb.HAND: looks.hand,
    Verb.RULES: looks.rules,
    Verb.HELP: looks.help_,
    Verb.NEW_LINK: looks.links_are_private,
    Verb.OPEN: seats.open_game,
    Verb.JOIN: seats.join,
    Verb.CHILD: seats.join,
    Verb.COMPUTER: seats.add_computer,
    Verb.RENAME: seats.rename,
    Verb.START: seats.start,
    Verb.UNDO_START: seats.undo_start,
    Verb.AGAIN: seats.again,
    Verb.SKIP: seats.skip,
    Verb.LEAVE: seats.leave,
    Verb.END: seats.end,
    Verb.LANGUAGE: settings.language,
    Verb.SETTINGS: settings.show,
    Verb.TEXT_SIZE: settings.text_size,
    Verb.REMINDERS: settings.switch,
    Verb.COMMENTARY: settings.switch,
    Verb.ALBUM: settings.the_album,
    Verb.ERASE_ALBUM: settings.erase_album,
    **dict.fromkeys(TODAYS_VERBS, _today),
}
_ONLY_SHOW = {Verb.MENU, Verb.BOARD, Verb.HAND, Verb.RULES, Verb.HELP}


def intent(context: EventContext, table: Table, parsed: Parsed) -> Intent[Reply]:
    if small_talk.is_ignored(context, table, parsed):
        return IGNORING
    meaning = parsed.meaning
    try:
        parts = [_action(context, table, said) for said in (meaning, *parsed.then)]
    except Refused as refusal:  # That it was an old button comes first, and only the door can tell.
        meant: Intent[Reply] = Intent(partial(_raise, refusal))
    else:
        meant = replace(parts[-1], commands=tuple(command for part in parts for command in part.commands))
        if meant.commands and not meant.is_trial:
            meant = _asked_or_done(context, table, parsed, meant)
    only_asks = meaning.certainty is Certainty.UNCLEAR and not context.event.is_private
    needs_no_record = meant.needs_no_record or only_asks or (isinstance(meaning, Play) and not table.used_at)
    refuse = partial(_refusal, context, table, meaning)
    return replace(meant, refuse=refuse, saw=Saw(parsed.step), needs_no_record=needs_no_record)


def _asked_or_done(
    context: EventContext, table: Table, parsed: Parsed, meant: Intent[Reply]
) -> Intent[Reply]:
    if (seat := moves.passed_on_to(context, table, parsed)) is not None:
        return replace(meant, present=partial(moves.ask_whose, context, parsed, seat), is_trial=True)
    if small_talk.needs_asking(context, table, parsed):
        return replace(meant, present=partial(_question, context, parsed), is_trial=True)
    return replace(meant, present=partial(undo.with_button, context, parsed, meant.present))


def _action(context: EventContext, table: Table, meaning: Meaning) -> Intent[Reply]:
    if isinstance(meaning, Play):
        return moves.play(context, table, meaning)
    if isinstance(meaning, Setting):
        meant = settings.configure(context, table, meaning)
    elif meaning.verb in ACTIONS:
        meant = ACTIONS[meaning.verb](context, table, meaning)
    else:
        raise Refused(Reason.BELONGS_IN_GROUP)
    # The 1:1 chat only looks at a group's table, since the group would not see what it changed.
    is_a_look = isinstance(meaning, Command) and meaning.verb in _ONLY_SHOW
    if context.event.is_private and not is_a_look and not (table.is_practice and meant.commands):
        raise Refused(Reason.BELONGS_IN_GROUP)
    return meant


def _raise(refusal: Refused, change: Change) -> NoReturn:
    raise refusal


def _question(context: EventContext, parsed: Parsed, change: Change) -> Reply:
    would_change = change.after != change.before
    return Reply([small_talk.question(context, change.before, parsed)]) if would_change else SILENCE


def _refusal(context: EventContext, table: Table, meaning: Meaning, refusal: Refused) -> Reply:
    if refusal.reason is Reason.GAME_IS_ON and isinstance(meaning, Command) and meaning.verb is Verb.OPEN:
        return Reply([questions.go_on_or_end(context.rendering(table), context.chats.at(table).title)])
    always_told = frozenset() if meaning.certainty is Certainty.UNCLEAR else ALWAYS_TOLD
    told_with_board = TOLD_WITH_BOARD
    if table.activity:
        game = context.chats.at(table).help
        always_told, told_with_board = always_told | game.always_told, told_with_board | game.told_with_board
    if refusal.reason in always_told or _was_meant_for_the_bot(context, table, meaning):
        return replies.refused(context, table, refusal, refusal.reason in told_with_board)
    return SILENCE


def _was_meant_for_the_bot(context: EventContext, table: Table, meaning: Meaning) -> bool:
    if context.event.is_private or meaning.certainty is Certainty.CLEAR:
        return True
    if table.is_damaged:  # Anyone may have been playing.
        return meaning.certainty is Certainty.FROM_A_PLAYER
    if meaning.certainty is not Certainty.FROM_A_PLAYER or not context.actor.seats(table):
        return False
    is_running = context.games.is_running(table)
    if isinstance(meaning, Play):
        return is_running and context.chats.at(table).game == meaning.game
    return is_running or table.lobby is not None
