"""What a new process loads and calls on its way to an answer."""

import json
import re
import sys
from dataclasses import replace
from pathlib import Path
from subprocess import check_output

import pytest

from bench.speed import families, runs
from bench.speed.container import Package, started
from bench.speed.families import Family
from bench.speed.measuring import LIBRARIES_ALONE
from bench.speed.stage import running_stage
from chabudai.cli.local.emulator import can_emulate
from chabudai.cli.packaging.import_check import HANDLERS
from chabudai.cli.problem import Problem
from tests.deploy.conftest import PROJECT, built  # noqa: F401
from tests.support.games import GAMES

pytestmark = pytest.mark.skipif(not can_emulate(), reason="The bench runs only on Linux on x86-64.")

SOURCE = Package(Path(sys.executable), PROJECT.root / "src")
LIBRARIES = """
import botocore.session, json, pydantic, sys, urllib3
botocore.session.get_session().create_client("dynamodb")
pydantic.create_model("Model", field=int)
print(json.dumps(list(sys.modules)))
"""
# Anything new costs every cold start. Import it where it is used, or measure it and add it here.
MAY_ALSO_IMPORT = {"chabudai", "gc", "pkgutil", "pwd", "stringprep", "unicodedata"}
NOT_FOR_A_MOVE = (
    "chabudai.web",
    "chabudai.words.",
    "chabudai.table.migrations",
    "chabudai.games.kazuate.odds",
)


def games_loaded(remains):
    """Beyond their words, which every request reads."""
    parts = (
        re.fullmatch(r"chabudai\.(?:games|chat)\.(\w+)\.(?:rules|state|chat|board)", name)
        for name in remains.modules
    )
    return {part[1] for part in parts if part} & set(GAMES)


@pytest.fixture(scope="module")
def stage():
    with running_stage() as stage:
        yield stage


@pytest.fixture
def family(stage):
    return Family(stage, 6, families.omompakaru)


@pytest.fixture(scope="module")
def libraries_own():
    """What botocore, urllib3 and pydantic import by themselves."""
    return {name.partition(".")[0] for name in json.loads(check_output([sys.executable, "-c", LIBRARIES]))}


@pytest.mark.parametrize(
    ("game", "people", "kind"), [("omompakaru", 6, "hint"), ("omompakaru", 6, "word"), ("kazuate", 5, "call")]
)
def test_a_move_imports_its_own_game_and_little_else(stage, libraries_own, game, people, kind):
    remains = runs.cold(stage, SOURCE, Family(stage, people, getattr(families, game)).next(kind)).remains

    assert {name.partition(".")[0] for name in remains.modules} - libraries_own <= MAY_ALSO_IMPORT
    assert not [name for name in remains.modules if name.startswith(NOT_FOR_A_MOVE)]
    assert games_loaded(remains) == {game}
    assert not remains.dictionary_is_open


def test_the_pages_poll_imports_no_chat_cards_and_no_other_games_page(stage, libraries_own):
    family = Family(stage, 5, families.kazuate)
    family.next("call")
    remains = runs.cold_request(stage, SOURCE, stage.poll(family.group.id, 0)).remains

    assert {name.partition(".")[0] for name in remains.modules} - libraries_own <= MAY_ALSO_IMPORT
    assert [game for game in GAMES if f"chabudai.web.{game}.page" in remains.modules] == ["kazuate"]
    assert not [game for game in GAMES if f"chabudai.chat.{game}.chat" in remains.modules]


def test_chatter_loads_no_game(stage, family):
    request = stage.line.webhook_request([family.says(0, "ただいま")])
    run = runs.cold_request(stage, SOURCE, request)

    assert (run.calls, games_loaded(run.remains)) == ((), set())


def test_on_lambda_the_credentials_are_fetched_before_any_request(stage):
    with (
        stage.wire.watched() as traffic,
        started(SOURCE, stage.variables(SOURCE, with_ssm=True)) as container,
    ):
        container.wait_for_init()
        assert traffic.names == ("GetParameters",)
        container.answer(stage.line.webhook_request([]))

    assert traffic.names == ("GetParameters",)


def test_credentials_that_were_missing_at_the_start_are_found_by_the_first_request(stage):
    with started(SOURCE, stage.variables(SOURCE, with_ssm=True) | {"PARAMETER_PREFIX": "/late"}) as container:
        container.wait_for_init()
        stage.store_credentials("/late")
        with stage.wire.watched() as traffic:
            container.answer(stage.line.webhook_request([]))

    assert traffic.names == ("GetParameters",)


def test_anywhere_else_importing_a_handler_calls_nothing(stage):
    variables = stage.variables(SOURCE, with_ssm=True)
    del variables["AWS_LAMBDA_FUNCTION_NAME"]
    with stage.wire.watched() as traffic, started(SOURCE, variables) as container:
        container.wait_for_init()

    assert traffic.names == ()


def test_a_reveal_opens_the_dictionary(stage, family):
    remains = runs.cold(stage, SOURCE, family.next("reveal")).remains

    assert "chabudai.words.dictionary" in remains.dictionary_code
    assert remains.dictionary_is_open


def test_the_benchs_longest_event_plays_a_whole_game_in_one_write(stage):
    family = Family(stage, 1, families.computers)
    run = runs.cold(stage, SOURCE, family.next("game"), with_ssm=True)

    assert run.calls == ("GetParameters", "GetItem", "PutItem", "reply")
    assert family.table.match.state.phase.winner is not None


def test_the_benchs_yardstick_makes_a_moves_very_calls_without_the_bot(stage, family):
    run = runs.cold(stage, SOURCE, family.next("hint"))
    again = runs.cold_again(stage, replace(SOURCE, module=LIBRARIES_ALONE), run)

    assert again.calls == ("GetItem", "PutItem", "reply")
    assert [sent.body for sent, _ in again.exchanges] == [sent.body for sent, _ in run.exchanges]
    assert "chabudai" not in again.remains.modules


def test_an_event_that_gets_no_answer_gives_no_figure(stage, family):
    with pytest.raises(Problem, match="no reply"):
        runs.cold(stage, SOURCE, family.says(0, "ただいま"))


def test_the_built_package_makes_a_move_over_tls(built, stage):  # noqa: F811
    call = Family(stage, 5, families.kazuate).next("call")
    run = runs.cold(stage, Package(built.lambda_python, built.built_package()), call)

    assert run.calls == ("GetItem", "PutItem", "reply")


@pytest.mark.parametrize("handler", HANDLERS)
def test_the_collector_leaves_a_start_alone_and_then_runs_as_usual(handler):
    code = f"""
import gc
usual = gc.get_threshold(), gc.isenabled()
import chabudai.handlers
before = gc.get_stats()
import {handler}
print(gc.get_stats() == before, (gc.get_threshold(), gc.isenabled()) == usual)
"""

    assert check_output([sys.executable, "-c", code], text=True).split() == ["True", "True"]
