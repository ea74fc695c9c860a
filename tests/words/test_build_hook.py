import runpy
import shutil
import sys
import tomllib
from pathlib import Path
from types import SimpleNamespace

import pytest

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
PINS = PROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["hooks"]["custom"]["sources"]


class FakeHatch:
    """Hatchling itself exists only in a build's own environment."""

    def __init__(self, root, pins=PINS):
        self.root, self.config = str(root), {"sources": pins}


@pytest.fixture
def hook(monkeypatch):
    interface = SimpleNamespace(BuildHookInterface=FakeHatch)
    monkeypatch.setitem(sys.modules, "hatchling.builders.hooks.plugin.interface", interface)
    return runpy.run_path(str(ROOT / "hatch_build.py"))["DictionaryHook"]


@pytest.fixture
def words(tmp_path):
    shutil.copy(ROOT / "hatch_build.py", tmp_path)
    return shutil.copytree(ROOT / "src/chabudai/words", tmp_path / "src/chabudai/words")


def test_an_up_to_date_dictionary_is_shipped_without_fetching_or_reducing(hook):
    assert hook(ROOT).dependencies() == [], "The dictionary is stale: run make dictionary"
    build_data = {"artifacts": []}
    hook(ROOT).initialize("standard", build_data)
    assert [Path(name).name for name in build_data["artifacts"]] == ["readings.sqlite", "LICENSE-2.0.txt"]


def test_another_version_of_sudachidict_means_reducing_again(hook):
    assert hook(ROOT, ["sudachidict-core==1"]).dependencies() == ["sudachidict-core==1"]


@pytest.mark.parametrize(
    ("name", "needs"), [("reduce/tables.py", PINS), ("spelling.py", PINS), ("english.py", [])]
)
def test_only_a_change_to_the_builder_means_reducing_again(hook, words, tmp_path, name, needs):
    (words / name).write_text("")
    assert hook(tmp_path).dependencies() == needs


def test_a_deleted_dictionary_is_reduced_again(hook, words, tmp_path):
    (words / "data/readings.sqlite").unlink()
    assert hook(tmp_path).dependencies() == PINS
