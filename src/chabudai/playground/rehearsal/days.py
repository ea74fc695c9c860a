"""Today's topic, through days on which everyone gives the longest word."""

from collections.abc import Sequence

from chabudai.chat.parsing import vocabulary
from chabudai.chat.today import grammar as g
from chabudai.playground.clock import HOUR
from chabudai.playground.line import Chat, Person
from chabudai.playground.rehearsal.exploring import Explorer
from chabudai.playground.rehearsal.sandbox import Sandbox
from chabudai.today.moves import LONGEST_WORD, MOST_PEOPLE

DAYS = 4
"""Enough for a topic about one of them."""


def play_days(sandbox: Sandbox, people: Sequence[Person], group: Chat, other_group: Chat) -> None:
    host = people[0]
    sandbox.command(host, other_group, g.TOPIC)
    sandbox.command(host, group, g.DAILY, vocabulary.ON.text.say(sandbox.language))
    Explorer(sandbox, host, group, set()).says(sandbox.spell(g.ANSWER))
    for day in range(DAYS):
        words = [sandbox.wide_text(LONGEST_WORD) for _ in range(2 if day == 1 else MOST_PEOPLE)]
        for number, person in enumerate(people[: MOST_PEOPLE if day in (0, 1) else 2]):
            sandbox.home.say(
                person, person.chat, g.with_handle(sandbox.spell(g.TOPIC), sandbox.handle(group))
            )
            if person is host and day == 0:
                Explorer(sandbox, host, group, set()).says(words[0], host.chat)
            sandbox.command(person, person.chat, g.ANSWER, words[number % len(words)])
        sandbox.command(host, host.chat, g.TOPIC)
        sandbox.clock.advance(24 * HOUR)
        sandbox.command(host, host.chat, g.TOPIC)
        sandbox.command(host, group, g.TOPIC)
    for chat in (group, host.chat):
        Explorer(sandbox, host, group, set()).says(sandbox.spell(g.SCRAPBOOK), chat)
