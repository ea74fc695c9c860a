import functools
import io
import os
import shutil
import signal
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest
from botocore.loaders import create_loader

from chabudai.cli.checkout import FUNCTIONS, Checkout
from chabudai.cli.cloud import card_check, delivery, sam
from chabudai.cli.localized import LOCALE_VARIABLES
from chabudai.cli.main import main
from chabudai.cli.packaging.freshness import STAMP, fingerprint, require_fresh_build
from chabudai.cli.problem import Problem
from chabudai.playground.dynamodb import LocalDynamoDB
from chabudai.playground.line.server import LineServer
from chabudai.playground.loopback import LoopbackServer
from chabudai.playground.rehearsal import Rehearsal
from tests.deploy.cloud import SAM, SECRET, TOKEN, Cloud, install_program

PROJECT = Checkout.find(Path(__file__).parent)
# Otherwise each run of a command parses AWS's models again, which is most of a test's time.
_shared_loader = functools.cache(create_loader)


@dataclass(frozen=True)
class Run:
    status: int
    output: str


@pytest.fixture(autouse=True)
def english(monkeypatch):
    """Whatever the locale of whoever runs the tests."""
    monkeypatch.setenv(LOCALE_VARIABLES[0], "en")


@pytest.fixture
def chabudai(monkeypatch, capsys):
    """Runs the command, with these lines as what the user types."""

    def run(*arguments, typed=()):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return Run(status, "".join(capsys.readouterr()))

    on_terminate = signal.getsignal(signal.SIGTERM)
    yield run
    signal.signal(signal.SIGTERM, on_terminate)


@pytest.fixture
def project():
    return PROJECT


@pytest.fixture(scope="session")
def built():
    """This project, with an up-to-date package."""
    try:
        require_fresh_build(PROJECT)
    except Problem as problem:
        _skip_outside_ci(str(problem))
    return PROJECT


def _skip_outside_ci(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    """The current folder, as a clone that has nothing in it yet looks freshly built."""
    clone = Checkout(tmp_path.resolve() / "clone")
    (clone.root / "src" / "chabudai").mkdir(parents=True)
    (clone.root / "template.yaml").touch()
    for function in FUNCTIONS:
        clone.built_package(function).mkdir(parents=True)
        (clone.built_package(function) / STAMP).write_text(fingerprint(clone))
    clone.built_template.touch()
    monkeypatch.chdir(clone.root)
    return clone


@pytest.fixture
def index(checkout, tmp_path, monkeypatch):
    """Gives the clone the real uv, which sees no wheels but those in this folder and downloads nothing."""
    if not PROJECT.uv.exists():
        _skip_outside_ci("uv is not installed. `make test` installs it.")
    checkout.uv.parent.mkdir(parents=True)
    checkout.uv.symlink_to(PROJECT.uv)
    (folder := tmp_path / "index").mkdir()
    (tmp_path / "uv.toml").write_text(f"no-index = true\noffline = true\nfind-links = ['{folder}']\n")
    for name in [name for name in os.environ if name.startswith(("UV_", "MAKE"))]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("UV_CONFIG_FILE", str(tmp_path / "uv.toml"))
    monkeypatch.setenv("UV_NO_CACHE", "1")
    monkeypatch.setattr(Checkout, "lambda_python", Path(sys.executable))
    return folder


@pytest.fixture
def make(checkout, index):
    """Runs the project's Makefile in the current folder."""
    shutil.copy(PROJECT.root / "Makefile", checkout.root)
    for requirements in PROJECT.root.glob("requirements*.txt"):
        (checkout.root / requirements.name).touch()

    def run(*arguments):
        command = ["make", "--assume-old", str(checkout.uv.relative_to(checkout.root)), *arguments]
        done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        return Run(done.returncode, done.stdout)

    return run


@pytest.fixture(scope="session")
def moto_server():
    with LocalDynamoDB() as server:
        yield server


@pytest.fixture
def cloud(moto_server, checkout, monkeypatch):
    cloud = Cloud(moto_server)
    with LoopbackServer(cloud) as aws, LineServer(cloud.line) as line:
        cloud.url = aws.url
        for name in [name for name in os.environ if name.startswith("AWS_")]:
            monkeypatch.delenv(name)
        endpoints = {
            "AWS_ENDPOINT_URL": aws.url,
            "AWS_ENDPOINT_URL_DYNAMODB": aws.url,
            "LINE_API_URL": line.url,
        }
        for name, value in (moto_server.environment() | endpoints).items():
            monkeypatch.setenv(name, value)
        monkeypatch.setattr(delivery, "PAUSE", 0)
        monkeypatch.setattr(sam, "PAUSE", 0)
        monkeypatch.setattr("botocore.session.create_loader", _shared_loader)
        install_program(checkout.sam_venv / "bin" / "sam", SAM, port=aws.port)
        yield cloud


@pytest.fixture
def deploy(chabudai, cloud):
    def run(*options, typed=(SECRET, TOKEN, "")):
        return chabudai("deploy", "--stack", cloud.stack.name, *options, typed=typed)

    return run


@pytest.fixture
def doctor(chabudai, cloud, monkeypatch):
    """With one card. Playing the games through is slow, so only test_cards.py does that."""
    monkeypatch.setattr(
        card_check, "rehearse", lambda language: Rehearsal([{"type": "text", "text": language}], [])
    )
    return lambda: chabudai("doctor", "--stack", cloud.stack.name)


@pytest.fixture
def deployed(cloud, deploy):
    assert deploy().status == 0
    return cloud
