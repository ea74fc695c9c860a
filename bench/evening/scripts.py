"""What the three choose in one game of each kind, and when. The players decide how a move is made."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any

from bench.evening.chat_player import ChatPlayer
from bench.evening.family import Three
from chabudai.games.omompakaru.moves import CallChallenge, GiveWord, Judge, TurnUp
from chabudai.playground import driver
from tests.support.games import CATALOG
from tests.support.playing import onward, sensible

GAMES = {"omompakaru": "おもんぱかる", "kazuate": "かずあて"}
THOUGHT_SECONDS = 20
NOTICING_SECONDS = 3
ANSWERS = ("まるい", "あかいよ", "ひとくち サイズ", "なつに みる", "すき")
ROUNDS = (
    ("りんご",) * 3,
    ("ぞう",) * 3,
    ("USJ", "USJ", "TDL"),
    ("でんしゃ",) * 3,
    ("うみ",) * 3,
    ("カレー",) * 3,
)


class Evening:
    def __init__(self, family: Three, players: Sequence[ChatPlayer], wait: Callable[[float], None]) -> None:
        self.family, self.players, self._wait = family, players, wait
        self.thought_seconds = THOUGHT_SECONDS
        self._whim, self._wits = Random(family.seed), Random(family.seed)
        self.dealt_at = 0
        """Where the deal is in the group's transcript."""

    def play(self, game: str) -> None:
        self.deal(game)
        last_kind = None
        for turn in self.turns():
            move = _scripted(turn) if game == "omompakaru" else sensible(turn, self._wits)
            # Secret moves are thought of side by side, and a reveal needs no thought.
            if move.kind != "reveal" and not (turn.rules.is_secret(move) and move.kind == last_kind):
                self.think()
            self.players[turn.seat](turn, move)
            last_kind = move.kind
        self._pass_on_news()
        for player in self.players:
            player.see_result()

    def deal(self, game: str, *options: str) -> None:
        family = self.family
        family.gather(GAMES[game])
        for option in options:
            family.mama.says(option)
        self.dealt_at = len(family.group.transcript)
        family.mama.taps("スタート")
        for player in self.players:
            player.pick_up_hand()

    def turns(self) -> Iterator[driver.Turn]:
        return driver.turns(CATALOG, lambda: self.family.table)

    def think(self) -> None:
        self.family.moves_made += 1
        self._pass_on_news()
        self.players[self.family.moves_made % len(self.players)].cheer()  # A stamp for every move.
        # The odd fraction lets a tap fall anywhere between two polls.
        self._wait(self.thought_seconds - NOTICING_SECONDS + self._whim.random())

    def _pass_on_news(self) -> None:
        """Whoever is first asked to tell the group does. Those in the chats sit last, and are asked first."""
        self._wait(NOTICING_SECONDS)
        any(player.pass_on_news() for player in reversed(self.players))


def _scripted(turn: driver.Turn) -> Any:
    """Six topics with five hints each, which is every card. One challenge fails."""
    hints_given, move = len(turn.view.clues), onward(turn)[0]
    match move:
        case TurnUp(number):
            return TurnUp(number, ANSWERS[hints_given]) if hints_given < len(ANSWERS) else CallChallenge()
        case GiveWord():
            return driver.with_text(move, ROUNDS[len(turn.view.rounds)][turn.seat])
        case Judge():
            return Judge(same=False)
    return move
