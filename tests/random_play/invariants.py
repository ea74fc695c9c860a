"""What must hold after every event, and a family that checks it."""

import json
from collections import Counter
from unittest.mock import patch

from linebot.v3.messaging import Message
from linebot.v3.webhook import WebhookParser
from linebot.v3.webhooks import Event

from chabudai.games.omompakaru.public import Answering
from chabudai.playground.line import sign
from chabudai.service.tables import TABLES
from tests.random_play import logs
from tests.support.family import Family

BLANK, DITTO, MEWTWO = 0, 10, 11
SPECIALS = {3: {DITTO: 2, MEWTWO: 1}, 4: {DITTO: 3, MEWTWO: 2}, 5: {DITTO: 3, MEWTWO: 2, BLANK: 3}}


class CheckedFamily(Family):
    def __init__(self, *people, **options):
        super().__init__(*people, **options)
        self.line.quota.limit = None
        self._saved, self._dealt, self._parts_checked = [], {}, set()
        save = TABLES.save

        def noting_save(tables, request, over, table):
            save(request, over, table)
            self._saved.append((table, self.home.table(table.id)))

        self.home.webhook = patch.object(type(TABLES), "save", noting_save)(self.home.webhook)

    def hears(self, chat, *events):
        for event in events:
            check_event(self.line, event)
        self.line.calls.clear()
        with logs.captured() as log:
            heard = super().hears(chat, *events)
        logs.check_log(log.getvalue(), logs.secrets_at(self.line, self.table), events)
        for message in (message for call in self.line.calls for message in call.messages):
            check_message(_new_parts(message, self._parts_checked))
        while self._saved:
            self._check_table(*self._saved.pop(0))
        return heard

    def _check_table(self, table, loaded):
        assert loaded == table, "The table that was saved is not the one that loads"
        assert (loaded.histories, loaded.owed) == (table.histories, table.owed)
        if table.match:
            pieces = PIECES[table.match.game](table.match.state)
            dealt = self._dealt.setdefault((table.id, table.match.dealt_at_step), pieces)
            assert pieces == dealt, f"{dealt} were dealt, and now there are {pieces}"


def check_message(message):
    """The SDK drops in silence whatever LINE does not know."""
    assert Message.from_dict(message).to_dict() == message, f"The SDK changes {message}"


def check_event(line, event):
    body = json.dumps({"destination": line.world.bot.user_id, "events": [event]})
    (parsed,) = WebhookParser(line.channel_secret).parse(body, sign(line.channel_secret, body.encode()))
    assert type(parsed).__name__ in Event._Event__discriminator_value_class_map.values(), event
    assert _holds(parsed.to_dict(), event), f"The SDK drops a part of {event}"


def _new_parts(part, seen):
    """The SDK is slow, and converts each component by itself, so one that has passed is left out."""
    kept = {key: _new_parts(value, seen) if type(value) is dict else value for key, value in part.items()}
    if type(part.get("contents")) is list:
        new = {text: child for child in part["contents"] if (text := json.dumps(child)) not in seen}
        seen.update(new)
        kept["contents"] = [_new_parts(child, seen) for child in new.values()]
    return kept


def _holds(whole, part):
    if isinstance(part, dict):
        return all(key in whole and _holds(whole[key], value) for key, value in part.items())
    if isinstance(part, list):
        return len(whole) == len(part) and all(map(_holds, whole, part))
    return whole == part


def _cards(state):
    hints = [*state.pile, *(held.hint for hand in state.hands for held in hand.cards)]
    hints += [clue.hint for clue in state.clues]
    hints += [state.phase.hint] if isinstance(state.phase, Answering) else []
    assert len(hints) == len(set(hints)) == 30, hints
    assert len(state.topics) == len(set(state.topics)) in (12, 13, 14), state.topics
    assert tuple(closed.topic for closed in state.rounds) == state.topics[: len(state.rounds)]
    return set(hints), state.topics


def _tiles(state):
    tiles = Counter(face for hand in state.hands for face in hand.faces)
    assert tiles == dict.fromkeys(range(1, 10), 3) | SPECIALS[len(state.hands)], tiles
    for hand in state.hands:
        assert sorted(hand.order) == list(range(len(hand.faces))), hand
        assert hand.down == tuple(animal for animal in hand.order if animal in hand.down), hand
    return [sorted(hand.faces) for hand in state.hands]


PIECES = {"omompakaru": _cards, "kazuate": _tiles}
