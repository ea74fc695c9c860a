"""Whether a request is new, repeated or late. Requests come twice, out of order, and after an erasure."""

from collections.abc import Sequence
from enum import Enum
from typing import Literal, NamedTuple

from chabudai.service import admission
from chabudai.service import commands as c
from chabudai.service.records import Records
from chabudai.service.request import Request
from chabudai.table import history
from chabudai.table.erasure import everyone_known
from chabudai.table.lifetime import ERASURE_LASTS
from chabudai.table.model import Change, Outcome, Seen, Table
from chabudai.table.reasons import Reason

Timing = Literal["new", "repeated", "stale", "late", "unsent", "erased"]
"""A stale request names another step than the table's. The last two would bring back what was erased."""

MOST_REFUSALS_A_STEP = 5
"""On record for one link. The page offers only what is legal, so more is no player's doing."""
_FOR_GOOD = (
    Reason.OLD_BUTTON,
    Reason.TOO_LATE,
    Reason.UNSENT,
    Reason.BELONGS_IN_GROUP,
    Reason.BELONGS_IN_PRIVATE,
    Reason.UNKNOWN_SENDER,
)
"""Refusals that a copy of the request is sure to meet again."""


class Saw(NamedTuple):
    """How the table stood for a request's sender, as far as a button or an offer tells."""

    step: int | None = None
    lap: int | None = 0
    """None for a move of today's topic, which only its date makes stale."""


class Erasure(NamedTuple):
    asked_at: int = 0
    is_finished: bool = False


ERASURES = Records(
    "erased#",
    Erasure,
    empty=Erasure(),
    lasts=ERASURE_LASTS,
    format=3,
    migrate=lambda old, format_: old if format_ else [old["asked_at"]["N"], old["finished"]["BOOL"]],
)
"""Of a person, a group or a message, under a digest of its ID, where no table is there to remember it."""


def judge(request: Request, table: Table, commands: Sequence[c.Command], saw: Saw) -> Timing:
    """With no commands, a request only looks."""
    if history.find(table, request.key):
        return "repeated"
    if commands and isinstance(commands[0], c.Erasing):
        return "new"
    if is_unsent(request, table):
        return "unsent"
    if saw.step is not None and not _first_good_step(request, table, commands) <= saw.step <= table.step:
        return "stale"
    if not commands:
        return "new"
    # An erasure takes a link away, and our clock is not the one that stamps the chat's events.
    if link := request.actor.grant_id:
        return "late" if _place(table, link, saw) <= history.of(table, link).horizon else "new"
    if _is_from_before_an_erasure(request, table, commands):
        return "erased"
    is_behind = any(request.sent_at < _earliest(request, table, command) for command in commands)
    return "late" if is_behind or _may_be_forgotten(request, table) else "new"


def copy_might_count(
    request: Request, table: Table, refused: Enum | None, is_answered: bool, saw: Saw
) -> bool:
    """Whether a request that changed nothing must be put on record. Talk and strangers cost no storage."""
    is_served = table.used_at if table.is_practice else admission.is_admitted(request.service, table)
    is_talk = not is_answered and (refused or not table.used_at)
    is_for_good = refused in _FOR_GOOD and (saw.step or 0) <= table.step
    link = request.actor.grant_id
    refusals = [s for s in history.of(table, link).seen if s.what == "refused"] if link and refused else []
    is_a_flood = sum(seen.at >= history.place(table.step) for seen in refusals) >= MOST_REFUSALS_A_STEP
    return bool(is_served) and not (is_talk or is_for_good or is_a_flood or table.is_damaged)


def recorded(request: Request, change: Change, outcome: Outcome, saw: Saw) -> Table:
    """The table after the change, with all that `judge` will need to know of it."""
    before, after = change
    link, sender = request.actor.grant_id, request.actor.user_id
    if after != before and not after.used_at:  # It has been erased whole.
        return after
    if not (before.used_at or link):  # It takes over from the record of its erasure.
        erasure = ERASURES.recall(request, request.service.digest("erased", after.id)).value
        if after == before and request.sent_at < erasure.asked_at:  # The record would bring its ID back.
            return after
        after = history.forget_until(after, erasure.asked_at - 1)
    gained = len(after.seats_of(sender)) - len(before.seats_of(sender))
    if not after.is_practice and (gained or sender in everyone_known(before) - everyone_known(after)):
        mark = Seen(_sender_key(request), request.sent_at, "sat" if gained > 0 else "left")
        after = history.remember(after, mark)
    if link and (saw.lap is not None or outcome != "applied"):  # A link's refusals are counted in its stream.
        return history.remember(after, Seen(request.key, _place(before, link, saw), outcome), link)
    return history.remember(after, Seen(request.key, request.sent_at, outcome))


