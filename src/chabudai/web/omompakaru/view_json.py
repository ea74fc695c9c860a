"""A view of Omompakaru as JSON, in the table's language. `static/types.js` has the same shapes."""

from collections.abc import Iterable, Mapping

from chabudai.games.omompakaru.cards import Hint, Picture, Topic
from chabudai.games.omompakaru.moves import LONGEST_ANSWER
from chabudai.games.omompakaru.public import Answering, Clue, Finished, Round, Verdict
from chabudai.games.omompakaru.record import Record
from chabudai.games.omompakaru.view import Thinking, View
from chabudai.language import Language
from chabudai.web.game_page import Json, Reader
from chabudai.wording.omompakaru import OUTCOMES


def view_json(view: View, reader: Reader) -> Json:
    phase, topic = view.phase, view.topic

    return {
        "phase": "thinking" if isinstance(phase, Thinking) else phase.kind,
        "ending": phase.why if isinstance(phase, Finished) else None,
        "topic": topic and _topic(topic, reader),
        "pictures": _pictures(view.pictures, reader),
        "card": _card(phase.hint, reader) | {"seat": phase.seat} if isinstance(phase, Answering) else None,
        "clues": [_clue(clue, reader) for clue in view.clues],
        "correctable": None if view.corrector is None else _card(view.clues[-1].hint, reader),
        "rounds": [
            _round(closed.topic, closed, [c for c in view.past_clues if c.topic_index == index], reader)
            for index, closed in enumerate(view.rounds)
        ],
        "verdict": _round(topic, phase, view.clues, reader) if topic and isinstance(phase, Verdict) else None,
        "won": view.won,
        "goal": view.goal,
        "lives": view.lives,
        "lives_at_start": view.lives_at_start,
        "pile": view.pile_size,
        "news": {"what": view.news.what, "seats": view.news.seats},
        "asides": [{"what": it.what, "seats": it.seats, "topic": it.topic_index} for it in view.asides],
        "given": view.given,
        "asked_early": view.asked_early,
        "aloud": view.aloud,
        "longest": LONGEST_ANSWER,
        "hand": [_card(held.hint, reader) | {"number": held.number} for held in view.hand],
        "word": None if view.word is None else _illustrated(view.word, view.pictures),
    }


def record_json(record: Record, members: Mapping[int, str], language: Language) -> Json:
    moment = record.moment
    return {
        "cleared": record.cleared,
        "best_run": record.best_run,
        "best_pairs": [
            {"names": [members[one], members[other]], "times": times}
            for one, other, times in record.best_pairs
        ],
        "best_moment": moment
        and {
            "topic": {"emoji": moment.emoji, "text": moment.say(language, members)},
            "hints": moment.hints,
            "word": moment.word,
        },
    }


def _topic(topic: Topic, reader: Reader) -> Json:
    return {"emoji": topic.emoji, "text": topic.say(reader.language, reader.names)}


def _card(hint: Hint, reader: Reader) -> Json:
    text = hint.text.say(reader.language)
    return {"emoji": hint.emoji, "text": text, "answers": _pictures(hint.answers, reader)}


def _clue(clue: Clue, reader: Reader) -> Json:
    return {
        "seat": clue.answer.seat,
        # Its choices are needed only where no answer shows what it asked.
        "card": _card(clue.hint, reader) | ({"answers": []} if clue.answer.text else {}),
        "answer": _illustrated(clue.answer.text, clue.hint.answers),
    }


def _round(topic: Topic, shown: Round | Verdict, clues: Iterable[Clue], reader: Reader) -> Json:
    return {
        "topic": _topic(topic, reader),
        "challenger": shown.challenger,
        "clues": [_clue(clue, reader) for clue in clues],
        "groups": [
            [_illustrated(said.text, topic.pictures) | {"seat": said.seat} for said in group]
            for group in shown.groups
        ],
        "won": shown.won if isinstance(shown, Round) else None,
        "outcome": _outcome(shown, reader) if isinstance(shown, Round) else None,
    }


def _outcome(closed: Round, reader: Reader) -> Json:
    return _pictures([OUTCOMES[closed.outcome]], reader)[0] | {"kind": closed.outcome}


def _pictures(pictures: Iterable[Picture], reader: Reader) -> list[Json]:
    return [{"emoji": picture.emoji, "text": picture.text.say(reader.language)} for picture in pictures]


def _illustrated(text: str, pictures: Iterable[Picture]) -> Json:
    """What someone said, with its picture if it is one that could be tapped."""
    emoji = next((picture.emoji for picture in pictures if text in (picture.text.ja, picture.text.en)), "")
    return {"emoji": emoji, "text": text}
