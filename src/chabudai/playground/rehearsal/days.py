"""Today's topic, through days on which everyone gives the longest word."""

from collections.abc import Sequence

from chabudai.app.games import HOSTED
from chabudai.chat.parsing import vocabulary
from chabudai.chat.parsing.meaning import LONGEST_NAME
from chabudai.chat.today import grammar as g
from chabudai.playground.clock import HOUR
from chabudai.playground.line import Chat, Person
from chabudai.playground.rehearsal.exploring import Explorer
from chabudai.playground.rehearsal.sandbox import Sandbox
from chabudai.today.moves import LONGEST_WORD

DAYS = 4
"""Enough for a topic about one of them. On the first nobody matches, and on the second many do."""


def play_days(sandbox: Sandbox, people: Sequence[Person], group: Chat, other_group: Chat) -> None:
    host, opening = people[0], g.with_handle(sandbox.spell(g.TOPIC), sandbox.handle(group))

    def explore(text: str, chat: Chat) -> None:
        Explorer(sandbox, host, group, set()).says(text, chat)

    asking = sandbox.line.events.text(host, other_group, sandbox.spell(g.TOPIC))
    for _ in range(2):
        sandbox.home.deliver(asking)
    sandbox.command(host, group, g.DAILY, vocabulary.ON.text.say(sandbox.language))
    explore(sandbox.spell(g.ANSWER), group)
    explore(g.with_handle(sandbox.spell(g.TOPIC), "mangled"), host.chat)
    explore(opening + sandbox.wide_text(LONGEST_WORD), host.chat)
    for day in range(DAYS):
        words = [sandbox.wide_text(LONGEST_WORD) for _ in range(2 if day == 1 else len(people))]
        for number, person in enumerate(people if day < 2 else people[:2]):
            sandbox.home.say(person, person.chat, opening)
            sandbox.command(person, person.chat, g.ANSWER, words[number % len(words)])
        sandbox.clock.advance(24 * HOUR)
        sandbox.command(host, host.chat, g.TOPIC)
        sandbox.command(host, group, g.TOPIC)
    for chat in (group, host.chat):
        explore(sandbox.spell(g.SCRAPBOOK), chat)
    child = sandbox.wide_text(LONGEST_NAME)
    sandbox.command(host, group, HOSTED[0].words.title)
    sandbox.command(host, group, vocabulary.CHILD, child)
    sandbox.command(
        host, host.chat, g.ANSWER, f"{child} {sandbox.wide_text(LONGEST_WORD - LONGEST_NAME - 1)}"
    )