def erased_at(request: Request, chat_id: str) -> int:
    return ERASURES.load(request, request.service.digest("erased", chat_id)).value.asked_at


def unsent_key(request: Request, message_id: str) -> str:
    return request.service.digest("unsent", message_id)[:16]


def is_unsent(request: Request, table: Table) -> bool:
    return bool(request.message_id and history.find(table, unsent_key(request, request.message_id)))


def note_private_unsend(request: Request, message_id: str) -> None:
    """Tables hear of an unsend only if they know its sender, who may be writing to one for the first time."""
    ERASURES.update(request, unsent_key(request, message_id), lambda _: Erasure(request.sent_at))


def was_unsent_in_private(request: Request) -> bool:
    message_id = request.message_id
    return bool(message_id and ERASURES.load(request, unsent_key(request, message_id)).value.asked_at)


def _first_good_step(request: Request, table: Table, commands: Sequence[c.Command]) -> int:
    if commands and isinstance(commands[0], c.PickFace):
        return 0
    is_lasting = bool(commands) and _outlives_turn(request, commands[0])
    return table.match.dealt_at_step if table.match and is_lasting else table.step


def _outlives_turn(request: Request, command: c.Command) -> bool:
    return isinstance(command, c.Play) and request.service.games[command.game].outlives_turn(command.move)


def _place(table: Table, link: str, saw: Saw) -> int:
    step = table.step if saw.step is None else saw.step
    present = history.place(table.step, history.lap(table, link))
    return present if saw.lap is None else min(history.place(step, saw.lap), present)


def _is_from_before_an_erasure(request: Request, table: Table, commands: Sequence[c.Command]) -> bool:
    """Only a request that would begin a table, or let its sender in, costs a look-up."""
    sender, is_new = request.actor.user_id, not table.used_at
    sits_down = not table.is_practice and any(isinstance(command, c.Seating) for command in commands)
    if is_new and request.sent_at < erased_at(request, table.id):
        return True
    if sender is None or table.is_practice or not (is_new or sits_down):
        return False
    has_left = request.is_redelivery and not request.is_member(table.id, sender)
    return has_left or (sits_down and request.sent_at < erased_at(request, sender))


def _earliest(request: Request, table: Table, command: c.Command) -> int:
    """What was sent before its turn began, or before its sender's seats changed, was not meant for them."""
    is_for_one_turn = isinstance(command, c.ForOneTurn) and not _outlives_turn(request, command)
    if isinstance(command, c.OpenLobby):  # Two who name one game at the same moment must both get a seat.
        is_for_one_turn = table.lobby is None or table.lobby.game != command.game
    elif isinstance(command, c.Configure):
        is_for_one_turn = command.setting.for_one_lobby
    elif not isinstance(command, (c.Rename, c.ForOneTurn, c.Seating)):
        return 0
    kinds = ("left",) if isinstance(command, c.Seating) else ("left", "sat")
    sender = _sender_key(request)
    changes = (seen.at for seen in history.of(table).seen if seen.key == sender and seen.what in kinds)
    return max([table.turn_began_at if is_for_one_turn else 0, *changes])


def _may_be_forgotten(request: Request, table: Table) -> bool:
    entries, horizon = history.of(table)
    # Of several events in one millisecond, some may be forgotten while others are yet to come.
    is_one_of_several = not request.is_redelivery and any(seen.at == horizon for seen in entries)
    return request.sent_at < horizon or (request.sent_at == horizon and not is_one_of_several)


def _sender_key(request: Request) -> str:
    return request.service.digest("seat", request.actor.user_id or "")[:16]
