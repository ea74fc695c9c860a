"""A pytest plugin that records which tests run which line, and how long each test takes."""

import json
import tomllib
from pathlib import Path

import pytest
from coverage import Coverage

REACH = Path("mutants/reach.json")
LAYERS = ("service", "storage", "table", "web")

_coverage = Coverage(data_file=None, include=[f"*/chabudai/{layer}/*" for layer in LAYERS])
_seconds = {}


def pytest_configure(config):
    settings = tomllib.loads(config.inipath.read_text(encoding="utf-8"))["tool"]["mutmut"]
    config.args[:] = settings["pytest_add_cli_args_test_selection"]


@pytest.hookimpl(wrapper=True)
def pytest_runtestloop():
    with _coverage.collect():
        return (yield)


def pytest_runtest_logstart(nodeid):
    _coverage.switch_context(nodeid)


def pytest_runtest_logreport(report):
    if report.when == "call":
        _seconds[report.nodeid] = report.duration


def pytest_sessionfinish():
    data, numbers = _coverage.get_data(), {test: number for number, test in enumerate(_seconds)}
    lines = {
        path.rpartition("/src/")[2]: {
            line: [numbers[test] for test in tests if test in numbers]
            for line, tests in data.contexts_by_lineno(path).items()
        }
        for path in data.measured_files()
    }
    REACH.parent.mkdir(exist_ok=True)
    REACH.write_text(json.dumps({"seconds": _seconds, "lines": lines}), encoding="utf-8")
