"""Keeping strangers away from the family's pushes, where a passphrase is set."""

import hashlib
import hmac
from dataclasses import replace
from functools import partial

from chabudai.app import saving, showing
from chabudai.app.actions import telling
from chabudai.app.outcome import Outcome
from chabudai.app.parallel import side_by_side
from chabudai.app.visit import Visit
from chabudai.chat.reading.meaning import Command, Request
from chabudai.chat.reading.phrase import fold, tidy
from chabudai.games.base import Refused
from chabudai.storage.gate import Gate
from chabudai.table.model import Table
from chabudai.table.reasons import Reason

TRIES_A_GROUP_A_DAY = 5
TRIES_A_DAY = 30
"""For all groups together, since anyone can make more groups."""


def is_admitted(visit: Visit, table: Table) -> bool:
    passphrase = visit.bot.settings.passphrase
    return not passphrase or table.admitted_by == _digest(visit, passphrase)


def is_member(visit: Visit) -> bool:
    """Whether the sender is in an admitted group, seated or not."""
    passphrase = visit.bot.settings.passphrase
    if not passphrase:
        return True
    gate = visit.bot.gates.load(visit.save_by)[0].as_of(_digest(visit, passphrase), visit.now)
    ask = visit.bot.line.display_name
    names = side_by_side([partial(ask, group, visit.phone, visit.save_by) for group, _ in gate.groups])
    return any(name is not None for name in names)


def try_passphrase(visit: Visit, request: Request) -> Outcome | None:
    passphrase = visit.bot.settings.passphrase
    if not passphrase:
        return None
    typed, right = _typed(visit, request), _digest(visit, passphrase)
    is_right = hmac.compare_digest(_digest(visit, typed), right)

    def admit(table: Table) -> Outcome:
        if is_admitted(visit, table) and not is_right:
            return Outcome(table)
        try:
            if not typed:
                raise Refused(Reason.PASSPHRASE_NEEDED)
            visit.bot.gates.update(partial(_after_try, visit, right, is_right), visit.now, visit.save_by)
            if not is_right:
                raise Refused(Reason.WRONG_PASSPHRASE)
        except Refused as refusal:
            return telling.refused(visit, table, refusal)
        table = replace(table, admitted_by=right)
        return Outcome(table, [showing.the_menu(visit, table, welcome=True)])

    return saving.apply(visit, visit.event.chat_id, admit)


def _typed(visit: Visit, request: Request) -> str:
    """A passphrase may end in #1, which the grammar takes for a step."""
    assert isinstance(request.meaning, Command)
    ending = "" if request.step is None else "#" + fold(visit.text()).rpartition("#")[2]
    return request.meaning.argument + ending


def _after_try(visit: Visit, right: str, is_right: bool, gate: Gate) -> Gate:
    """A wrong try is on record before it is answered, so tries sent at once cannot pass the limit."""
    gate, group = gate.as_of(right, visit.now), _digest(visit, visit.event.chat_id)
    if (group, visit.event.id) in gate.attempts:
        return gate
    own_tries = sum(who == group for who, _ in gate.attempts)
    if len(gate.attempts) >= TRIES_A_DAY or own_tries >= TRIES_A_GROUP_A_DAY:
        raise Refused(Reason.TOO_MANY_ATTEMPTS)
    if is_right:
        return gate.with_group(visit.event.chat_id)
    return replace(gate, attempts=(*gate.attempts, (group, visit.event.id)))


def _digest(visit: Visit, text: str) -> str:
    """Of the text as the bot would hear it. Keyed, so that a copy of the table allows no guessing."""
    key, heard = visit.bot.settings.channel_secret.encode(), fold(tidy(text.replace("()", "")))
    return hmac.new(key, b"passphrase:" + heard.encode(), hashlib.sha256).hexdigest()[:32]
