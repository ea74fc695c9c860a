"""Topics and hints that a group writes for itself."""

from dataclasses import replace

from chabudai.games.base import Refused
from chabudai.table.model import Table
from chabudai.table.reasons import Reason

MOST_OF_A_KIND = 20
LONGEST_CARD = 30


def add_topic(table: Table, text: str) -> Table:
    return replace(table, own_topics=_with_card(table, table.own_topics, text))


def add_hint(table: Table, text: str) -> Table:
    return replace(table, own_hints=_with_card(table, table.own_hints, text))


def remove(table: Table, text: str) -> Table:
    if text not in table.own_topics + table.own_hints:
        raise Refused(Reason.NO_SUCH_CARD)
    return replace(
        table,
        own_topics=tuple(card for card in table.own_topics if card != text),
        own_hints=tuple(card for card in table.own_hints if card != text),
    )


def _with_card(table: Table, cards: tuple[str, ...], text: str) -> tuple[str, ...]:
    if not text:
        raise Refused(Reason.CARD_NEEDED)
    if len(text) > LONGEST_CARD:
        raise Refused(Reason.CARD_TOO_LONG, limit=LONGEST_CARD)
    if text in table.own_topics + table.own_hints:
        raise Refused(Reason.CARD_EXISTS)
    if len(cards) >= MOST_OF_A_KIND:
        raise Refused(Reason.TOO_MANY_CARDS, limit=MOST_OF_A_KIND)
    return (*cards, text)
