"""Why a move from the page was not made: in the chat's words, unless those say what to type."""

from collections.abc import Mapping
from itertools import chain

from chabudai.games.base import Objection, Refused
from chabudai.language import Language, Text
from chabudai.table.reasons import Reason
from chabudai.web.game_page import AnyPage, look_again
from chabudai.wording import REFUSALS

_SOMEONE_ELSE = Text("ほかの ひと", "someone else")
_MOVED_ON = look_again(Text("その あいだに ゲームが すすんだよ", "The game moved on meanwhile"))
_REFUSALS = REFUSALS | {
    Reason.OLD_BUTTON: _MOVED_ON,
    Reason.TOO_LATE: _MOVED_ON,
    Objection.GAME_OVER: look_again(Text("この ゲームは もう おわったよ", "This game is over")),
    Reason.NO_LOBBY: look_again(Text("いまは メンバーを あつめて いないよ", "No game is gathering players")),
    Reason.NO_GAME: look_again(Text("いまは ゲームを して いないよ", "No game is on")),
    Reason.NOT_STARTED: look_again(Text("ゲームは まだ はじまって いないよ", "The game hasn't begun")),
    Reason.OTHER_GAME: look_again(Text("いまは べつの ゲームだよ", "Another game is on")),
    Reason.BELONGS_IN_GROUP: look_again(Text("それは れんしゅうでは できないよ", "That isn't for practice")),
    Reason.NAME_NEEDED: Text("なまえを もじで かいてね", "Write a name, in letters."),
}


def message(refused: Refused, pages: Mapping[str, AnyPage], language: Language) -> str:
    # A game's page is loaded only if the reason is not the table's own.
    wordings = chain([_REFUSALS], (page.refusals for page in pages.values()))
    wording = next(known[refused.reason] for known in wordings if refused.reason in known)
    return wording.say(language, awaited=_SOMEONE_ELSE, **refused.details)
