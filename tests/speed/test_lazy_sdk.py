"""The installed SDK, made lazy as the build does it. A new version that breaks this fails here."""

import json
import shutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path
from types import ModuleType

import linebot
import pytest

from chabudai.cli.packaging.lazy_sdk import EAGER, make_sdk_lazy
from chabudai.cli.problem import Problem
from chabudai.line.incoming import read_event
from chabudai.playground.line import ALL, BOT, Mention, StandInLine

READ_EVENTS = """
from chabudai.line.incoming import read_event
result = [repr(read_event(raw)) for raw in given]
"""
IMPORT_THE_REST = """
import chabudai.line.incoming, linebot
from linebot.v3.messaging import MessagingApi
assert linebot.exceptions.LineBotApiError and not hasattr(linebot, "no_such_name")
result = {}
for package, names in given.items():
    exec(f"from {package} import *", found := {})
    result[package] = {name: found[name].__module__ for name in names}
"""


@pytest.fixture(scope="module")
def with_lazy_sdk(tmp_path_factory):
    folder = tmp_path_factory.mktemp("package")
    shutil.copytree(Path(linebot.__file__).parent, folder / "linebot")
    make_sdk_lazy(folder)

    def run(code, given):
        """The code's `result`, and the modules that it loaded, in a new process."""
        before = "import json, sys; sys.path.insert(0, '.'); given = json.load(sys.stdin)"
        after = "print(json.dumps([result, list(sys.modules)]))"
        command = [sys.executable, "-c", "\n".join((before, code, after))]
        done = subprocess.run(command, cwd=folder, input=json.dumps(given), capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    return run


@pytest.fixture
def events():
    line = StandInLine()
    mama, papa = line.world.add_person("ママ"), line.world.add_person("パパ", friend=False)
    group, does = line.world.add_group("かぞく", [mama]), line.events
    return [
        text := does.text(mama, group, "ようす"),
        does.member_joined(group, papa),
        does.text(mama, group, BOT, Mention(papa), ALL),
        does.text(mama, line.world.add_room([mama]), "あそぶ"),
        *(send(mama, mama.chat) for send in (does.sticker, does.image, does.audio)),
        does.postback(mama, mama.chat, "data"),
        does.edit(mama, group, text["message"]["id"], "てふだ"),
        does.unsend(mama, group, text["message"]["id"]),
        does.follow(papa),
        does.unfollow(papa),
        does.member_left(group, papa),
        does.leave(group),
        does.join(group),
    ]


def test_every_kind_of_event_reads_as_with_the_whole_sdk_and_loads_none_of_its_clients(with_lazy_sdk, events):
    read, modules = with_lazy_sdk(READ_EVENTS, events)

    assert read == [repr(read_event(raw)) for raw in events]
    assert not {"aiohttp", "requests", "linebot.api", "linebot.v3.webhooks.api_client"} & set(modules)


def test_an_event_loads_its_own_models_and_not_the_others(with_lazy_sdk, events):
    _, modules = with_lazy_sdk(READ_EVENTS, events[:1])

    assert "linebot.v3.webhooks.models.text_message_content" in modules
    assert "linebot.v3.webhooks.models.sticker_message_content" not in modules


def test_the_rest_of_the_sdk_is_still_there_for_whoever_asks(with_lazy_sdk):
    homes = {
        package: {
            name: value.__module__
            for name, value in vars(import_module(package)).items()
            if not name.startswith("_") and not isinstance(value, ModuleType)
        }
        for package in (folder.replace("/", ".") for folder in EAGER)
    }

    assert with_lazy_sdk(IMPORT_THE_REST, homes)[0] == homes


@pytest.mark.parametrize("line", ["set_up()", "from .api import *", "from .api import A as B", "import os"])
def test_an_sdk_that_does_more_than_pass_on_names_fails_the_build(tmp_path, line):
    (tmp_path / "linebot").mkdir()
    (tmp_path / "linebot" / "__init__.py").write_text(f"from .api import LineBotApi\n{line}\n")

    with pytest.raises(Problem, match=r"Line 2 .* cannot be made lazy"):
        make_sdk_lazy(tmp_path)
