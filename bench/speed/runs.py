"""One event through a package, cold or warm."""

from typing import NamedTuple

from bench.speed.container import Container, Package, Remains, started
from bench.speed.stage import Stage
from chabudai.cli.problem import Problem
from chabudai.playground.line import Json


class Cold(NamedTuple):
    seconds: float
    waited: float
    calls: tuple[str, ...]
    remains: Remains

    def scaled(self, factor: float) -> float:
        """On a machine that computes so many times as slowly. Its network is no slower."""
        return (self.seconds - self.waited) * factor + self.waited


class Warm(NamedTuple):
    cpu: float
    calls: tuple[str, ...]


def cold(stage: Stage, package: Package, event: Json, delay: float = 0.0, with_ssm: bool = False) -> Cold:
    request = stage.line.webhook_request([event])
    with stage.wire.watched(delay) as traffic, started(package, stage.variables(with_ssm)) as container:
        seconds = container.answer(request).since_start
        remains = container.stop()
    if "reply" not in traffic.names or stage.line.refusals:
        raise Problem(f"{package.module} gave no reply that LINE accepts to {event['message']['text']}.")
    return Cold(seconds, traffic.waited, traffic.names, remains)


def warm(stage: Stage, container: Container, event: Json) -> Warm:
    with stage.wire.watched() as traffic:
        return Warm(container.answer(stage.line.webhook_request([event])).cpu, traffic.names)
