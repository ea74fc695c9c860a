"""Kazuate's moves, to and from offers."""

from collections.abc import Iterator, Sequence

from chabudai.games.kazuate import moves
from chabudai.games.kazuate.moves import Move, Reason
from chabudai.games.kazuate.options import AllowAdvice, GiveCharms, Setting
from chabudai.games.kazuate.phases import Attacking
from chabudai.games.kazuate.view import Preparing, View
from chabudai.language import Text
from chabudai.web.game_page import GamePage, Json, Reader, look_again
from chabudai.web.kazuate.rearranging import rearrangements
from chabudai.web.kazuate.view_json import advice_json, view_json
from chabudai.web.posted import Posted
from chabudai.wording.kazuate import REFUSALS


class KazuatePage(GamePage[View, Move]):
    refusals = REFUSALS | {
        Reason.ADVICE_IS_OFF: Text(
            "いまは「おしえて」なしで あそんで いるよ", "This game is played without advice."
        ),
        Reason.ILLEGAL_ARRANGEMENT: look_again(
            Text("その ならべかたは できないよ", "They can't go that way")
        ),
        Reason.ARRANGING_OVER: Text(
            "もう はじまって いるよ。ならびは そのままだよ", "Play has begun, so the row stays."
        ),
    }

    def view_json(self, view: View, reader: Reader) -> Json:
        return view_json(view, reader.options.advice)

    def offers(self, view: View, legal: Sequence[Move], reader: Reader) -> Iterator[Json]:
        values: dict[tuple[int, int], list[int]] = {}
        for move in legal:
            match move:
                case moves.Call(seat, animal, value):
                    values.setdefault((seat, animal), []).append(value)
                case moves.Ready(row):
                    yield {"kind": move.kind, "row": row}
                case moves.Stake(animal) | moves.Flip(animal):
                    yield {"kind": move.kind, "animal": animal}
                case moves.Defend() | moves.TakeAdvice():
                    yield {"kind": move.kind}
        for (seat, animal), choices in values.items():
            yield {"kind": "call", "target": seat, "animal": animal, "choices": choices}
        if isinstance(view.phase, Preparing) and any(isinstance(move, moves.Arrange) for move in legal):
            for source, place, row in rearrangements(view.phase.own_row):
                yield {"kind": "arrange", "from": source, "to": place, "row": row}

    def move(self, offer: Posted) -> Move | None:
        match offer.kind:
            case "arrange":
                return moves.Arrange(offer.numbers("row"))
            case "ready":
                return moves.Ready(offer.numbers("row") if offer.has("row") else None)
            case "stake":
                return moves.Stake(offer.number("animal"))
            case "call":
                return moves.Call(offer.number("target"), offer.number("animal"), offer.number("choice"))
            case "defend":
                return moves.Defend()
            case "flip":
                return moves.Flip(offer.number("animal"))
            case "advice":
                return moves.TakeAdvice()
        return None

    def setting_offer(self, setting: Setting, reader: Reader) -> Json:
        if isinstance(setting, GiveCharms):
            return {"kind": "option", "name": "charms", "on": setting.given}
        return {"kind": "option", "name": "advice", "on": setting.allowed}

    def setting(self, offer: Posted) -> Setting:
        is_charms = offer.one_of("name", ["advice", "charms"]) == "charms"
        return GiveCharms(offer.flag("on")) if is_charms else AllowAdvice(offer.flag("on"))

    def is_awaited(self, view: View) -> bool:
        return isinstance(view.phase, Preparing) and not view.phase.is_ready

    def answer_to(self, move: Move, view: View) -> Json:
        # A repeated request may find the game over, a Ditto's pick, or its sender out.
        is_in = (
            isinstance(view.phase, Attacking) and view.viewer is not None and not view.rows[view.viewer].out
        )
        return {"advice": advice_json(view)} if isinstance(move, moves.TakeAdvice) and is_in else {}
