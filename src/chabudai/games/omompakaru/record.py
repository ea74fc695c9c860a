"""What the album keeps of Omompakaru. This is a stored format."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from itertools import combinations

from chabudai.games.base import Seat
from chabudai.games.omompakaru.public import TOPICS_TO_CLEAR, Clue, Round
from chabudai.language import Language, Text

Pair = tuple[int, int, int]
"""Two members' numbers, and how often they thought the same."""


@dataclass(frozen=True)
class Moment:
    """The topic that a game won with the fewest hints."""

    emoji: str
    topic: Text
    about: int | None
    """The number of the member whose name is in the topic."""
    hints: int
    word: str = ""
    """Only while its game is on the table, since answers go with their game."""

    def say(self, language: Language, names: Mapping[int, str]) -> str:
        if self.about is None:
            return self.topic.say(language)
        return self.topic.say(language, name=names[self.about])


@dataclass(frozen=True)
class Record:
    cleared: int = 0
    best_run: int = 0
    alike: tuple[Pair, ...] = ()
    moment: Moment | None = None
    """Of the last game."""

    @property
    def best_pairs(self) -> tuple[Pair, ...]:
        """All that share the lead, or none when all tie."""
        most = max((times for _, _, times in self.alike), default=0)
        leaders = tuple(sorted(pair for pair in self.alike if pair[2] == most))
        return () if 1 < len(leaders) == len(self.alike) else leaders


def with_game(
    record: Record, rounds: tuple[Round, ...], clues: tuple[Clue, ...], goal: int, members: Mapping[Seat, int]
) -> Record:
    alike = {(one, other): times for one, other, times in record.alike}
    for round_ in rounds:
        for pair in (pair for pair in _thought_alike(round_) if set(pair) <= members.keys()):
            one, other = sorted(members[seat] for seat in pair)
            alike[one, other] = alike.get((one, other), 0) + 1
    won = sum(round_.won for round_ in rounds)
    return Record(
        cleared=record.cleared + (won >= goal),
        best_run=max(record.best_run, won) if goal == TOPICS_TO_CLEAR else record.best_run,
        alike=tuple((one, other, times) for (one, other), times in alike.items()),
        moment=_best_moment(rounds, clues, members),
    )


def without_answers(record: Record) -> Record:
    return replace(record, moment=record.moment and replace(record.moment, word=""))


def only_members(record: Record, members: Collection[int]) -> Record:
    return replace(
        record,
        alike=tuple(row for row in record.alike if row[0] in members and row[1] in members),
        moment=record.moment if record.moment and record.moment.about in (None, *members) else None,
    )


def _thought_alike(round_: Round) -> list[tuple[Seat, Seat]]:
    groups = [[said.seat for said in group] for group in round_.groups]
    if round_.won:
        groups = [[seat for group in groups for seat in group]]
    return [pair for group in groups for pair in combinations(sorted(group), 2)]


def _best_moment(
    rounds: tuple[Round, ...], clues: tuple[Clue, ...], members: Mapping[Seat, int]
) -> Moment | None:
    hints = Counter(clue.topic_index for clue in clues)
    moments = [
        Moment(
            round_.topic.emoji,
            round_.topic.text,
            None if round_.topic.about is None else members[round_.topic.about],
            hints[index],
            next((said.text for group in round_.groups for said in group if said.text), ""),
        )
        for index, round_ in enumerate(rounds)
        if round_.won and round_.topic.about in (None, *members)
    ]
    return min(reversed(moments), key=lambda moment: moment.hints, default=None)
