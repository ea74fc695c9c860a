"""What a table remembers of requests, and from when on it can no longer tell old ones from new.

Each link is a stream of its own, so that nobody's acts crowd out another's or show in their offers. An act
bears no time, so its place in its stream is the step that it saw. All other requests, and the moves of
today's topic, which see no step, share one stream, where time is when they were sent, in milliseconds.
"""

from dataclasses import replace

from chabudai.table.lifetime import ERASURE_LASTS
from chabudai.table.model import History, Seen, Table

UNLINKED = ""
MOST_REMEMBERED = 100
MOST_OF_EARLIER_STEPS = 10
"""For a link, which has one act on its way at a time. The item is read at every poll."""
MOST_OF_ALL_LINKS = 200
"""In equal shares, so that the item stays small and what a link keeps depends on nobody else's acts."""
LAPS_A_STEP = 1_000_000
_DIGESTS = ("unsent", "sat", "left")


def of(table: Table, stream: str = UNLINKED) -> History:
    return table.histories.get(stream, History())


def find(table: Table, key: str) -> Seen | None:
    return next(
        (seen for history in table.histories.values() for seen in history.seen if seen.key == key), None
    )


def place(step: int, lap: int = 0) -> int:
    return step * LAPS_A_STEP + lap


def lap(table: Table, link: str) -> int:
    """What a link's offers must carry to be told from forgotten acts. 0 until it overflows in one step."""
    return max(0, of(table, link).horizon + 1 - place(table.step))


def remember(table: Table, entry: Seen, stream: str = UNLINKED) -> Table:
    entries, horizon = sorted([*of(table, stream).seen, entry], key=lambda seen: seen.at), 0
    while len(entries) > MOST_REMEMBERED or (
        stream != UNLINKED and len(entries) > MOST_OF_EARLIER_STEPS and entries[0].at < place(table.step)
    ):
        horizon = entries.pop(0).at
    return _with(table, stream, tuple(entries), horizon)


def forget_until(table: Table, sent_at: int) -> Table:
    return _with(table, UNLINKED, of(table).seen, sent_at)


def let_go(table: Table, before: int, step: int) -> Table:
    """Forgets the requests that were sent before then, and each link's acts of earlier steps but its last."""
    links = {
        name: _latest(history, max(1, sum(act.at >= place(step) for act in history.seen)))
        for name, history in table.histories.items()
        if name != UNLINKED
    }
    old = [seen for seen in of(table).seen if seen.at < before and seen.what not in _DIGESTS]
    return _without(replace(table, histories=table.histories | links), old)


def digests_expire_at(table: Table) -> list[int]:
    return [_expires_at(seen) for seen in of(table).seen if seen.what in _DIGESTS]


def unexpired(table: Table, now: int) -> Table:
    """A digest of a person or a message is kept for a day."""
    expired = [seen for seen in of(table).seen if seen.what in _DIGESTS and now >= _expires_at(seen)]
    return _without(table, expired)


def _without(table: Table, forgotten: list[Seen]) -> Table:
    kept = tuple(seen for seen in of(table).seen if seen not in forgotten)
    return _with(table, UNLINKED, kept, max(seen.at for seen in forgotten)) if forgotten else table


def _expires_at(seen: Seen) -> int:
    return seen.at // 1000 + ERASURE_LASTS


def _with(table: Table, stream: str, entries: tuple[Seen, ...], horizon: int) -> Table:
    histories = table.histories | {stream: History(entries, max(horizon, of(table, stream).horizon))}
    links = {grant.id for grant in table.grants}
    kept = {
        name: history if name == UNLINKED else _latest(history, MOST_OF_ALL_LINKS // len(links))
        for name, history in histories.items()
        if name == UNLINKED or name in links
    }
    return replace(table, histories=kept)


def _latest(history: History, most: int) -> History:
    return History(history.seen[-most:], max([history.horizon, *(seen.at for seen in history.seen[:-most])]))
