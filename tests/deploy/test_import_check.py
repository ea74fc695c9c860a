"""The build's last step, on small made-up packages."""

import sys
from pathlib import Path

import pytest

from chabudai.cli.checkout import Checkout
from chabudai.cli.packaging import import_check
from chabudai.cli.packaging.import_check import HANDLERS, check_imports
from chabudai.cli.problem import Problem
from chabudai.playground.template import load_template
from tests.deploy.wheels import publish

SOUND = {
    "chabudai/__init__.py": "",
    "chabudai/game.py": "",
    "chabudai/handlers/__init__.py": "",
    "chabudai/handlers/webhook.py": "handler = print",
    "chabudai/handlers/reminder.py": "handler = print",
}


@pytest.fixture
def check(checkout, tmp_path, monkeypatch):
    monkeypatch.setattr(Checkout, "lambda_python", Path(sys.executable))

    def run(files, on_lambdas_system=True):
        monkeypatch.setattr(import_check, "is_lambdas_system", lambda: on_lambdas_system)
        for name, text in (SOUND | files).items():
            (path := tmp_path / "package" / name).parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)
        check_imports(checkout, tmp_path / "package")

    return run


def test_it_checks_the_handlers_that_the_template_names():
    properties = (resource.get("Properties", {}) for resource in load_template()["Resources"].values())

    assert {one["Handler"] for one in properties if "Handler" in one} == {f"{h}.handler" for h in HANDLERS}


@pytest.mark.parametrize(
    ("name", "text", "reason"),
    [
        ("handlers/webhook.py", "import pytest", "No module named 'pytest'"),
        ("handlers/reminder.py", "", "no attribute 'handler'"),
        ("game.py", "import boto3", "No module named 'boto3'"),
    ],
)
def test_a_package_that_could_not_run_fails_whatever_the_laptop_has_installed(check, name, text, reason):
    check({})
    with pytest.raises(Problem, match=reason):
        check({f"chabudai/{name}": text})


def test_on_a_mac_its_own_build_of_a_native_library_stands_in(check, index):
    publish(index, "native", "1.0")
    files = {
        "chabudai/game.py": "import native",
        "native.py": "raise ImportError('for Linux only')",
        "native-1.0.dist-info/METADATA": "Name: native\nVersion: 1.0\n",
        "native-1.0.dist-info/WHEEL": "Root-Is-Purelib: false\n",
    }

    check(files, on_lambdas_system=False)
    with pytest.raises(Problem, match="for Linux only"):
        check(files)
