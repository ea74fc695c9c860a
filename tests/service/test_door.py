"""Whole games and single requests through the door, with no front end."""

from dataclasses import replace
from random import Random

import pytest

from chabudai.games.base import Refused
from chabudai.games.kazuate.moves import Ready, TakeAdvice
from chabudai.games.kazuate.options import AllowAdvice
from chabudai.games.omompakaru.moves import CallChallenge
from chabudai.games.omompakaru.options import AddCard
from chabudai.service import commands as c
from chabudai.service import door
from chabudai.service.actor import Actor
from chabudai.service.dispatch import decide
from chabudai.service.snapshot import snapshot
from tests.games.acorns.rules import Gather
from tests.service.desk import GROUP
from tests.support.games import WITH_ACORNS

every_game = pytest.mark.parametrize("game", [game.rules.name for game in WITH_ACORNS])


def filled_in(command):
    if isinstance(command, c.Play) and hasattr(command.move, "text"):
        return replace(command, move=replace(command.move, text="りんご"))
    if isinstance(command, c.Configure) and isinstance(command.setting, AddCard):
        return replace(command, setting=replace(command.setting, text="りんご"))
    return replace(command, name="じろう") if isinstance(command, c.AddChild | c.Rename) else command


def offers(desk):
    games, table = desk.service.games, desk.table
    seats = [(who, seat) for who in desk.people for seat in table.seats_of(who) or [None]]
    looks = [(who, snapshot(games, table, Actor(who), seat)) for who, seat in seats]
    return [(who, filled_in(command)) for who, look in looks for command in look.commands]


def is_onward(command):
    return isinstance(command, c.Play) and command.move.kind != "undo"


def play_to_the_end(desk, rng, between=lambda: None):
    while not desk.look(desk.people[0]).is_over:
        between()
        moves = [(who, command) for who, command in offers(desk) if is_onward(command)]
        kind = rng.choice(sorted({command.move.kind for _, command in moves}))
        result = desk.send(*rng.choice([move for move in moves if move[1].move.kind == kind]))
    return result


@every_game
def test_each_game_is_played_from_lobby_to_rematch(desk, game):
    mama = desk.people[0]
    desk.gather(game)
    dealt = desk.send(mama, c.Deal()).shown
    assert dealt.is_deal
    assert desk.service.games.has_just_ended(play_to_the_end(desk, Random(game)).shown)
    assert desk.look(mama).records[game].played == 1
    assert c.Rematch(game) in desk.look(mama).commands
    desk.send(mama, c.Rematch(game))
    again = desk.look(mama)
    assert not again.is_over
    assert again.dealt_at_step > dealt.after.step
    assert [player.name for player in again.players] == ["ママ", "パパ", "たろう"]


@every_game
def test_every_command_that_a_snapshot_offers_is_taken(desk, game):
    rng, kinds = Random(game), set()

    def try_all():
        table = desk.table
        for who, command in offers(desk):
            if not isinstance(command, c.Play):  # tests/games/test_every_game.py tries those.
                after = decide(desk.request(who, "key"), table, [command])
                assert after != table or isinstance(command, c.Practice | c.ForgetMe)
                kinds.add(type(command))

    try_all()
    desk.gather(game)
    try_all()
    desk.send(desk.people[0], c.Deal())
    play_to_the_end(desk, rng, lambda: rng.random() < 0.5 and try_all())
    try_all()
    assert kinds >= {c.OpenLobby, c.Join, c.AddChild, c.Deal, c.SkipSeats, c.LeaveSeats, c.EndGame, c.Rematch}


def test_advice_that_is_off_is_neither_offered_nor_given(desk):
    mama, papa, _ = desk.people
    desk.gather("kazuate")
    desk.send(mama, c.Deal())
    for who, seat in ((mama, 0), (papa, 1), (mama, 2)):
        desk.send(who, c.Play("kazuate", seat, Ready()))
    advice = c.Play("kazuate", 1, TakeAdvice())
    assert advice in desk.look(papa).commands
    desk.send(mama, c.Configure("kazuate", AllowAdvice(False)))
    assert advice not in desk.look(papa).commands
    with pytest.raises(Refused, match="ADVICE_IS_OFF"):
        desk.send(papa, advice)


def test_only_a_parent_acts_or_looks_for_a_child(desk):
    mama, papa, grandma = desk.people
    desk.gather("kazuate")
    desk.send(mama, c.Deal())
    for command in (
        c.Play("kazuate", 2, Ready()),
        c.Rename("じろう", 2),
        c.LeaveSeats((2,)),
        c.LeaveSeats((9,)),
    ):
        with pytest.raises(Refused, match="NOT_YOUR_SEAT"):
            desk.send(papa, command)
    with pytest.raises(Refused, match="NOT_YOUR_SEAT"):
        desk.look(papa, 2)
    with pytest.raises(Refused, match="NOT_SEATED"):
        desk.send(grandma, c.EndGame())
    assert desk.look(grandma).view.phase.own_row == ()


def test_a_snapshot_does_not_say_who_is_still_arranging(desk):
    desk.gather("kazuate")
    desk.send(desk.people[0], c.Deal())
    assert desk.look(desk.people[1]).waiting.seats == ()


def test_a_stale_step_is_refused_and_a_key_is_applied_once(desk):
    mama = desk.people[0]
    desk.send(mama, c.OpenLobby("kazuate"))
    step = desk.look(mama).step
    outcomes = [desk.send(mama, c.AddComputer("easy"), step, key="same-key").outcome for _ in range(2)]
    assert outcomes == ["saved", "duplicate"]
    with pytest.raises(Refused, match="OLD_BUTTON"):
        desk.send(mama, c.AddComputer("easy"), step)
    assert len(desk.look(mama).players) == 2


def test_a_move_that_cannot_be_shown_is_not_made(desk):
    desk.gather("omompakaru")
    desk.send(desk.people[0], c.Deal())
    before, (seat,) = desk.table, desk.service.games.waiting(desk.table).seats
    with pytest.raises(ZeroDivisionError):
        desk.send(
            before.players[seat].user_id, c.Play("omompakaru", seat, CallChallenge()), present=lambda _: 1 / 0
        )
    assert desk.table == before


def test_a_request_that_loses_a_race_is_decided_again_on_what_won(desk):
    desk.send("U1", c.OpenLobby("acorns"))
    rivals = ["U3"]

    def overtaken(change):
        return desk.send(rivals.pop(), c.Join()) if rivals else change

    desk.send("U2", c.Join(), present=overtaken)
    assert desk.table.users_of() == ("U1", "U3", "U2")


def test_a_trial_is_presented_and_not_made(desk):
    desk.gather()
    trial = door.Intent(lambda change: change, (c.Deal(),), is_trial=True)
    assert door.handle(desk.request("U1"), GROUP, lambda table: trial).shown.is_deal
    assert desk.table.lobby


def test_a_childs_link_only_plays_and_a_void_link_does_nothing(desk):
    desk.deal()
    child = desk.by_link("U1", "たろう")
    with pytest.raises(Refused, match="ASK_A_PARENT"):
        desk.send(child, c.EndGame())
    with pytest.raises(Refused, match="NOT_YOUR_SEAT"):
        desk.send(child, c.Play("acorns", 0, Gather()))
    desk.send("U1", c.NewLink())
    with pytest.raises(Refused, match="DEAD_LINK"):
        desk.send(child, c.Play("acorns", 2, Gather()))


def test_what_needs_a_group_is_refused_in_practice(desk):
    with pytest.raises(Refused, match="BELONGS_IN_GROUP"):
        desk.send("U1", c.AddChild("たろう"), at="U1")
