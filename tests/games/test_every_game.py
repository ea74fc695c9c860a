"""What every game must hold to. A new game joins by its line in app/games.py.

It brings one file of its own: tests/games/<name>/redeal.py, written from its rules and not from its views.
"""

from collections import Counter
from dataclasses import replace
from functools import cache
from importlib import import_module
from random import Random

import pytest
from pydantic import TypeAdapter

from chabudai.games.base import End, Leave, Over, Refused, Skip, Waiting
from tests.support.games import WITH_ACORNS

RULES = {game.rules.name: game.rules for game in WITH_ACORNS}
MOST_MOVES = 1500
WORDS = ("りんご", "林檎", "ねこ")

pytestmark = pytest.mark.parametrize(
    ("name", "players"), [(name, players) for name, rules in RULES.items() for players in rules.seat_counts]
)


def legal(rules, state, seat, text=WORDS[0]):
    moves = rules.legal(rules.view(state, seat))
    return [replace(move, text=text) if hasattr(move, "text") else move for move in moves]


@cache
def random_game(name, players, seed=0):
    """Its states, from the deal to the end. Kinds of move are equally likely, however many each has."""
    rules, rng = RULES[name], Random(f"{name}/{players}/{seed}")
    options = rules.in_effect(
        rules.options_type() if rules.options_type else None, children=() if players % 2 else (1,)
    )
    states = [rules.start(players, rng.randrange(players), options, rng)]
    while isinstance(rules.status(states[-1]), Waiting):
        assert len(states) < MOST_MOVES, "The game goes on for ever"
        offered = [
            (s, move) for s in range(players) for move in legal(rules, states[-1], s, rng.choice(WORDS))
        ]
        kinds = Counter(move.kind for _, move in offered)
        ((seat, move),) = rng.choices(offered, [1 / kinds[move.kind] for _, move in offered])
        states.append(rules.play(states[-1], seat, move, rng))
    return states


def some_states(name, players):
    """Spread over the game, with its last."""
    states = random_game(name, players)
    return states[:: -max(1, len(states) // 16)]


def test_a_game_of_legal_moves_ends_with_a_result(name, players):
    for seed in range(3):
        assert RULES[name].tally(random_game(name, players, seed)[-1]).finished


def test_every_legal_move_is_accepted(name, players):
    rules = RULES[name]
    tried = [
        rules.play(state, seat, move, Random(0)) != state
        for state in some_states(name, players)
        for seat in range(players)
        for move in legal(rules, state, seat)
    ]
    assert sum(tried) > len(tried) / 2


def test_no_other_move_is_accepted(name, players):
    """A move that is not listed may only do nothing, or do at once what several listed ones would."""
    rules, rng, states = RULES[name], Random(0), some_states(name, players)
    by_kind = {}
    for move in (
        m for state in random_game(name, players) for s in range(players) for m in legal(rules, state, s)
    ):
        by_kind.setdefault(move.kind, {})[move] = None
    refused = 0
    for state in states:
        for seat in range(players):
            listed = legal(rules, state, seat)
            for move in (m for kind in by_kind.values() for m in rng.sample([*kind], min(len(kind), 6))):
                try:
                    after = rules.play(state, seat, move, Random(0))
                except Refused:
                    refused += 1
                else:
                    assert move in listed or is_reachable(rules, state, seat, after), (move, state)
    assert refused


def is_reachable(rules, state, seat, goal):
    """By one seat's listed moves, within one turn."""
    seen, queue = {state}, [state]
    for current in queue:
        if goal in seen:
            break
        for move in legal(rules, current, seat):
            after = rules.play(current, seat, move, Random(0))
            if after not in seen and len(seen) < 5000:
                seen.add(after)
                queue += [] if rules.ends_turn(current, move, after) else [after]
    return goal in seen


def test_moves_and_states_survive_json(name, players):
    rules = RULES[name]
    as_state, as_move = TypeAdapter(rules.state_type), TypeAdapter(rules.move_type)
    for state in random_game(name, players):
        assert as_state.validate_json(as_state.dump_json(state)) == state
        for move in {
            move.kind: move for seat in range(players) for move in legal(rules, state, seat)
        }.values():
            assert as_move.validate_json(as_move.dump_json(move)) == move


def test_nobody_is_stuck(name, players):
    """Whoever is awaited can move, and the others can go on without them, or stop."""
    rules = RULES[name]
    for state in random_game(name, players)[:-1]:
        waiting = rules.status(state)
        assert all(
            legal(rules, state, seat) for seat in (range(players) if waiting.anyone else waiting.seats)
        )
        assert rules.status(rules.play(state, 0, End(), Random(0))) == Over()
        if not waiting.anyone:
            assert rules.play(state, 0, Skip(waiting.seats), Random(0)) != state
        if not rules.computer:
            after = rules.status(rules.play(state, waiting.seats[0], Leave(waiting.seats[:1]), Random(0)))
            assert waiting.seats[0] not in getattr(after, "seats", ())


def test_dealing_again_what_a_seat_cannot_see_leaves_its_view_the_same(name, players):
    rules, redeal, rng = RULES[name], import_module(f"tests.games.{name}.redeal").redeal, Random(0)
    differ = []
    for state in some_states(name, players):
        for seat in (None, rng.randrange(players)):
            twin = redeal(state, () if seat is None else (seat,), rng)
            assert rules.view(twin, seat) == rules.view(state, seat)
            differ.append(twin != state)
    assert sum(differ) > len(differ) / 2
