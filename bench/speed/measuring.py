"""Take every measurement. Kinds of event take turns, so that a busy spell slows them all alike.

Times are the process's CPU, since the clock of a shared machine counts other people's work.
"""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from functools import partial

from bench.speed import families, runs
from bench.speed.container import Package, Remains, started
from bench.speed.families import Family
from bench.speed.libraries import IMPORTS, import_timer
from bench.speed.runs import Cold, Warm
from bench.speed.stage import Stage

DELAY = 0.1
BARE_CALLS = "bare_calls"
LIBRARIES_ALONE = "libraries_alone"
OTHER_TABLES = (10, 1000)
CHATTER = "きょうの ばんごはん なに？"


@dataclass
class Figures:
    """Runs, by the kind of event."""

    cold: dict[str, list[Cold]] = field(default_factory=lambda: defaultdict(list))
    floor: list[Cold] = field(default_factory=list)
    slowest: dict[str, list[Cold]] = field(default_factory=lambda: defaultdict(list))
    warm: dict[str, list[Warm]] = field(default_factory=lambda: defaultdict(list))
    crowded: dict[int, list[Warm]] = field(default_factory=lambda: defaultdict(list))
    libraries: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    after_warm: Remains | None = None


def measure(stage: Stage, ours: Package, stock: Package, rounds: int, games: int) -> Figures:
    figures = Figures()
    words = Family(stage, 6, families.omompakaru)
    tiles = Family(stage, 5, families.kazuate)
    computers = Family(stage, 1, families.computers)
    for family in (words, tiles):
        family.fill_memory()
    # A table of its own, since an open page changes what a move sends.
    watched = Family(stage, 5, families.kazuate)
    stage.play(watched.next("call"))
    stage.surround(words.group.id, OTHER_TABLES[0])

    cold, alone = partial(runs.cold, stage), replace(ours, module=LIBRARIES_ALONE)
    with import_timer(ours, stock) as cpu_of:
        for round_ in range(rounds):
            figures.cold["hint"].append(cold(ours, words.next("hint")))
            figures.floor.append(runs.cold_again(stage, alone, figures.cold["hint"][-1]))
            figures.cold["stock"].append(cold(stock, words.says(0, CHATTER)))
            figures.cold["call"].append(cold(ours, tiles.next("call")))
            for family, kind in ((words, "reveal"), (words, "deal"), (computers, "game")):
                figures.slowest[kind].append(cold(ours, family.next(kind), DELAY, with_ssm=True))
            poll = stage.poll(watched.group.id, round_ % 5)
            figures.slowest["poll"].append(runs.cold_request(stage, ours, poll, DELAY, with_ssm=True))
            for library, statement in IMPORTS.items():
                figures.libraries[library].append(cpu_of(statement))

    variables = stage.variables(ours, with_ssm=True)
    with started(ours, variables) as container, started(replace(ours, module=BARE_CALLS), variables) as bare:
        container.wait_for_init()
        warm = partial(runs.warm, stage, container, bare)
        warm(words.next("deal"))
        warm(tiles.next("deal"))
        for _ in range(games):
            # Calls go on until the game is over, since a late board costs the most.
            figures.warm["ready"] += [warm(tiles.next("ready")) for _ in range(5)]
            while tiles.is_playing:
                figures.warm["call"].append(warm(tiles.next("call")))
            for kind in ("hint", "word") * 2:
                figures.warm[kind] += [warm(words.next(kind)) for _ in range(6)]
            figures.warm["chatter"].append(warm(words.says(0, CHATTER)))
        for others in OTHER_TABLES:
            stage.surround(words.group.id, others)
            figures.crowded[others] += [warm(words.next("hint")) for _ in range(6)]
        figures.after_warm = container.stop()
    return figures
