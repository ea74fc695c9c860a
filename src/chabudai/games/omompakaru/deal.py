"""Setting up: a game's cards are drawn from the stock and shuffled.

Hands carry over between topics, so every hint of a game has to suit all its topics.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle
from random import Random
from zlib import crc32

from chabudai.games.base import Seat
from chabudai.games.omompakaru.cards import Held, Hint, Question, Stock, Topic
from chabudai.games.omompakaru.options import Options
from chabudai.games.omompakaru.public import News, Turn
from chabudai.games.omompakaru.state import Game, Hand
from chabudai.language import Text

TOPICS = 12
CANDIDATES = 18
SURE_TOPICS = 2
"""The freshest topics are dealt however they suit the rest, so that every topic has its turn."""
THEMED_IN_A_MIX = 3
SPARES_WITHIN = (3, 5)
"""A group's own topics come early: one in time for a short game, and both in time for a long one."""
SPARE_TOPICS = len(SPARES_WITHIN)
HINTS = 30
MOST_OWN_HINTS = 10
MOST_SPELLING_HINTS = 2
ANYTHING = "anything"
"""The theme that general hints suit best."""
HAND_SIZE = 4
OWN_CARD_EMOJI = "🏠"


def deal(stock: Stock, players: int, starter: Seat, options: Options, rng: Random) -> Game:
    draw = _draw_mixed if options.own_topics else _draw_themed
    drawn, questions = draw(stock, options, rng)
    topics = _with_own_topics(_named(drawn, players, rng), options, rng)
    hints = _draw_hints(questions, topics, options, rng)
    hands = []
    for _ in range(players):
        cards = tuple(Held(number, hints.pop()) for number in range(1, HAND_SIZE + 1))
        hands.append(Hand(cards, drawn=HAND_SIZE))
    return Game(tuple(hands), tuple(hints), topics, Turn(starter), News("dealt"))


def _draw_themed(stock: Stock, options: Options, rng: Random) -> tuple[list[Topic], tuple[Question, ...]]:
    """Fresh topics of the theme played longest ago, less those that the same hints would suit worst."""
    last_played = _last_played(options)
    shuffled = rng.sample(stock.themes, len(stock.themes))
    theme = min(shuffled, key=lambda theme: max(last_played.get(topic.id, -1) for topic in theme.topics))
    topics = _freshest(theme.topics, CANDIDATES, options, rng)
    while len(topics) > TOPICS:
        asked = _best_first(theme.questions, topics)[:HINTS]
        weak = Counter(card for question in asked for card in question.weak_for)
        topics.remove(max(reversed(topics[SURE_TOPICS:]), key=lambda topic: weak[topic.id]))
    return topics, theme.questions


def _draw_mixed(stock: Stock, options: Options, rng: Random) -> tuple[list[Topic], tuple[Question, ...]]:
    """Only general hints are safe with a group's own topic, so most of the others need no more than those."""
    general = [topic for theme in stock.themes if theme.name == ANYTHING for topic in theme.topics]
    themed = [topic for theme in stock.themes if theme.name != ANYTHING for topic in theme.topics]
    topics = _freshest(general, TOPICS - THEMED_IN_A_MIX, options, rng)
    topics += _freshest(themed, THEMED_IN_A_MIX, options, rng)
    return rng.sample(topics, len(topics)), stock.general_questions


def _named(topics: list[Topic], players: int, rng: Random) -> list[Topic]:
    # Nobody has a second topic about them until everyone has had one.
    seats = cycle(rng.sample(range(players), players))
    return [replace(topic, about=next(seats)) if "{name}" in topic.text.ja else topic for topic in topics]


def _with_own_topics(topics: list[Topic], options: Options, rng: Random) -> tuple[Topic, ...]:
    own = [
        Topic(f"own-{crc32(text.encode())}", OWN_CARD_EMOJI, Text(text, text)) for text in options.own_topics
    ]
    place = -1
    for topic, within in zip(_freshest(own, SPARE_TOPICS, options, rng), SPARES_WITHIN, strict=False):
        place = rng.randrange(place + 1, within)
        topics = [*topics[:place], topic, *topics[place:]]
    return tuple(topics)


def _draw_hints(
    questions: Sequence[Question], topics: Sequence[Topic], options: Options, rng: Random
) -> list[Hint]:
    own = rng.sample(options.own_hints, min(len(options.own_hints), MOST_OWN_HINTS))
    hints = [Hint(OWN_CARD_EMOJI, Text(text, text)) for text in own]
    spelling = [question for question in questions if question.spelling]
    allowed = [question for question in questions if not question.spelling]
    allowed += rng.sample(spelling, min(len(spelling), MOST_SPELLING_HINTS))
    rng.shuffle(allowed)
    hints += [question.hint for question in _best_first(allowed, topics)[: HINTS - len(hints)]]
    rng.shuffle(hints)
    return hints


def _best_first(questions: Sequence[Question], topics: Sequence[Topic]) -> list[Question]:
    """Those weak for the fewest topics, and of those that ask the same only the best."""
    # An early topic counts for more: few games reach the last ones.
    weights = {topic.id: 2 * len(topics) - place for place, topic in enumerate(topics)}
    best: dict[str, Question] = {}
    for question in sorted(questions, key=lambda one: sum(weights.get(card, 0) for card in one.weak_for)):
        best.setdefault(question.asks, question)
    return list(best.values())


def _freshest(topics: Sequence[Topic], count: int, options: Options, rng: Random) -> list[Topic]:
    """Topics not played lately come first, at random, and then those played longest ago."""
    last_played = _last_played(options)
    shuffled = rng.sample(topics, len(topics))
    return sorted(shuffled, key=lambda topic: last_played.get(topic.id, -1))[:count]


def _last_played(options: Options) -> dict[str, int]:
    return {card: when for when, card in enumerate(options.recent_cards)}
