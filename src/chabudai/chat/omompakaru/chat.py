"""Omompakaru as the bot knows how to talk about it."""

from collections.abc import Mapping, Sequence
from enum import Enum

from chabudai.chat.flex import Json, Message
from chabudai.chat.omompakaru import board, faces, grammar, hand, reveal, rule_cards, wording
from chabudai.chat.reading.meaning import Certainty, Hearing, Play
from chabudai.chat.reading.phrase import Phrase, Words
from chabudai.chat.scene import Scene
from chabudai.games.base import Seat
from chabudai.games.omompakaru.moves import LONGEST_ANSWER, GiveWord, Move, Reason
from chabudai.games.omompakaru.public import Answering
from chabudai.games.omompakaru.view import Thinking, View
from chabudai.language import Text


class OmompakaruChat:
    game = grammar.GAME
    title = grammar.TITLE
    emoji = "💭"
    color = wording.COLOR
    blurb = wording.BLURB
    has_easy_deck = True
    words: Sequence[Words] = (*grammar.ALONE, grammar.HINT, grammar.ANSWER)
    help: Sequence[tuple[Text, Text]] = wording.HELP
    refusals: Mapping[Enum, Text] = wording.REFUSALS
    always_told: frozenset[Enum] = frozenset(
        {Reason.ANSWER_TOO_LONG, Reason.EMPTY_ANSWER, Reason.NO_SUCH_CARD}
    )
    told_with_board: frozenset[Enum] = frozenset({Reason.WORDS_MISSING})

    def read(self, phrase: Phrase, hearing: Hearing) -> Play | None:
        return grammar.read(phrase, hearing)

    def read_after_name(self, rest: Phrase, seat: Seat) -> Play | None:
        return None

    def read_free_text(self, text: str, view: View, seat: Seat, hearing: Hearing) -> Play | None:
        answers_a_card = isinstance(view.phase, Answering) and view.phase.seat == seat
        is_awaited = isinstance(view.phase, Thinking) if hearing.private else answers_a_card
        return grammar.answer(text, Certainty.CLEAR, hearing) if is_awaited else None

    def before_move(self, move: Move, seat: Seat, confirmed: bool, view: View, scene: Scene) -> list[Message]:
        if isinstance(move, GiveWord) and view.word and not confirmed:
            is_another_word = move.text != view.word and 0 < len(move.text) <= LONGEST_ANSWER
            return [hand.ask_to_replace(view.word, move, seat, scene)] if is_another_word else []
        return []

    def after_secret_move(self, move: GiveWord, view: View, scene: Scene) -> list[Message]:
        assert view.seat is not None
        return [hand.word_taken(move.text, view, view.seat, scene)]

    def headline(self, view: View, scene: Scene) -> str:
        return board.headline(view, scene)

    def caption(self, view: View, scene: Scene) -> str:
        return faces.card_line(view.topic, scene) if view.topic else ""

    def board(self, view: View, scene: Scene) -> list[Message]:
        words = [reveal.reveal(view, scene)] if reveal.is_revealing(view) else []
        return [*words, board.board(view, scene)]

    def hand(self, view: View, scene: Scene) -> Json:
        assert view.seat is not None
        return hand.hand(view, view.seat, scene)

    def beside_hand(self, view: View, scene: Scene) -> list[Message]:
        return [board.board(view, scene)]

    def drew_a_card(self, before: View, after: View) -> bool:
        return not set(after.hand) <= set(before.hand)

    def rules(self, scene: Scene) -> Message:
        return rule_cards.rules(scene)
