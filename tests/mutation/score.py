"""Prints mutmut's results by layer: `python -m tests.mutation.score`."""

import subprocess
from collections import Counter, defaultdict

CAUGHT = ("killed", "timeout")
BY_TYPES = "caught by type check"


def main():
    results = subprocess.run(["mutmut", "results", "--all=true"], capture_output=True, text=True, check=True)
    print(summary(results.stdout))


def summary(results):
    layers = defaultdict(Counter)
    for line in results.splitlines():
        mutant, _, outcome = line.strip().partition(": ")
        if "__mutmut_" in mutant:
            layers[mutant.split(".")[1]][outcome] += 1
    rows = {**dict(sorted(layers.items())), "all": sum(layers.values(), Counter())}
    return "\n".join(_row(name, outcomes) for name, outcomes in rows.items())


def _row(name, outcomes):
    """A mutant that mypy rejects counts neither way. One that was never run counts as missed."""
    tried, caught = outcomes.total() - outcomes[BY_TYPES], sum(outcomes[outcome] for outcome in CAUGHT)
    listed = ", ".join(f"{outcome}: {count:,}" for outcome, count in outcomes.most_common())
    return f"{name}: {caught:,} of {tried:,} caught by the tests, {caught / (tried or 1):.1%} ({listed})"


if __name__ == "__main__":
    main()
