"""Kazuate as the bot knows how to talk about it."""

from chabudai.chat.game_chat import Board, Extras, GameChat, Hand, Help
from chabudai.chat.kazuate import board, grammar, move_log, options, pad, replies, rule_cards, wording
from chabudai.wording.kazuate import REFUSALS

CHAT = GameChat(
    game=grammar.GAME,
    title=grammar.TITLE,
    emoji="🔢",
    color=wording.COLOR,
    grammar=grammar.GRAMMAR,
    board=Board(
        board.headline,
        replies.board_with_moves,
        before_move=pad.before_move,
        last_seen=move_log.last_seen,
        news=move_log.latest,
    ),
    hand=Hand(replies.hand, replies.beside_hand, replies.after_secret_move),
    help=Help(wording.BLURB, wording.HELP, rule_cards.rules, REFUSALS),
    extras=Extras(options.lobby_notes, options.lobby_buttons, options.switches),
)
