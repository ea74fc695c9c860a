"""Which refusals the chat tells, and how."""

from enum import Enum

from chabudai.games.base import Objection
from chabudai.language import Text
from chabudai.table.reasons import Reason
from chabudai.wording import REFUSALS as REFUSALS

STARTED_AFRESH = Text(
    "ごめんね、まえの ゲームと きろくが よめなく なったから、あたらしく はじめるね。"
    "ボットを いれた ひとに つたえてね",
    "Sorry, I could no longer read the saved game and album, so we start afresh. "
    "Please tell whoever set me up.",
)

MAY_JOIN_NOW = Text(
    "まだ ゲームに はいって いないよ。「さんか」と いえば、いま はいれるよ",
    'You don\'t have a seat, but you can say "join" to take one now.',
)
IN_NO_GAME = Text(
    "いまは どの ゲームにも はいって いないよ。グループで「あそぶ」か「さんか」と いってね",
    'You aren\'t in a game, so say "play" or "join" in your group.',
)
"""A 1:1 chat knows nothing of a game that its owner only watches."""

ALWAYS_TOLD: frozenset[Enum] = frozenset(
    {
        Reason.JOIN_FIRST,
        Reason.TABLE_FULL,
        Reason.TOO_FEW,
        Reason.TOO_MANY,
        Reason.NO_COMPUTERS,
        Reason.NAME_NEEDED,
        Reason.NAME_TOO_LONG,
        Reason.NAME_TAKEN,
    }
)
"""The table was waiting for such a command, so even an everyday word was meant for the bot."""

TOLD_WITH_BOARD: frozenset[Enum] = frozenset(
    {
        Reason.OLD_BUTTON,
        Reason.TOO_LATE,
        Reason.TOO_FEW,
        Reason.TOO_MANY,
        Reason.ALREADY_IN_THE_GAME,
        Objection.NOBODY_TO_SKIP,
    }
)
