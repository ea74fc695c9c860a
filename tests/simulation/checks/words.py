"""A day's word is kept once, under its own topic, until it is erased, and is secret until its day has ended.

It keeps its own account, from what was sent and from the stored items. It never asks for the bot's views.
"""

from collections import Counter, defaultdict
from dataclasses import replace
from typing import NamedTuple

from chabudai.chat.today import wording
from chabudai.service.tables import SCRAPBOOK
from chabudai.table.stored_format import adapter
from chabudai.today.model import Month
from tests.simulation.checks import cards
from tests.simulation.checks.clock import day_of


class Kept(NamedTuple):
    day: str
    who: tuple[str, str | None]
    text: str


class Words:
    def __init__(self, family, replay, dice, chance_of_twin):
        self.counts = Counter()
        self._store, self._group, self._replay = family.home.dynamodb, family.group, replay
        self._dice, self._chance_of_twin = dice, chance_of_twin
        self._book = SCRAPBOOK + family.group.id
        self._kept, self._filed, self._topics = set(), set(), {}
        self._senders, self._ever_kept, self._answered = {}, {}, set()
        """By text: whose each word is, and when the request that put it there was sent."""
        self._may_go, self._leaving, self._aims = set(), set(), {}
        self._shown_at, self._has_read = {}, defaultdict(set)

    def check(self, run):
        request, before = run.request, self._kept
        if request:
            self._note_wish(run)
        if self._store.items != run.items_before:
            self._read_store(run)
            self._check_changes(run, before)
        for sent in run.sent:
            self._check_reader(run, sent, before | self._kept)
        if request is None and not run.struck:
            self._check_filed(run)
        if request and request.daily:
            self._check_answer(run)
        is_shown = run.sent and not run.struck and (request is None or request.daily)
        if is_shown and (request is None or self._dice.random() < self._chance_of_twin):
            self._compare_with_twin(run, before)

    def _note_wish(self, run):
        """From here on the word may go, even if this run fails halfway."""
        request = run.request
        if request.kind == "unsend":
            self._may_go.add(request.text)
        elif request.kind == "forget":
            self._leaving.add(request.author)
        elif request.daily and request.text:
            self._senders[request.text] = request.who
        elif request.daily and request.daily.what == "take_out" and not request.outcome:
            theirs = (it.text for it in self._kept if it[:2] == (request.daily.day, request.who))
            earlier = {text for text in theirs if self._ever_kept[text] <= _sent_at(run)}
            self._aims.setdefault(request, earlier)  # Its first run may have done it, and died.
            self._may_go |= earlier

    def _read_store(self, run):
        months = (item for key, item in self._store.items.items() if key.startswith(f"{self._book}#"))
        filed = [day for item in months for day in adapter(Month).validate_json(item["body"]["S"]).days]
        held = [run.after.today.open.day] if run.after.today and run.after.today.open else []
        for day in (*filed, *held):
            topic = self._topics.setdefault(day.date, day.topic.text)
            assert topic == day.topic.text or not self._group.has_bot, "A day's topic changed"
        self._filed, self._kept = set(_words_of(filed)), set(_words_of([*filed, *held]))
        for words in (_words_of(filed), _words_of(held)):
            assert len({it[:2] for it in words}) == len(words), "A word was doubled: someone has two in a day"
        everything, kept = repr(self._store.items), {it.text for it in self._kept}
        left = [text for text in self._senders if text not in kept and text in everything]
        assert not left, f"A word that is not kept is still in an item: {left}"

    def _check_changes(self, run, before):
        request, replaced = run.request, set()
        for word in self._kept - before:
            assert word.text not in self._ever_kept, f"A word was doubled, or came back: {word}"
            is_given = request and request.daily and request.daily.what == "give"
            given = (request.who, request.text) if is_given else None
            assert word[1:] == given, f"Nobody gave this word: {word}"
            assert word.day == request.daily.day == day_of(run.now), (
                "A word was put under another day's topic"
            )
            others = {it.text for it in before if it.day == word.day and it.who != word.who}
            assert not others & self._has_read[word.who], "A word was given after reading the others'"
            replaced = {it for it in before if it[:2] == word[:2]}
            self._ever_kept[word.text] = _sent_at(run)
            self._answered.add(word[:2])
            self.counts[f"day's words {'on the page' if request.http else 'in the chats'}"] += 1
            self.counts.update({"day's words changed": len(replaced), "children's words": bool(word.who[1])})
        for word in before - self._kept - replaced if self._group.has_bot else ():
            assert word.text in self._may_go or word.who[0] in self._leaving, f"A word was lost: {word}"
            way = request.kind if request and request.is_erasure else "taking out"
            self.counts[f"{'filed' if word.day < day_of(run.now) else 'open'} words erased by {way}"] += 1

    def _check_reader(self, run, sent, kept):
        reader, today = _reader(run, sent), day_of(run.now)
        has_answered = any(it[:2] == (today, reader) for it in self._kept)
        may_read = {it.text for it in kept if it.day < today or has_answered}
        for text in (text for text, who in self._senders.items() if who != reader and text in sent.body):
            assert text in may_read, f"A day's word reached someone who has not answered: {text}"
            self._has_read[reader].add(text)

    def _check_filed(self, run):
        ended, listed = (
            {it for it in self._kept if it.day < day_of(run.now)},
            self._store.items.get(self._book),
        )
        is_filed = ended <= self._filed and all(it.day[:7] in repr(listed) for it in ended)
        assert is_filed, "A day has ended, and its words are not in the scrapbook"
        self.counts["rounds with a scrapbook of two months"] += len({it.day[:7] for it in ended}) > 1

    def _check_answer(self, run):
        request, today = run.request, day_of(run.now)
        what, day, _ = request.daily
        answers = run.arrived("reply", "page") if run.status == 200 or request.event else []

        def is_told(sentence):
            return any(request.http or cards.says(sent, sentence) for sent in answers)

        if what == "give":
            is_taken = request.text in self._ever_kept
            is_named = any(request.http or request.text in sent.body for sent in answers)
            assert is_taken or not (is_told(wording.MY_WORD) and is_named), "A word was acknowledged and lost"
            assert is_taken or not self._is_fair(run), "A fair word was lost"
            self.counts["words too late for their day"] += bool(answers and not is_taken and day != today)
        elif what == "take_out" and is_told(wording.TAKEN_OUT):
            assert not {it.text for it in self._kept} & self._aims[request], "A word taken out is still kept"
        elif what == "read" and _is_prompt(run) and not run.struck and request.who in self._shown_at:
            latest = max((it.day for it in self._kept if it.day < today), default=None)
            for sent, word in ((sent, it) for sent in answers for it in self._kept if it.day == latest):
                assert word.text in sent.body, "The scrapbook did not show its latest day"
                self.counts["words read in the scrapbook"] += 1
        elif what == "see" and answers and request.chat_id == request.author and run.wrote:
            self._shown_at[_reader(run, answers[0])] = run.now
        if run.status in (200, 409):
            request.outcome = "taken"

    def _is_fair(self, run):
        """Someone's first word of the day, for the topic that they were shown, with nothing to erase it."""
        request, today = run.request, day_of(run.now)
        if request.outcome or run.status not in (200, 409) or not self._group.has_bot:
            return False
        is_in_time = _is_prompt(run) and request.daily.day == today == day_of(
            self._shown_at.get(request.who, 0)
        )
        is_erased = request.text in self._may_go or request.author in self._leaving
        return is_in_time and not is_erased and (today, request.who) not in self._answered

    def _compare_with_twin(self, run, before):
        """At a table whose words are others, and all alike, whoever has none is sent the same bytes."""
        today = day_of(run.now)
        answered = {it.who for it in before | self._kept if it.day == today}
        readers = {_reader(run, sent) for sent in run.sent} - answered
        if not readers or not any(it.day == today for it in before):
            return
        real, other = (
            sorted(sent.body for sent in all_sent if _reader(run, sent) in readers)
            for all_sent in (run.sent, self._replay.sent_at(_twin(run.before), run))
        )
        assert real == other, "The day's words change what is sent to someone who has not answered"
        self.counts["days compared at a twin table"] += 1


def _words_of(days):
    return [Kept(day.date.isoformat(), word.author.who, word.text) for day in days for word in day.words]


def _sent_at(run):
    return run.request.sent_at or run.now * 1000


def _is_prompt(run):
    """One that has been overtaken may rightly be asked about, or refused."""
    return _sent_at(run) // 1000 == run.now


def _reader(run, sent):
    """A page says who holds the phone."""
    holder = sent.way == "page" and (run.answer.get("today") or {}).get("child")
    return sent.reader, holder or sent.child


def _twin(table):
    open_ = table.today.open
    words = tuple(word._replace(text="べつの", emoji="🍎", group=0) for word in open_.day.words)
    return replace(
        table, today=table.today._replace(open=open_._replace(day=open_.day._replace(words=words)))
    )
