"""What of a store is the family's own, and so goes into a backup.

Who may come in is not. With the channel secret, a grant's ID makes a link, and a digest of the passphrase
lets it be guessed. Either would also bring back access that has been taken away since.
"""

import json
import re
import secrets
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from chabudai.app.games import HOSTED, ByName
from chabudai.service import damage
from chabudai.service.admission import ADMISSIONS
from chabudai.service.people import LISTS
from chabudai.service.presence import VISITS
from chabudai.service.store import Item
from chabudai.service.tables import TABLES
from chabudai.service.timing import ERASURES
from chabudai.table import history, stored_format
from chabudai.table.catalog import Catalog
from chabudai.table.erasure import everyone_known
from chabudai.table.model import Table
from chabudai.table.stored_format import NewerFormat, adapter

GAMES = Catalog(ByName(HOSTED, lambda game: game.rules))
RESTORING = "restoring"
LEFT_OUT = (ADMISSIONS.prefix, VISITS.prefix, ERASURES.prefix, "batch#", "self-check#", RESTORING)
"""These belong to one running bot. They are neither saved nor replaced."""


def to_keep(items: Iterable[Item], now: int) -> tuple[Item, ...]:
    """In the present format, with people's lists before the tables that they find. Raises `NewerFormat`."""
    kept: dict[str, Item] = {}
    known_at: dict[str, set[str]] = defaultdict(set)
    for item in (item for item in items if is_the_familys(item, now)):
        if table := table_in(item):
            if not table.used_at:  # It has only refused someone.
                continue
            table = _without_access(GAMES.as_of(table, now))
            kept[item.key] = with_table(item, table)
            for user_id in everyone_known(table):
                known_at[LISTS.prefix + user_id].add(table.id)
        elif (listed := _list_in(item)) is not None:
            known_at[item.key].update(listed)
        else:
            kept[item.key] = item._replace(body=_scrubbed(item.body))
    # A list can expire before its table does, and the two are not read at one moment.
    for key, table_ids in known_at.items():
        listed_now = Item(key, json.dumps(sorted(table_ids)), LISTS.format, expires_at=now + LISTS.lasts)
        kept.setdefault(key, listed_now)
    return tuple(sorted(kept.values(), key=lambda item: (not item.key.startswith(LISTS.prefix), item.key)))


def is_the_familys(item: Item, now: int) -> bool:
    """A store may hold on to what has expired for days."""
    return not (item.key.removeprefix(damage.PREFIX).startswith(LEFT_OUT) or 0 < item.expires_at <= now)


def table_in(item: Item) -> Table | None:
    """None for a damaged table, as for any other kind of item."""
    if item.key.startswith(TABLES.prefix) and item.format:
        if item.format > TABLES.format:
            raise NewerFormat
        with suppress(*stored_format.UNREADABLE):
            table = stored_format.read(item.body, item.format, GAMES)
            return table if item.key == TABLES.prefix + table.id else None
    return None


def with_table(item: Item, table: Table) -> Item:
    return item._replace(body=stored_format.write(table, GAMES), format=TABLES.format, damaged_at=0)


def _list_in(item: Item) -> tuple[str, ...] | None:
    if item.key.startswith(LISTS.prefix):
        if item.format > LISTS.format:
            raise NewerFormat
        with suppress(*stored_format.UNREADABLE):
            plain = LISTS.migrate(json.loads(item.body), item.format)
            return tuple(adapter(LISTS.value_type).validate_python(plain))
    return None


def _without_access(table: Table) -> Table:
    unlinked = {history.UNLINKED: history.of(table)}
    return replace(table, grants=(), histories=unlinked, admitted_by="", public_url="")


def _scrubbed(damaged: str) -> str:
    """It may be mended one day, so its grants stay, under IDs that no link has."""
    for grant_id in set(re.findall(r'"id\\?": ?\\?"([0-9a-f]{12})\b', damaged)):
        damaged = damaged.replace(grant_id, secrets.token_hex(6))
    return re.sub(r'(admitted_by\\?": ?\\?")[0-9a-f]+', r"\1", damaged)
