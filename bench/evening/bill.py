"""What the page adds to AWS's bill in a month, with no free allowance."""

import re
from collections import Counter
from collections.abc import Sequence
from math import ceil
from pathlib import Path

from bench.evening.at_the_page import AtThePage
from bench.evening.room import Exchange

TEMPLATE = Path(__file__).parents[2] / "template.yaml"
GAMES, GAME_SECONDS, DEVICES = 20, 30 * 60, 5
"""Four phones, and a tablet that is left on for the night after every game."""

# Dollars in us-east-1, from aws.amazon.com/{api-gateway,lambda,dynamodb,cloudwatch}/pricing.
HTTP_API_REQUEST = 1.00 / 1e6
LAMBDA_REQUEST = 0.20 / 1e6
LAMBDA_GB_SECOND = 0.0000166667
READ_UNIT, WRITE_UNIT = 0.125 / 1e6, 0.625 / 1e6
LOG_BYTE, BYTE_OUT = 0.50 / 1e9, 0.09 / 1e9
STORED_BYTE = (0.25 + 0.20) / 1e9
"""For a month, with point-in-time recovery."""

# Assumed, since nothing here runs on AWS.
SECONDS_A_ROUND = {"dynamodb": 0.005, "line": 0.1}
LOG_BYTES_A_REQUEST = 350
"""Lambda's own START, END and REPORT lines."""
HEADER_BYTES = 400


def monthly_bill(evening: AtThePage) -> dict[str, float]:
    """By service. The measured game's requests are scaled to the month's by the time that pages are open."""
    games = GAMES * GAME_SECONDS * DEVICES / evening.page_seconds
    in_play, overnight = cost_of(evening.in_play), cost_of(evening.overnight)
    return {service: games * cost + GAMES * overnight[service] for service, cost in in_play.items()}


def cost_of(exchanges: Sequence[Exchange]) -> Counter[str]:
    gigabytes, cost = _memory_mb() / 1024, Counter[str]()
    for exchange in exchanges:
        usage = exchange.usage
        seconds = exchange.cpu_seconds + sum(SECONDS_A_ROUND[service] for service in usage.rounds)
        cost["HTTP API"] += HTTP_API_REQUEST + BYTE_OUT * (HEADER_BYTES + exchange.size)
        cost["Lambda"] += LAMBDA_REQUEST + LAMBDA_GB_SECOND * gigabytes * ceil(seconds * 1000) / 1000
        cost["DynamoDB"] += READ_UNIT * usage.read_units + WRITE_UNIT * usage.write_units
        cost["logs"] += LOG_BYTE * LOG_BYTES_A_REQUEST
    return cost


def _memory_mb() -> int:
    (default,) = re.findall(r"^  MemorySize:\n.*\n +Default: (\d+)", TEMPLATE.read_text(), re.M)
    return int(default)
