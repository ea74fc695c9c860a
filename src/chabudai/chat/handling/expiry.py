"""Saying what became of a game or a lobby that was put away for want of a move."""

from chabudai.chat import flex
from chabudai.chat.flex import Message
from chabudai.chat.handling import replies
from chabudai.chat.handling.event_context import EventContext
from chabudai.chat.handling.replies import Reply
from chabudai.chat.messages.parts import label
from chabudai.chat.parsing.meaning import Certainty, Parsed, Play, Verb
from chabudai.language import Text
from chabudai.service.door import Intent
from chabudai.service.own_tables import OwnTables
from chabudai.table import lifetime, owed
from chabudai.table.model import Change, Expired, Table

GAME_EXPIRED = Text(
    "{game}は {days}にち すすまなかったので、かたづけたよ。また あそぼうね",
    "{game} had no move for {days} days, so I put it away. Let's play a new one.",
)
LOBBY_EXPIRED = Text(
    "{game}の メンバーあつめは {days}にち たったので、おわりに したよ。また あそぼうね",
    "The lobby for {game} closed after {days} days without a start. Let's open a new one.",
)
_NEED_A_GAME = (Verb.BOARD, Verb.HAND, Verb.JOIN, Verb.CHILD, Verb.START, Verb.SKIP, Verb.LEAVE, Verb.END)


def intent(context: EventContext, table: Table, parsed: Parsed) -> Intent[Reply] | None:
    """What is plainly for the bot is always told. A move that may be talk is told once."""
    expired, untold = table.expired, owed.first(table, "expiry")
    if expired is None or not _is_about_a_game(parsed):
        return None
    if parsed.meaning.certainty is not Certainty.CLEAR and not (untold and _is_its_move(expired, parsed)):
        return None

    def present(change: Change) -> Reply:
        context.tells(table, filter(None, [untold]))
        return Reply([_sentence(context, table, expired), replies.the_menu(context, table)], label="refused")

    return Intent(present, needs_no_record=True)


def answer_privately(context: EventContext, own: OwnTables, parsed: Parsed) -> Reply | None:
    """Their list names the table until this very message finds that they no longer sit there."""
    if own.running or not _is_about_a_game(parsed) or any(table.lobby for table in own.groups):
        return None
    latest = max([own.practice, *own.listed], key=lambda table: table.used_at)
    if latest.expired is None:
        return None
    told = [_sentence(context, latest, latest.expired), replies.the_menu(context, own.practice)]
    return Reply(told, label="refused")


def _is_about_a_game(parsed: Parsed) -> bool:
    return parsed.step is not None or isinstance(parsed.meaning, Play) or parsed.verb in _NEED_A_GAME


def _sentence(context: EventContext, table: Table, expired: Expired) -> Message:
    here = context.rendering(table)
    lasted = lifetime.GAME_LASTS if expired.was_dealt else lifetime.LOBBY_LASTS
    game = label(here, dict(here.titles)[expired.game])
    wording = GAME_EXPIRED if expired.was_dealt else LOBBY_EXPIRED
    return flex.plain(here.say(wording, game=game, days=lasted // lifetime.DAY))


def _is_its_move(expired: Expired, parsed: Parsed) -> bool:
    meaning = parsed.meaning
    if not expired.was_dealt:
        return parsed.verb is Verb.START
    is_its_game = meaning.game == expired.game if isinstance(meaning, Play) else parsed.verb is Verb.SKIP
    return is_its_game and meaning.certainty is Certainty.FROM_A_PLAYER
