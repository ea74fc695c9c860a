"""Omompakaru's moves and house rules, to and from offers."""

from collections.abc import Callable, Iterator, Mapping, Sequence

from chabudai.games.omompakaru import moves
from chabudai.games.omompakaru.moves import Move, Reason
from chabudai.games.omompakaru.options import (
    AddCard,
    ChooseAloud,
    ChooseDeck,
    ChooseLength,
    RemoveCard,
    Setting,
)
from chabudai.games.omompakaru.record import Record
from chabudai.games.omompakaru.view import View
from chabudai.language import Language, Text
from chabudai.web.game_page import GamePage, Json, Reader, look_again
from chabudai.web.omompakaru.view_json import record_json, view_json
from chabudai.web.posted import Posted
from chabudai.wording.omompakaru import REFUSALS

_WITHOUT_FIELDS: dict[str, Move] = {
    "challenge": moves.CallChallenge(),
    "reveal": moves.Reveal(),
    "same": moves.Judge(same=True),
    "different": moves.Judge(same=False),
    "continue": moves.PlayOn(),
    "undo": moves.Undo(),
}


_SWITCHES: dict[str, Callable[[bool], Setting]] = {
    "easy": ChooseDeck,
    "short": ChooseLength,
    "aloud": ChooseAloud,
}


class OmompakaruPage(GamePage[View, Move]):
    refusals = REFUSALS | {
        Reason.NO_SUCH_CARD: look_again(
            Text("その カードは てふだに ないよ", "That card isn't in your hand")
        ),
        Reason.NO_CARD_IS_UP: Text("さきに カードを 1まい おしてね", "Tap one of your cards first."),
        Reason.ANSWER_YOUR_CARD: Text("さきに しつもんに こたえてね", "Answer your card first."),
        Reason.EMPTY_ANSWER: Text("ことばを かいてから おくってね", "Write something first."),
        Reason.KEEP_IT_SECRET: REFUSALS[Reason.CHALLENGE_IS_ON],
        Reason.NO_CHALLENGE: look_again(Text("いまは チャレンジちゅうじゃ ないよ", "No challenge is on")),
        Reason.NOTHING_TO_JUDGE: look_again(
            Text("いまは きめる ことは ないよ", "There is nothing to settle")
        ),
        Reason.NOT_CLEARED: look_again(Text("ゲームは まだ つづいて いるよ", "The game is still going")),
    }

    def view_json(self, view: View, reader: Reader) -> Json:
        return view_json(view, reader)

    def offers(self, view: View, legal: Sequence[Move], reader: Reader) -> Iterator[Json]:
        for move in legal:
            match move:
                case moves.TurnUp(number):
                    yield {"kind": "hint", "card": number}
                    if not view.aloud:
                        yield {"kind": "hint_and_answer", "card": number, "text": ""}
                case moves.Answer():
                    yield {"kind": "correct" if view.seat == view.corrector else "answer", "text": ""}
                case moves.GiveWord(topic_index=topic):
                    choices = [picture.text.say(reader.language) for picture in view.pictures]
                    yield {"kind": "word", "topic": topic, "text": ""} | (
                        {"choices": choices} if choices else {}
                    )
                case _:
                    yield from ({"kind": kind} for kind, plain in _WITHOUT_FIELDS.items() if plain == move)

    def move(self, offer: Posted) -> Move | None:
        match offer.kind:
            case "hint":
                return moves.TurnUp(offer.number("card"))
            case "hint_and_answer":
                return moves.TurnUp(offer.number("card"), offer.text())
            case "answer" | "correct":
                return moves.Answer(offer.text())
            case "word":
                return moves.GiveWord(
                    offer.text(), topic_index=offer.number("topic") if offer.has("topic") else None
                )

        return _WITHOUT_FIELDS.get(offer.kind)

    def setting_offer(self, setting: Setting, reader: Reader) -> Json:
        match setting:
            case AddCard(_, is_topic):
                return {"kind": "add_card", "is_topic": is_topic, "text": ""}
            case RemoveCard(text):
                return {"kind": "remove_card", "is_topic": text in reader.options.own_topics, "card": text}
            case ChooseDeck(on) | ChooseLength(on) | ChooseAloud(on):
                name = next(name for name, kind in _SWITCHES.items() if kind is type(setting))
                return {"kind": "option", "name": name, "on": on}

    def setting(self, offer: Posted) -> Setting:
        if offer.kind == "add_card":
            return AddCard(offer.text(), offer.flag("is_topic"))
        if offer.kind == "remove_card":
            return RemoveCard(offer.string("card"))
        return _SWITCHES[offer.one_of("name", _SWITCHES)](offer.flag("on"))

    def record_json(self, record: Record, members: Mapping[int, str], language: Language) -> Json:
        return record_json(record, members, language)
