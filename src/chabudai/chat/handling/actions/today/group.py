"""Today's topic in the group, where no word is taken."""

from chabudai.chat.flex import Message
from chabudai.chat.handling.event_context import EventContext
from chabudai.chat.handling.replies import Reply, showing
from chabudai.chat.parsing.meaning import Command, Verb
from chabudai.chat.today import post, scrapbook
from chabudai.chat.today import wording as w
from chabudai.chat.today.days import Place
from chabudai.service import commands as c
from chabudai.service.door import Intent
from chabudai.service.today import reading
from chabudai.table import owed
from chabudai.table.model import Table
from chabudai.today.moves import Ask


def intent(context: EventContext, table: Table, said: Command) -> Intent[Reply]:
    if said.verb is Verb.SCRAPBOOK:
        return showing(lambda: _scrapbook(context, table))
    if said.verb in (Verb.TODAYS_WORD, Verb.TAKE_OUT):
        return showing(lambda: post.words_are_secret(_place(context, table)))
    is_daily = said.argument == "on" if said.verb is Verb.DAILY else None

    def the_post(table: Table) -> list[Message]:
        if reading.present_day(context.request, table) is None:  # A copy, after its day has ended.
            return []
        context.tells(table, filter(None, [owed.first(table, "topic")]))
        switch = w.DAILY_ON if table.today.is_daily else w.DAILY_OFF  # A copy may come after another switch.
        note = None if is_daily is None else switch
        return [post.post(_place(context, table), reading.post(context.request, table), note)]

    context.answer_to_a_copy = the_post
    asking = c.Daily(Ask(is_daily), context.language_typed)
    return Intent(lambda change: Reply(the_post(change.after)), (asking,))


def _scrapbook(context: EventContext, table: Table) -> Message:
    latest = reading.latest_days(context.request, table, scrapbook.MOST_DAYS)
    return scrapbook.scrapbook(_place(context, table), latest, None, ())


def _place(context: EventContext, table: Table) -> Place:
    return context.renderer.place(table, context.rendering(table, with_links=True))
