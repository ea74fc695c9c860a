"""Omompakaru as the bot knows how to talk about it."""

from chabudai.chat import flex
from chabudai.chat.game_chat import Board, Extras, GameChat, Hand, Help
from chabudai.chat.messages import parts
from chabudai.chat.omompakaru import (
    album,
    board,
    correcting,
    grammar,
    hand,
    news,
    options,
    secret_word,
    wording,
)
from chabudai.chat.render_context import RenderContext
from chabudai.games.base import Seat
from chabudai.games.omompakaru.moves import Answer, Move, Reason, Undo
from chabudai.games.omompakaru.view import View
from chabudai.wording.omompakaru import REFUSALS


def _rules(context: RenderContext) -> flex.Message:
    pages = [
        (heading, flex.panel(flex.bold(context.say(example), align="center"), color=wording.BLUSH), words)
        for heading, example, words in wording.RULES
    ]
    return parts.rule_cards(context, parts.label(context, grammar.TITLE), wording.COLOR, pages)


def _before_move(
    move: Move, seat: Seat, confirmed: bool, view: View, context: RenderContext
) -> list[flex.Message]:
    ask = correcting.before_move if isinstance(move, Answer | Undo) else secret_word.before_move
    return ask(move, seat, confirmed, view, context)


CHAT = GameChat(
    game=grammar.GAME,
    title=grammar.TITLE,
    emoji="💭",
    color=wording.COLOR,
    grammar=grammar.GRAMMAR,
    board=Board(board.headline, board.with_reveal, board.caption, _before_move, news.last_seen, news.news),
    hand=Hand(hand.hand, lambda view, context: [board.board(view, context)], secret_word.word_taken),
    help=Help(
        wording.BLURB,
        wording.HELP,
        _rules,
        REFUSALS,
        always_told=frozenset({Reason.ANSWER_TOO_LONG, Reason.EMPTY_ANSWER, Reason.NO_SUCH_CARD}),
        told_with_board=frozenset({Reason.WORDS_MISSING}),
    ),
    extras=Extras(
        lobby_notes=options.lobby_notes,
        lobby_buttons=options.lobby_buttons,
        menu_words=(grammar.CARDS,),
        as_kept=options.as_kept,
        after_setting=options.after_setting,
        album_lines=album.lines,
        album_panels=album.panels,
    ),
)
