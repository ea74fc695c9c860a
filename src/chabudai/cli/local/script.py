"""Which event files to run, and in what order."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from chabudai.cli.problem import Problem
from chabudai.playground.line import Json


@dataclass(frozen=True)
class Cue:
    name: str
    request: Json
    is_lead_up: bool = False


def read_script(chosen: Sequence[Path], samples: Sequence[Path]) -> list[Cue]:
    """Every run starts from an empty table, so a sample needs the samples before it."""
    paths = chosen or samples
    if not paths:
        raise Problem("There are no sample events. Name a file, or make one with `chabudai event`.")
    first = paths[0].resolve()
    lead_up = samples[: samples.index(first)] if first in samples else []
    return [_read(path, is_lead_up=True) for path in lead_up] + [_read(path) for path in paths]


def _read(path: Path, *, is_lead_up: bool = False) -> Cue:
    try:
        request = json.loads(path.read_bytes())
    except OSError as error:
        raise Problem(f"{path} cannot be read: {error.strerror}.") from error
    except ValueError as error:
        raise Problem(f"{path} is not JSON: {error}.") from error
    if not isinstance(request, dict) or "body" not in request:
        raise Problem(f"{path} is not an HTTP API event. `chabudai event` makes one.")
    return Cue(path.name, request, is_lead_up)
