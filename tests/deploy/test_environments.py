"""The Makefile's environments, made by the real uv from made-up wheels."""

import os
import sys
import threading
from pathlib import Path

import pytest

from chabudai.cli.first_start import making_dictionary
from chabudai.words import dictionary
from tests.deploy.wheels import publish

PLAYGROUND = ".venv/.playground"
LAMBDA = ".venv-lambda/.ready"
INSTALLING = "pip install"


@pytest.fixture
def tea(checkout, index, make, monkeypatch):
    """The only library that the playground needs."""
    monkeypatch.setenv("PYTHON", sys.executable)
    (checkout.root / "requirements.txt").write_text("tea\n")
    publish(index, "tea", "1.0")


def has_tea():
    return any(Path(".venv").glob("lib/*/site-packages/tea.py"))


def test_an_environment_is_filled_once(make, tea):
    assert (make(PLAYGROUND).status, has_tea()) == (0, True)
    assert INSTALLING not in make(PLAYGROUND).output


def test_an_environment_whose_python_has_gone_is_made_anew(make, tea):
    make(PLAYGROUND)
    python = Path(".venv/bin/python")
    python.unlink()
    python.symlink_to("uninstalled")

    assert make(PLAYGROUND).status == 0
    assert python.exists()
    assert has_tea()


def test_the_environment_of_a_moved_clone_is_made_anew(checkout, make, tea, monkeypatch):
    make(PLAYGROUND)
    monkeypatch.chdir(checkout.root.rename(checkout.root.with_name("moved clone")))

    assert make(PLAYGROUND).status == 0
    assert "moved clone" in Path(".venv/bin/activate").read_text()
    assert has_tea()


def test_a_failed_install_takes_nothing_away_and_is_tried_again(checkout, index, make, tea):
    make(PLAYGROUND)
    (checkout.root / "requirements-playground.txt").write_text("cup\n")

    assert (make(PLAYGROUND).status, has_tea()) == (2, True)
    publish(index, "cup", "1.0")
    assert INSTALLING in make(PLAYGROUND).output


def test_python_313_is_found_where_pyenv_keeps_it(built, make, tmp_path, monkeypatch):
    kept = tmp_path / "pyenv/versions/3.13.2/bin/python3.13"
    kept.parent.mkdir(parents=True)
    kept.symlink_to((built.root / ".venv-lambda/bin/python").resolve())
    monkeypatch.setenv("PYENV_ROOT", str(tmp_path / "pyenv"))
    monkeypatch.setenv("PATH", os.defpath)
    monkeypatch.delenv("LAMBDA_PYTHON", raising=False)

    assert make(LAMBDA).status == 0
    assert Path(".venv-lambda/lib/python3.13").exists()


@pytest.mark.skipif(sys.version_info[:2] == (3, 13), reason="It needs a Python that is not Lambda's.")
def test_a_named_python_that_is_not_lambdas_is_refused_every_time(make):
    for _ in range(2):
        run = make(LAMBDA, f"LAMBDA_PYTHON={sys.executable}")
        assert run.status == 2
        assert "must be Python 3.13" in run.output


@pytest.mark.parametrize(
    ("target", "unwanted"),
    [
        ("run", ("[dev]", "-local", "--editable")),
        ("home", ("[dev]", "-local", "-playground", "--editable")),
        ("doctor", ("[dev]",)),
    ],
)
def test_playing_and_deploying_install_none_of_the_checks(make, project, target, unwanted):
    plan = make("--dry-run", "--always-make", "--directory", project.root, target).output

    assert INSTALLING in plan
    assert not any(word in plan for word in unwanted)


def test_a_look_up_waits_for_the_dictionary_that_is_being_made(tmp_path):
    done = tmp_path / "done"
    maker = f"import os, time\nwhile not os.path.exists({str(done)!r}): time.sleep(0.01)"
    look_up = threading.Thread(target=dictionary.begins_a_spelling, args=(str(tmp_path),))

    with making_dictionary([sys.executable, "-c", maker]):
        look_up.start()
        look_up.join(0.2)
        assert look_up.is_alive()
        done.touch()
        look_up.join(60)
        assert not look_up.is_alive()
