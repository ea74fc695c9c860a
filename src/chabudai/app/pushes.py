"""Which hands are worth one of the month's pushes."""

import hashlib
import json

from chabudai.app.games import game_at
from chabudai.app.showing import hands_of, view_of
from chabudai.chat.flex import Message
from chabudai.games.base import Seat
from chabudai.table.model import Table

Pushes = dict[str, list[Message]]

RECEIPT_PERIOD = 11 * 60 * 60
"""A receipt holds in its own period and the next, which ends before LINE forgets the retry key."""


def is_deal(before: Table, after: Table) -> bool:
    return after.match is not None and after.match.dealt_at_step > before.step


def owed(before: Table, after: Table) -> Pushes:
    """The deal always, once a phone. A drawn card only in a month with pushes to spare."""
    if after.match is None or after.is_practice:
        return {}
    seats = tuple(range(len(after.players)))
    if not is_deal(before, after):
        if not after.match.may_push:
            return {}
        chat = game_at(after).chat
        seats = tuple(seat for seat in seats if chat.drew_a_card(view_of(before, seat), view_of(after, seat)))
    return {phone: hands_of(after, phone) for phone in after.phones_of(seats)}


def receipts(table: Table, pushes: Pushes, now: int) -> tuple[tuple[Seat, str], ...]:
    return tuple((table.seats_of(phone)[0], _digest(phone, hand, now)) for phone, hand in pushes.items())


def still_owed(table: Table, recorded: tuple[tuple[Seat, str], ...], now: int) -> Pushes:
    """The pushes of an event seen lately, where the hand is still the same to the byte."""
    if table.match is None:
        return {}
    seats = tuple(seat for seat, _ in recorded if seat < len(table.players))
    hands = {phone: hands_of(table, phone) for phone in table.phones_of(seats)}
    digests = {digest for _, digest in recorded}
    return {
        phone: hand
        for phone, hand in hands.items()
        if any(_digest(phone, hand, then) in digests for then in (now, now - RECEIPT_PERIOD))
    }


def _digest(phone: str, messages: list[Message], now: int) -> str:
    content = json.dumps([phone, messages, now // RECEIPT_PERIOD])
    return hashlib.blake2s(content.encode(), digest_size=6).hexdigest()
