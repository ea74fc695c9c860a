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
from chabudai.chat.reading.phrase import fold
from chabudai.games.base import Refused
from chabudai.storage.gate import Gate
from chabudai.table.lifetime import DAY
from chabudai.table.model import Table
from chabudai.table.reasons import Reason

TRIES_A_GROUP_A_DAY = 5
TRIES_A_DAY = 30
"""For all groups together, since anyone can make more groups."""
MOST_GROUPS_ASKED = 20


def is_admitted(visit: Visit, table: Table) -> bool:
    passphrase = visit.bot.settings.passphrase
    return not passphrase or table.admitted_by == _digest(visit, passphrase)


def is_member(visit: Visit) -> bool:
    """Whether the sender is in an admitted group, seated or not."""
    passphrase = visit.bot.settings.passphrase
    if not passphrase:
        return True
    gate, _ = visit.bot.gates.load(visit.save_by)
    groups = gate.groups if gate.passphrase == _digest(visit, passphrase) else ()
    ask = visit.bot.line.display_name
    names = side_by_side([partial(ask, group, visit.phone, visit.save_by) for group in groups])
    return any(name is not None for name in names)


def try_passphrase(visit: Visit, request: Request) -> Outcome | None:
    passphrase = visit.bot.settings.passphrase
    if not passphrase:
        return None
    assert isinstance(request.meaning, Command)
    typed, right = request.meaning.argument, _digest(visit, passphrase)

    def admit(table: Table) -> Outcome:
        if is_admitted(visit, table):
            return Outcome(table)
        try:
            if not typed:
                raise Refused(Reason.PASSPHRASE_NEEDED)
            is_right = hmac.compare_digest(_digest(visit, typed), right)
            visit.bot.gates.update(partial(_after_try, visit, right, is_right), visit.now, visit.save_by)
            if not is_right:
                raise Refused(Reason.WRONG_PASSPHRASE)
        except Refused as refusal:
            return telling.refused(visit, table, refusal)
        table = replace(table, admitted_by=right)
        return Outcome(table, [showing.the_menu(visit, table, welcome=True)])

    return saving.apply(visit, visit.event.chat_id, admit)


def _after_try(visit: Visit, right: str, is_right: bool, gate: Gate) -> Gate:
    """A wrong try is on record before it is answered, so tries sent at once cannot pass the limit."""
    group, today = visit.event.chat_id, visit.now // DAY
    if gate.passphrase != right:
        gate = Gate(passphrase=right)
    attempts = gate.attempts if gate.day == today else ()
    if len(attempts) >= TRIES_A_DAY or sum(who == group for who, _ in attempts) >= TRIES_A_GROUP_A_DAY:
        raise Refused(Reason.TOO_MANY_ATTEMPTS)
    if is_right:
        groups = (*(other for other in gate.groups if other != group), group)
        return replace(gate, groups=groups[-MOST_GROUPS_ASKED:], day=today, attempts=attempts)
    return replace(gate, day=today, attempts=tuple(dict.fromkeys((*attempts, (group, visit.event.id)))))


def _digest(visit: Visit, passphrase: str) -> str:
    """Keyed, so that a copy of the table does not allow guessing at leisure."""
    key = visit.bot.settings.channel_secret.encode()
    return hmac.new(key, b"passphrase:" + fold(passphrase).encode(), hashlib.sha256).hexdigest()[:32]
