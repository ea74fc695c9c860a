"""Today's topic in the 1:1 chat: which group it is for, and what is asked of that group's table."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property, partial

from chabudai.chat import flex
from chabudai.chat.flex import Message
from chabudai.chat.handling import replies, which
from chabudai.chat.handling.event_context import EventContext
from chabudai.chat.handling.replies import Reply
from chabudai.chat.parsing.meaning import Certainty, Command, Verb
from chabudai.chat.parsing.owners import owners_of
from chabudai.chat.postback import Postback
from chabudai.chat.today import grammar as g
from chabudai.chat.today import own_day, scrapbook
from chabudai.chat.today import wording as w
from chabudai.chat.today.days import Place
from chabudai.games.base import Refused
from chabudai.language import Text, listed
from chabudai.service import commands as c
from chabudai.service import timing
from chabudai.service.door import Intent
from chabudai.service.own_tables import OwnTables
from chabudai.service.tables import TABLES
from chabudai.service.today import reading
from chabudai.table.model import Table
from chabudai.table.reasons import Reason
from chabudai.today import words
from chabudai.today.moves import Give, See, TakeOut

MOST_OTHER_GROUPS = 5
MOST_NAMES = 3
"""By which a room is known, since it has no name."""


def answer(context: EventContext, own: OwnTables, said: Command, button: Postback | None = None) -> Reply:
    if said.verb is Verb.DAILY:
        return replies.refused(context, own.practice, Refused(Reason.BELONGS_IN_GROUP))
    request, named = context.request, button.table_id if button else None
    if said.handle:
        named, grant_id = context.renderer.links.open(said.handle) or (None, "")
        if named is None or grant_id:
            return Reply([_sentence(context, own.practice, w.BAD_HANDLE)], label="refused")
    groups = reading.groups_of(request, own.listed)
    if named is None and not groups:
        return Reply([_sentence(context, own.practice, w.NO_GROUP)])
    table = TABLES.current(request, named) if named else groups[0]
    if not reading.is_in_the_group(request, table):
        return replies.refused(context, own.practice, Refused(Reason.NOT_IN_THE_GROUP))
    ordinal = button and button.step and min(button.step, date.max.toordinal())
    return Visit(context, table, groups).answer(said, date.fromordinal(ordinal) if ordinal else None)


def child_named(context: EventContext, table: Table, word: str) -> str | None:
    """たろう りんご is how the games take a child's word."""
    children = dict(enumerate(reading.children_of(table, context.actor)))
    owner = owners_of(word, children, context.chats.grammar.lexicon)[0][0] if children else None
    return None if owner is None else children[owner]


def _sentence(context: EventContext, table: Table, wording: Text) -> Message:
    return flex.plain(context.rendering(table).say(wording))


