"""A family whose every event is checked for leaks, and who try every other command after each move."""

from collections import Counter, defaultdict
from functools import partial

from chabudai.chat.parsing.meaning import Verb
from chabudai.playground.line import BOT, tap
from tests.random_play.commands import commands
from tests.random_play.leak_check import LeakCheck
from tests.random_play.phases import phase_at
from tests.random_play.players import WORDS
from tests.random_play.rehearsal import Wiretap
from tests.support.buttons import confirming, kind_of, meaning_of, step_of
from tests.support.family import Family, Heard
from tests.support.games import GAMES


class WatchedFamily(Family):
    """After a move each reader tries `share` commands, in rotation, or with None all of them.

    With `each_phase` they also try all of them when the game first reaches a phase, and again when all but
    one have made their secret choice in it.
    """

    def __init__(self, people, rng, share=None, each_phase=False):
        super().__init__(people, seed=rng.getrandbits(32), wrap_http=Wiretap)
        self.line.quota.limit = None
        self.rng, self.share, self.table_id = rng, share, self.group.id
        self.counts, self._untried = Counter(), defaultdict(list)
        self._each_phase, self._stages = each_phase, set()

    @property
    def phases(self):
        return {phase for phase, _ in self._stages}

    def hears(self, chat, *events):
        (event,) = events
        check = self._check()
        check.compare(event, [reader.id for reader in self._readers()], _kind_of_event(event))
        heard = super().hears(chat, event)
        if (after := self._check()).table != check.table and after.table.match:
            self.counts["moves"] += 1
            stage = phase_at(after.table), len(self.awaited()) > 1
            share = None if self._each_phase and stage not in self._stages else self.share
            self._stages.add(stage)
            self._try_commands(after, event, share)
        return heard

    def _try_commands(self, check, last_event, share):
        for chat in self._readers():
            since = len(chat.transcript)
            tries = [partial(self._say, check, chat, *command) for command in commands(check.table, self.rng)]
            tries += [partial(other, check, chat) for other in (self._chat, self._tap_old, self._tap_new)]
            tries += [partial(self._send_no_text, check, chat)]
            tries += [partial(check.compare, None, [chat.id])]  # The reminder.
            tries += [partial(check.compare, last_event, [chat.id], _kind_of_event(last_event))]  # Again.
            for index in self._next_share(chat, len(tries)) if share else range(len(tries)):
                tries[index]()
            del chat.transcript[since:]

    def _next_share(self, chat, count):
        untried = self._untried[chat.id]
        untried[:] = untried or self.rng.sample(range(count), count)
        return [untried.pop() for _ in untried[: self.share]]

    def _check(self):
        return LeakCheck(self.home, self.table_id, self.rng, self.counts)

    def _readers(self):
        return [self.group, *(member.person.chat for member in self.members)]

    def _speaker(self, table, chat):
        """In the group it is mostly the awaited player, whose commands get furthest."""
        awaited = getattr(GAMES[table.match.game].rules.status(table.match.state), "seats", ())
        phones = table.users_of(awaited) if self.rng.random() < 0.75 else ()
        return self.rng.choice([person for person in chat.members if person.id in phones] or chat.members)

    def _say(self, check, chat, kind, *parts):
        person = self._speaker(check.table, chat)
        event = self.line.events.text(person, chat, *parts)
        # The group's twin holds other cards in this phone's hand too, which the log must not betray.
        readers = {chat.id, self.group.id if kind is Verb.HAND else chat.id}
        answer = Heard(check.compare(event, sorted(readers), kind).messages_to(chat.id))
        for yes in confirming(answer):
            self._tap(check, person, chat, yes)

    def _chat(self, check, chat):
        addressed = [BOT, " "] if chat is self.group else []
        self._say(check, chat, None, *addressed, self.rng.choice(WORDS))

    def _send_no_text(self, check, chat):
        person = self._speaker(check.table, chat)
        if chat is self.group:
            check.compare(self.line.events.sticker(person, chat), [chat.id])
        else:
            self.line.events.unfollow(person)
            check.compare(self.line.events.follow(person), [chat.id])

    def _tap_old(self, check, chat):
        actions = Heard(chat.bot_messages()[-8:]).actions
        self._tap_one(check, chat, [a for a in actions if step_of(a) not in (None, check.table.step)])

    def _tap_new(self, check, chat):
        self._tap_one(check, chat, [a for a in self.latest_buttons(chat).actions if step_of(a)])

    def _tap_one(self, check, chat, actions):
        if actions:
            self._tap(check, self._speaker(check.table, chat), chat, self.rng.choice(actions))

    def _tap(self, check, person, chat, action):
        (event,) = tap(self.line.events, person, chat, action).events
        check.compare(event, [chat.id], kind_of(meaning_of(action)))


def _kind_of_event(event):
    """For the buttons whose events are compared in a way of their own."""
    if event["type"] == "postback":
        action = {"type": "postback", **event["postback"]}
    else:
        action = {"type": "message", "text": event["message"]["text"]}
    return kind_of(meaning_of(action)) if step_of(action) else None
