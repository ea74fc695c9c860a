"""From a game to what one seat, or the whole group, may see of it."""

from random import Random

from chabudai.games.base import Seat
from chabudai.games.omompakaru import challenge, turns
from chabudai.games.omompakaru.cards import Picture, Topic
from chabudai.games.omompakaru.public import Cleared, Finished
from chabudai.games.omompakaru.state import Challenge, Game
from chabudai.games.omompakaru.view import Thinking, View


def view_of(game: Game, seat: Seat | None) -> View:
    phase, topic_index = game.phase, len(game.rounds)
    topic = None if isinstance(phase, Cleared | Finished) else game.topics[topic_index]
    return View(
        seat=seat,
        phase=(
            Thinking(phase.challenger, challenge.missing(game, phase))
            if isinstance(phase, Challenge)
            else phase
        ),
        topic=topic,
        clues=tuple(clue for clue in game.clues if clue.topic_index == topic_index),
        past_clues=tuple(clue for clue in game.clues if clue.topic_index < topic_index),
        rounds=game.rounds,
        lives=game.lives,
        lives_at_start=game.lives_at_start,
        card_numbers=tuple(tuple(card.number for card in hand.cards) for hand in game.hands),
        pile_size=len(game.pile),
        news=game.news,
        asides=game.asides,
        can_undo=challenge.can_undo(game),
        corrector=turns.corrector(game),
        hand=() if seat is None else game.hands[seat].cards,
        word=next((word.text for word in game.words if word.seat == seat), None),
        gone=game.gone,
        given=tuple(word.seat for word in game.words),
        pictures=_pictures_for(topic, seat) if topic else (),
        goal=game.goal,
        aloud=game.aloud,
    )


def _pictures_for(topic: Topic, seat: Seat | None) -> tuple[Picture, ...]:
    """The rows of a Latin square: no two seats have one picture in one place, so "the first" never wins."""
    if seat is None or not topic.pictures:
        return topic.pictures
    count = len(topic.pictures)
    places = Random(topic.id).sample(range(count), count)
    return tuple(topic.pictures[(place + seat) % count] for place in places)
