"""Text in the 1:1 chat with no command word, which may be today's. It is always asked about."""

from collections.abc import Sequence

from chabudai.chat import flex
from chabudai.chat.handling import guessing, which
from chabudai.chat.handling.actions.today.private import Visit, child_named
from chabudai.chat.handling.event_context import EventContext
from chabudai.chat.handling.replies import Reply
from chabudai.chat.handling.which import Choice
from chabudai.chat.messages.choices import Option, TableOptions
from chabudai.chat.parsing import everyday
from chabudai.chat.parsing.meaning import Certainty, Command, Verb
from chabudai.chat.parsing.phrase import Phrase
from chabudai.chat.today import days
from chabudai.chat.today import grammar as g
from chabudai.chat.today import wording as w
from chabudai.service.own_tables import OwnTables
from chabudai.service.today import reading
from chabudai.table.lifetime import DAY
from chabudai.table.model import Table
from chabudai.table.reasons import Reason
from chabudai.today.moves import LONGEST_WORD
from chabudai.wording import today as shared

JUST_SHOWN = 30 * 60 * 1000


class BareWord:
    def __init__(self, context: EventContext, own: OwnTables, text: str) -> None:
        self._context, self._own, self.text = context, own, text
        self._groups = reading.groups_of(context.request, [table for table in own.listed if table.today])

    def if_awaited(self, for_games: Sequence[Choice]) -> Reply | None:
        """From someone who has had the topic and has not answered. A game may want it too."""
        if not self._groups:
            return None
        context, request, table = self._context, self._context.request, self._groups[0]
        if not self._own.running and child_named(context, table, self.text):
            return self._ask(table)
        day = reading.present_day(request, table)
        if day is None or day.mine or not day.may_give or not self._is_in_mind(table, bool(for_games)):
            return None
        if for_games and len(self.text) <= LONGEST_WORD:
            place = Visit(context, table, self._groups).place(table)
            caption = (place.name, place.context.say(shared.TITLE), days.title(place.context, day))
            action = place.gives(self.text, day.date, request.message_id)
            today = TableOptions(
                "\n".join(filter(None, caption)), [Option(place.context.say(w.FOR_TODAY), "", action)]
            )
            return Reply(which.seat(context, for_games, True, today))
        is_word = self.text != context.text() or context.chats.grammar.lexicon.is_word(self.text)
        slip = None if is_word else guessing.suggestion(context, self._own.practice)
        return self._ask(table).after(*(slip.messages if slip else ()))

    def if_likely(self) -> Reply | None:
        """From someone who read the topic in the group, is too late, or thinks again."""
        request, words = self._context.request, everyday.words_of(Phrase.of(self.text))
        kind = everyday.kind_of(words, self._context.chats.grammar.lexicon)
        if len(self.text) > LONGEST_WORD or (kind in ("remark", "sentence") and not self._is_yes_or_no):
            return None
        for table in self._groups:
            day, since = reading.present_day(request, table), self._since_shown(table)
            is_late = reading.why_not_for_today(request, table, None) is Reason.DAY_IS_OVER
            is_open_to_them = day and (since < JUST_SHOWN or (day.may_give and not day.mine))
            if is_open_to_them or (is_late and since < DAY * 1000):
                return self._ask(table)
        return None

    def _is_in_mind(self, table: Table, is_for_a_game: bool) -> bool:
        request = self._context.request
        if reading.why_not_for_today(request, table, None):  # With no game to take it, it is only likely.
            return is_for_a_game and reading.may_have_read_the_post(request, table)
        # A topic that was put aside this morning does not stand in the way of tonight's game.
        is_older = (reading.shown_at(request, table) < game.turn_began_at for game in self._own.running)
        return not any(is_older) or self._since_shown(table) <= JUST_SHOWN

    @property
    def _is_yes_or_no(self) -> bool:
        return Phrase.of(self._context.text()).is_(g.YES_OR_NO)

    def _ask(self, table: Table) -> Reply:
        if self._is_yes_or_no:  # To the last question, whose button alone holds the word.
            return Reply([flex.plain(self._context.rendering(table).say(w.TAP_TO_SAY_YES))])
        said = Command(Verb.TODAYS_WORD, Certainty.UNCLEAR, self.text)
        return Visit(self._context, table, self._groups).answer(said)

    def _since_shown(self, table: Table) -> int:
        return self._context.event.sent_at - reading.shown_at(self._context.request, table)
