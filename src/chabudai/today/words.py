"""Giving a word, and taking one out."""

from collections.abc import Callable
from datetime import date

from chabudai.games.base import Refused, shows_nothing
from chabudai.table.reasons import Reason
from chabudai.today.model import Author, Day, OpenDay, Person, Today, Word
from chabudai.today.moves import LONGEST_WORD, MOST_PEOPLE

SameAnswer = Callable[[str, str], bool]
IsToGo = Callable[[Word], bool]


def word_of(day: Day, author: Author) -> Word | None:
    return next((word for word in day.words if word.author.who == author.who), None)


def objection(today: OpenDay, author: Author) -> Reason | None:
    """Answering shows the others' words, so a word can be changed only while nobody can have seen another."""
    if any(other.who == author.who for other in today.withdrawn):
        return Reason.WORD_WAS_TAKEN_OUT
    return Reason.WORD_IS_FIXED if word_of(today.day, author) and _is_seen(today) else None


def why_not_for(day: date, named: date | None, sender: Person | None, sent_at: int) -> Reason | None:
    """A word is for the day that it names, or else for the topic that its sender was last shown."""
    if named:
        return None if named == day else Reason.DAY_IS_OVER
    if sender is None or sender.shown is None:
        return Reason.TOPIC_NOT_SEEN
    if sender.shown == day and sent_at >= sender.shown_at:
        return None
    return Reason.DAY_IS_OVER if sender.answered < sender.shown < day else Reason.TOPIC_NOT_SEEN


def check(text: str) -> None:
    if shows_nothing(text):
        raise Refused(Reason.WORD_NEEDED)
    if len(text) > LONGEST_WORD:
        raise Refused(Reason.WORD_TOO_LONG, limit=LONGEST_WORD)


def give(today: OpenDay, word: Word, same_answer: SameAnswer) -> OpenDay:
    check(word.text)
    earlier = word_of(today.day, word.author)
    if earlier and (earlier.text == word.text or word.sent_at < earlier.sent_at):
        return today  # A second tap, or a word that its own correction has overtaken.
    if reason := objection(today, word.author):
        raise Refused(reason)
    others = tuple(other for other in today.day.words if other is not earlier)
    if len(others) + len(today.withdrawn) >= MOST_PEOPLE:
        raise Refused(Reason.TOO_MANY_PEOPLE, limit=MOST_PEOPLE)
    word = word._replace(emoji=_picture_of(today.day, word.text, same_answer))
    word = word._replace(group=_group_of(word, others, same_answer))
    return today._replace(day=today.day._replace(words=(*others, word)), edits=today.edits + 1)


def take_out(today: OpenDay, is_to_go: IsToGo) -> OpenDay:
    if not (authors := [word.author for word in today.day.words if is_to_go(word)]):
        return today
    withdrawn = (*today.withdrawn, *authors) if _is_seen(today) else ()
    return today._replace(day=without(today.day, is_to_go), withdrawn=withdrawn, edits=today.edits + 1)


def without(day: Day, is_to_go: IsToGo) -> Day:
    return day._replace(words=tuple(word for word in day.words if not is_to_go(word)))


def without_person(day: Day, user_id: str) -> Day:
    """And their children."""
    about = None if day.about and day.about.user_id == user_id else day.about
    return without(day, lambda word: word.author.user_id == user_id)._replace(about=about)


def forget(today: Today, user_id: str) -> Today:
    if (open_ := today.open) is not None:
        day = without_person(open_.day, user_id)
        withdrawn = tuple(author for author in open_.withdrawn if author.user_id != user_id)
        open_ = open_._replace(day=day, withdrawn=withdrawn, edits=open_.edits + (day != open_.day))
    return today._replace(
        open=open_,
        people=tuple(person for person in today.people if person.author.user_id != user_id),
        authors=tuple(author for author in today.authors if author != user_id),
    )


def _is_seen(today: OpenDay) -> bool:
    return len(today.day.words) > 1 or bool(today.withdrawn)


def _picture_of(day: Day, text: str, same_answer: SameAnswer) -> str:
    """A typed word gets one too, for a child who cannot read it. A tapped one needs no dictionary."""
    names = [(emoji, (emoji, word.ja, word.en)) for emoji, word in day.topic.pictures]
    tapped = (emoji for emoji, its in names if text in its)
    typed = (emoji for emoji, its in names if any(same_answer(text, name) for name in its[1:]))
    return next(tapped, "") or next(typed, "")


def _group_of(word: Word, others: tuple[Word, ...], same_answer: SameAnswer) -> int:
    """Sameness is not transitive (雨 = あめ = 飴), so a word must match everyone in its group."""

    def is_alike(other: Word) -> bool:
        return word.emoji == other.emoji if word.emoji and other.emoji else same_answer(word.text, other.text)

    groups = sorted({other.group for other in others})
    fitting = (group for group in groups if all(is_alike(other) for other in others if other.group == group))
    return next(fitting, max(groups, default=-1) + 1)
