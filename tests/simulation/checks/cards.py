"""What a message is, by the words that a reader sees."""

import re

from chabudai.chat.messages import hands, links, lobby, questions
from chabudai.playground.line import texts_in
from chabudai.wording.today import TITLE


def is_board(sent, table, family):
    """Whether it shows the table as it is now."""
    if table.activity is None:
        return says(sent, questions.LOBBY_CLOSED)
    if table.lobby:
        return says(sent, lobby.GATHERING)
    headline = family.home.bot.service.messenger.headline(table)
    return any(message.get("altText") == headline for message in sent.messages)


def has_last_result(sent):
    return says(sent, links.LAST_GAME)


def is_post(sent):
    """Of the day's topic."""
    return any(message.get("altText", "").startswith((TITLE.ja, TITLE.en)) for message in sent.messages)


def nudge_in(push):
    return "call" if says(push, links.CALL) else "reminder" if says(push, hands.REMINDER) else None


def says(sent, wording):
    """Spaces aside, since cards choose where their lines break."""
    forms = (re.split("{.*?}", "".join(form.split())) for form in (wording.ja, wording.en))
    pattern = "|".join(".+".join(map(re.escape, parts)) for parts in forms)
    texts = ("".join(text.split()) for message in sent.messages for text in texts_in(message))
    return any(re.match(pattern, text) for text in texts)
