"""Seeded games of Kazuate between computer players, and the statistics of their results."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from math import sqrt
from random import Random

from chabudai.games.base import Level, Waiting
from chabudai.games.kazuate.advice import advise
from chabudai.games.kazuate.computer import choose
from chabudai.games.kazuate.moves import Call, Defend, Move
from chabudai.games.kazuate.options import Options
from chabudai.games.kazuate.rules import Kazuate
from chabudai.games.kazuate.view import View

RULES = Kazuate()
Z95 = 1.96


@dataclass
class Record:
    """One game, for the seat under test."""

    won: bool = False
    thinking: list[float] = field(default_factory=list)
    """CPU seconds for each decision to call or to defend. Its other moves cost far less."""
    advising: list[float] = field(default_factory=list)
    advised: list[tuple[float, bool, bool]] = field(default_factory=list)
    """At each such decision: the advice's chance, whether it was certain, and whether it was right."""


def play(
    deals: str,
    players: int,
    number: int,
    player: Callable[[View, Random], Move],
    others: Level,
    with_advice: bool = False,
) -> Record:
    """Game `number` of a named series of deals. The tested seat and the starter rotate separately."""
    rng = Random(f"{deals}/{players}/{number}")
    # A generator for each seat, so that a change of one player disturbs the others as little as it can.
    minds = [Random(rng.random()) for _ in range(players)]
    tested, record = number % players, Record()
    state = RULES.start(players, number // players % players, Options(), rng)
    while isinstance(status := RULES.status(state), Waiting) and state.hands[tested].down:
        seat = status.seats[0]
        view = RULES.view(state, seat)
        began = time.process_time()
        move = player(view, minds[seat]) if seat == tested else choose(view, others, minds[seat])
        moved = time.process_time()
        if seat == tested and isinstance(move, Call | Defend):
            record.thinking.append(moved - began)
            if with_advice:
                advice = advise(view)
                record.advising.append(time.process_time() - moved)
                right = state.hands[advice.call.seat].faces[advice.call.animal] == advice.call.value
                record.advised.append((advice.chance, advice.certain, right))
        state = RULES.play(state, seat, move, rng)
    record.won = RULES.tally(state).winners == (tested,)
    return record


def is_first_out(players: int, charms: int, number: int) -> bool:
    """For an easy player among normal ones. Every number of charms is tried on the same deals."""
    rng, child = Random(f"charms/{players}/{number}"), number % players
    state = RULES.start(players, number // players % players, Options(), rng)
    state = replace(state, charms=tuple(charms * (seat == child) for seat in range(players)))
    while isinstance(status := RULES.status(state), Waiting) and all(hand.down for hand in state.hands):
        seat = status.seats[0]
        move = choose(RULES.view(state, seat), "easy" if seat == child else "normal", rng)
        state = RULES.play(state, seat, move, rng)
    return RULES.is_out(state, child)


def rate(successes: int, trials: int) -> str:
    """A percentage with its 95% Wilson interval."""
    share, pad = successes / trials, Z95**2 / trials
    centre = (share + pad / 2) / (1 + pad)
    half = Z95 * sqrt(share * (1 - share) / trials + pad / trials / 4) / (1 + pad)
    return f"{share:.1%} ({100 * (centre - half):.1f} to {100 * (centre + half):.1f})"
