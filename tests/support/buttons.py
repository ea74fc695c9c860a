"""Telling buttons apart by what they would do, so that no test depends on a label."""

import re
from collections import defaultdict
from functools import cache

from chabudai.chat.parsing.meaning import ParseContext, Play, Setting
from chabudai.chat.postback import KEYBOARD, Postback
from tests.support.games import GRAMMAR

HAND_LINK = "hand link"
_STEP = re.compile(r"#(\d+)$")


def meaning_of(action, names=None):
    """None for a link. A button that fills the text box means what its text would, once completed."""
    if action["type"] == "uri":
        return None
    if action["type"] == "message":
        return _read(_STEP.sub("#0", action["text"]), False, names)
    if action["data"] == KEYBOARD:
        return _read(f"{action['fillInText']}xyz #0", False, names)
    return _read(Postback.read(action["data"]).command, True, names or ())


def kind_of(meaning):
    """A `Verb`, or the type of a move or a setting."""
    if isinstance(meaning, Setting):
        return type(meaning.setting)
    return type(meaning.move) if isinstance(meaning, Play) else meaning.verb


def step_of(action):
    if action["type"] == "message":
        return int(found[1]) if (found := _STEP.search(action["text"])) else None
    return button.step if (button := Postback.read(action.get("data", ""))) else None


def seat_of(action):
    return button.seat if (button := Postback.read(action.get("data", ""))) else None


def by_kind(heard):
    found = defaultdict(list)
    for action in heard.actions:
        if meaning := meaning_of(action):
            found[kind_of(meaning)].append(action)
        elif "/oaMessage/" in action["uri"]:
            found[HAND_LINK].append(action)
    return dict(found)


def confirming(heard):
    return [action for action in heard.actions if (meaning := meaning_of(action)) and meaning.confirmed]


@cache
def _read(text, private, names):
    request = GRAMMAR.read(text, ParseContext(private, names), addressed=True)
    assert request, f"The bot cannot read its own button: {text}"
    return request.meaning
