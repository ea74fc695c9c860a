"""From a request to its outcome: who may ask for what, where and when."""

from collections.abc import Callable

from chabudai.app.actions import gathering, keeping, looking, playing, telling, unsticking
from chabudai.app.games import game_at, is_running
from chabudai.app.outcome import Outcome
from chabudai.app.visit import Visit
from chabudai.chat.cards.refusals import ALWAYS_TOLD, TOLD_WITH_BOARD
from chabudai.chat.reading.meaning import Certainty, Command, Play, Request, Verb
from chabudai.games.base import Refused
from chabudai.table import lifetime
from chabudai.table.model import Table
from chabudai.table.reasons import Reason

ACTIONS: dict[Verb, Callable[[Visit, Table, Command], Outcome]] = {
    Verb.MENU: looking.the_menu,
    Verb.BOARD: looking.board,
    Verb.HAND: looking.hand,
    Verb.RULES: looking.rules,
    Verb.HELP: looking.help_,
    Verb.OPEN: gathering.open_game,
    Verb.JOIN: gathering.join,
    Verb.CHILD: gathering.add_child,
    Verb.COMPUTER: gathering.add_computer,
    Verb.DECK: gathering.choose_deck,
    Verb.RENAME: gathering.rename,
    Verb.START: gathering.start,
    Verb.AGAIN: gathering.again,
    Verb.SKIP: unsticking.skip,
    Verb.LEAVE: unsticking.leave,
    Verb.END: unsticking.end,
    Verb.LANGUAGE: keeping.language,
    Verb.SETTINGS: keeping.settings,
    Verb.REMINDERS: keeping.settings,
    Verb.ADVICE: keeping.settings,
    Verb.ALBUM: keeping.the_album,
    Verb.ERASE_ALBUM: keeping.erase_album,
    Verb.CARDS: keeping.cards,
    Verb.ADD_TOPIC: keeping.cards,
    Verb.ADD_HINT: keeping.cards,
    Verb.REMOVE_CARD: keeping.remove_card,
}
ONLY_SHOW = {Verb.MENU, Verb.BOARD, Verb.HAND, Verb.RULES, Verb.HELP}
IN_PRACTICE = ONLY_SHOW | {Verb.OPEN, Verb.LANGUAGE, Verb.END, Verb.AGAIN}
MEANT_FOR_ONE_TURN = {
    *(Verb.JOIN, Verb.CHILD, Verb.COMPUTER, Verb.DECK, Verb.START),
    *(Verb.AGAIN, Verb.SKIP, Verb.LEAVE, Verb.END),
}


def decide(visit: Visit, table: Table, request: Request) -> Outcome:
    meaning = request.meaning
    if _is_long_after_the_game(visit, table, request):
        return Outcome(table)
    try:
        _check_time(visit, table, request)
        if isinstance(meaning, Play):
            return playing.play(visit, table, meaning)
        _check_place(visit, table, meaning.verb)
        return ACTIONS[meaning.verb](visit, table, meaning)
    except Refused as refusal:
        chat = game_at(table).chat if table.activity else None
        always_told = refusal.reason in ALWAYS_TOLD or (chat and refusal.reason in chat.always_told)
        if not (always_told or _was_meant_for_the_bot(visit, table, meaning)):
            return Outcome(table)
        with_board = refusal.reason in TOLD_WITH_BOARD or (chat and refusal.reason in chat.told_with_board)
        return telling.refused(visit, table, refusal, bool(with_board))


def _is_long_after_the_game(visit: Visit, table: Table, request: Request) -> bool:
    """A day after a game has ended, もう一回 and 続ける are about something else."""
    is_unsure = request.meaning.certainty is not Certainty.CLEAR and not visit.event.is_private
    is_over = not is_running(table) and lifetime.is_abandoned(table, visit.now)
    return is_unsure and is_over and request.verb is not Verb.OPEN


def _check_time(visit: Visit, table: Table, request: Request) -> None:
    if request.step not in (None, table.step):
        raise Refused(Reason.OLD_BUTTON)
    if visit.event.sent_at < table.turn_began_at and _is_for_one_turn(table, request.meaning):
        raise Refused(Reason.TOO_LATE)


def _is_for_one_turn(table: Table, meaning: Command | Play) -> bool:
    if isinstance(meaning, Command) and meaning.verb is Verb.OPEN:
        # Two people who name one game at the same moment must both get a seat.
        return table.lobby is None or table.lobby.game != meaning.game
    return isinstance(meaning, Play) or meaning.verb in MEANT_FOR_ONE_TURN


def _check_place(visit: Visit, table: Table, verb: Verb) -> None:
    if visit.event.sender is None and verb not in ONLY_SHOW:
        raise Refused(Reason.UNKNOWN_SENDER)
    if visit.event.is_private and verb not in (IN_PRACTICE if table.is_practice else ONLY_SHOW):
        raise Refused(Reason.BELONGS_IN_GROUP)


def _was_meant_for_the_bot(visit: Visit, table: Table, meaning: Command | Play) -> bool:
    if visit.event.is_private or meaning.certainty is Certainty.CLEAR:
        return True
    if meaning.certainty is not Certainty.FROM_A_PLAYER or not table.seats_of(visit.event.sender):
        return False
    if isinstance(meaning, Play):
        return is_running(table) and game_at(table).chat.game == meaning.game
    return is_running(table) or table.lobby is not None