@dataclass
class Visit:
    """One message to one of its sender's groups."""

    context: EventContext
    table: Table
    groups: list[Table]

    def answer(self, said: Command, day: date | None = None) -> Reply:
        """`day` is the one that a button was made for."""
        return replies.at_table(self.context, self.table.id, partial(self._intent, said, day))

    def place(self, table: Table) -> Place:
        context = self.context
        place = context.renderer.place(table, context.rendering(table), context.actor.user_id)
        return replace(place, name=self._names.get(table.id, ""))

    def _intent(self, said: Command, day: date | None, table: Table) -> Intent[Reply]:
        if said.verb is Verb.SCRAPBOOK:
            return replace(self._doing(self._scrapbook), commands=(c.GrantLink(),), needs_no_record=True)
        if said.verb is Verb.TAKE_OUT:
            return self._take_out(table, day, said.confirmed)
        if not said.argument:
            return self._doing(lambda table: [*self._last_day(table), *self._own_day(table)], See())
        missed = reading.why_not_for_today(self.context.request, table, day)
        is_late = missed is Reason.DAY_IS_OVER
        before = [replies.sentence(self.context, table, Refused(Reason.DAY_IS_OVER))] if is_late else []
        if is_late and day:
            return self._doing(lambda table: [*before, *self._own_day(table)], See())
        # A button with no day is for another group's topic, which they have yet to see.
        is_sure = day or (said.certainty is Certainty.CLEAR and not (said.handle or said.confirmed))
        if missed or not is_sure or (not day and child_named(self.context, table, said.argument)):
            return self._doing(lambda table: [*before, *self._ask(table, said.argument)], See())
        return self._doing(self._own_day, Give(said.argument, day), See())

    def _take_out(self, table: Table, day: date | None, confirmed: bool) -> Intent[Reply]:
        sentence = partial(_sentence, self.context, table)
        today = reading.present_day(self.context.request, table)
        is_today = today is not None and day in (None, today.date)
        if day and confirmed:
            then = self._own_day if is_today else self._scrapbook
            return self._doing(lambda table: [sentence(w.TAKEN_OUT), *then(table)], TakeOut(day))
        if today and is_today:
            day = today.mine and today.date
        if day is None:
            return self._doing(lambda table: [sentence(w.NO_WORD_YET), *self._own_day(table)], See())
        is_final = is_today and not (today and today.may_give)
        back = g.TOPIC if is_today else g.SCRAPBOOK
        asking = self._doing(lambda table: [own_day.ask_take_out(self.place(table), day, is_final, back)])
        return replace(asking, needs_no_record=True)

    def _doing(self, show: Callable[[Table], list[Message]], *moves: Give | See | TakeOut) -> Intent[Reply]:
        request = self.context.request
        self.context.answer_to_a_copy = lambda table: [] if timing.is_unsent(request, table) else show(table)
        return Intent(
            lambda change: Reply(show(change.after)),
            tuple(c.Daily(move, self.context.language_typed) for move in moves),
            self._refused,
        )

    def _refused(self, refusal: Refused) -> Reply:
        if refusal.reason is Reason.TOO_LATE:  # Its usual sentence is about a game.
            return Reply([_sentence(self.context, self.table, w.CAME_LATE)], label="refused")
        return replies.refused(self.context, self.table, refusal)

    def _own_day(self, table: Table) -> list[Message]:
        day, user_id = reading.present_day(self.context.request, table), self.context.actor.require_id()
        return [own_day.own_day(self.place(table), day, user_id, self._others())] if day else []

    def _last_day(self, table: Table) -> list[Message]:
        """While the group has yet to be told, which this does not count as."""
        day = reading.present_day(self.context.request, table)
        last = reading.post(self.context.request, table).last if day and not day.mine else None
        return [own_day.last_day(self.place(table), last, day)] if day and last else []

    def _ask(self, table: Table, word: str) -> list[Message]:
        """Only about a word that would be taken."""
        request = self.context.request
        day = reading.present_day(request, table)
        if day is None or (day.mine and day.mine.text == word):
            return self._own_day(table)
        if timing.was_unsent_in_private(request):
            raise Refused(Reason.UNSENT)
        words.check(word)
        place, child = self.place(table), child_named(self.context, table, word)
        asked = [own_day.to_the_page(place, child)] if child else []
        if day.may_give or self._others():
            asked.append(own_day.ask_word(place, day, word, request.message_id, self._others()))
        if not asked:
            raise Refused(Reason.WORD_IS_FIXED if day.mine else Reason.WORD_WAS_TAKEN_OUT)
        return asked

    def _scrapbook(self, table: Table) -> list[Message]:
        latest = reading.latest_days(self.context.request, table, scrapbook.MOST_DAYS)
        return [scrapbook.scrapbook(self.place(table), latest, self.context.actor.user_id, self._others())]

    def _others(self) -> list[Place]:
        return [self.place(table) for table in self._with_topics]

    @property
    def _with_topics(self) -> list[Table]:
        return [it for it in self.groups if it.today and it.id != self.table.id][:MOST_OTHER_GROUPS]

    @cached_property
    def _names(self) -> dict[str, str]:
        is_in_others = any(table.id != self.table.id for table in self.groups)
        tables = [self.table, *self._with_topics] if is_in_others else []
        names = which.group_names(self.context, tables)
        return {table.id: name or _by_its_people(table) for table, name in zip(tables, names, strict=True)}


def _by_its_people(table: Table) -> str:
    authors = (person.author for person in table.today.people) if table.today else table.players
    return listed([author.name for author in authors][:MOST_NAMES], table.language or "ja") or "…"
