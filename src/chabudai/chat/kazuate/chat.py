"""Kazuate as the bot knows how to talk about it."""

from collections.abc import Mapping, Sequence
from enum import Enum

from chabudai.chat import flex
from chabudai.chat.flex import Json, Message
from chabudai.chat.kazuate import advice, arranging, board, grammar, pad, rule_cards, story, wording
from chabudai.chat.reading.meaning import Hearing, Play
from chabudai.chat.reading.phrase import Phrase, Words
from chabudai.chat.reading.vocabulary import ADVICE
from chabudai.chat.scene import Scene
from chabudai.games.base import Refused, Seat
from chabudai.games.kazuate.moves import Arrange, Move, TakeAdvice
from chabudai.games.kazuate.view import Preparing, View
from chabudai.language import Text
from chabudai.table.reasons import Reason


class KazuateChat:
    game = grammar.GAME
    title = grammar.TITLE
    emoji = "🔢"
    color = wording.COLOR
    blurb = wording.BLURB
    has_easy_deck = False
    words: Sequence[Words] = (grammar.READY, grammar.DEFEND, grammar.STAKE, grammar.FLIP, ADVICE)
    help: Sequence[tuple[Text, Text]] = wording.HELP
    refusals: Mapping[Enum, Text] = wording.REFUSALS
    always_told: frozenset[Enum] = frozenset()
    told_with_board: frozenset[Enum] = frozenset()

    def read(self, phrase: Phrase, hearing: Hearing) -> Play | None:
        return grammar.read(phrase, hearing)

    def read_after_name(self, rest: Phrase, seat: Seat) -> Play | None:
        return grammar.read_after_name(rest, seat)

    def read_free_text(self, text: str, view: View, seat: Seat, hearing: Hearing) -> Play | None:
        return None

    def before_move(
        self, move: Move | grammar.Point, seat: Seat, confirmed: bool, view: View, scene: Scene
    ) -> list[Message]:
        if isinstance(move, TakeAdvice) and not scene.advice:
            raise Refused(Reason.ADVICE_IS_OFF)
        return [pad.pad(move, seat, view, scene)] if isinstance(move, grammar.Point) else []

    def after_secret_move(self, move: Move, view: View, scene: Scene) -> list[Message]:
        assert view.viewer is not None
        if isinstance(move, TakeAdvice):
            return [advice.advice_card(view, scene)]
        name = scene.name(view.viewer)
        if isinstance(move, Arrange):
            return [flex.card(scene.say(wording.HAND, name=name), self.hand(view, scene))]
        lines = [scene.say(wording.IS_READY, name=name)]
        if isinstance(view.phase, Preparing):
            lines += [board.ready_count(view.phase, view, scene), scene.say(wording.WAIT_IN_GROUP)]
        else:
            lines.append(scene.say(wording.LAST_READY))
        return [flex.plain("\n".join(lines))]

    def headline(self, view: View, scene: Scene) -> str:
        return board.headline(view, scene)

    def caption(self, view: View, scene: Scene) -> str:
        return ""

    def board(self, view: View, scene: Scene) -> list[Message]:
        if isinstance(view.phase, Preparing) and view.viewer is None:
            return [flex.card(self.headline(view, scene), board.waiting_room(view.phase, view, scene))]
        return [
            *story.computer_turns(view, scene),
            flex.card(self.headline(view, scene), self.hand(view, scene)),
        ]

    def hand(self, view: View, scene: Scene) -> Json:
        if isinstance(view.phase, Preparing) and view.viewer is not None:
            return arranging.hand(view.phase, view.viewer, scene)
        return board.board(view, scene)

    def beside_hand(self, view: View, scene: Scene) -> list[Message]:
        return (
            [flex.plain(board.ready_count(view.phase, view, scene))]
            if isinstance(view.phase, Preparing)
            else []
        )

    def drew_a_card(self, before: View, after: View) -> bool:
        return False

    def rules(self, scene: Scene) -> Message:
        return rule_cards.rules(scene)
