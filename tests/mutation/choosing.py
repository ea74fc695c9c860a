"""A pytest plugin that gives each of mutmut's mutants a few seconds of the tests most likely to catch it.

Nearly every test runs the service's loop, so all of them would take minutes for each mutant that survives.
"""

import ast
import json
import os
import signal
from collections import Counter
from functools import cache
from itertools import accumulate
from pathlib import Path

SECONDS = float(os.environ.get("SECONDS_A_MUTANT", "3"))
OVERHEAD = 0.005
MUTANTS = Path(__file__).parents[2]
CATCHES = MUTANTS / "catches.txt"


def pytest_configure(config):
    if "__mutmut_" in mutant():
        config.args[:] = chosen(config.args)
        # mutmut's own limit allows for all the tests. It takes this signal for a time-out.
        signal.signal(signal.SIGALRM, lambda *_: signal.raise_signal(signal.SIGXCPU))
        signal.alarm(int(15 + 3 * SECONDS))
    elif config.getoption("collectonly"):
        warm_up()


def pytest_runtest_logreport(report):
    if report.failed and "__mutmut_" in mutant():
        with CATCHES.open("a", encoding="utf-8") as catches:
            print(mutant().partition("__mutmut_")[0], report.nodeid, file=catches)


def mutant():
    return os.environ.get("MUTANT_UNDER_TEST", "")


def warm_up():
    """Once, in the process that each mutant's is forked from."""
    from tests.support.family import Family

    reach()
    for game in ("おもんぱかる", "かずあて"):
        Family().start(game)


def chosen(tests):
    """Of those that run the changed line: the quickest, whichever caught its neighbours, the least usual."""
    module, _, function = mutant().rpartition(".")
    path = module.replace(".", "/") + ".py"
    names, seconds, lines = list(reach()["seconds"]), reach()["seconds"], reach()["lines"].get(path, {})
    first, changed, last = lines_of(module, function)
    worth = Counter()
    for line, numbers in lines.items():
        for number in numbers:
            worth[names[number]] += (10 if first <= int(line) <= last else 1) / len(numbers)
    for catch in CATCHES.read_text(encoding="utf-8").splitlines() if CATCHES.exists() else ():
        where, _, test = catch.partition(" ")
        worth[test] += 5 if mutant().startswith(where) else 0.5 if where.startswith(module) else 0.002
    reaching = {names[number] for number in lines.get(str(changed), ())}.intersection(tests) or {*tests}
    cost = {test: seconds.get(test, 0) + OVERHEAD for test in reaching}
    quick = within(SECONDS / 4, sorted(reaching, key=lambda test: (cost[test], test)), cost)
    others = sorted(reaching - {*quick}, key=lambda t: (cost[t] > SECONDS, -worth[t] / cost[t] ** 0.5, t))
    return within(SECONDS, quick + others, cost) or others[:1]


def within(seconds, tests, cost):
    spent = accumulate(cost[test] for test in tests)
    return [test for test, total in zip(tests, spent, strict=True) if total <= seconds]


def lines_of(module, function):
    """In the real source: the function's first line, the one that the mutant changes, and its last."""
    stem, path = function.partition("__mutmut_")[0], Path("src", *module.split(".")).with_suffix(".py")
    mutated = (MUTANTS / path).read_text(encoding="utf-8")
    was, is_now = (
        mutated.partition(f"def {name}(")[2].split("\n") for name in (f"{stem}__mutmut_orig", function)
    )
    offset = next(number for number, (old, new) in enumerate(zip(was, is_now, strict=False)) if old != new)
    node = ast.parse((MUTANTS.parent / path).read_text(encoding="utf-8"))
    for name in stem.split("ǁ")[1:] or [stem.removeprefix("x_")]:
        node = next(child for child in node.body if getattr(child, "name", None) == name)
    return node.lineno, node.lineno + offset, node.end_lineno


@cache
def reach():
    return json.loads((MUTANTS / "reach.json").read_text(encoding="utf-8"))
