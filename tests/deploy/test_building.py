import pytest

from chabudai.cli.packaging import assemble
from chabudai.cli.problem import Problem


def test_a_build_without_its_tools_says_how_to_get_them(checkout, chabudai):
    run = chabudai("package")

    assert run.status == 1
    assert "`make build` installs them" in run.output


@pytest.mark.parametrize(
    ("changed", "is_stale"),
    [
        ("src/chabudai/decks/topics.toml", True),
        ("src/chabudai/cli/packaging/prune.py", True),
        ("requirements.txt", True),
        ("requirements.lock", True),
        ("src/chabudai/web/static/table.css", True),
        ("template.yaml", True),
        ("src/chabudai/playground/web/app.py", False),
        ("src/chabudai/__pycache__/language.cpython-311.pyc", False),
    ],
)
def test_a_build_is_stale_when_something_that_goes_into_it_changes(checkout, chabudai, changed, is_stale):
    (checkout.root / changed).parent.mkdir(parents=True, exist_ok=True)
    (checkout.root / changed).write_text("changed")

    assert bool(chabudai("package", "--check").status) == is_stale


def test_a_package_over_100_mb_fails_the_build(tmp_path):
    with (tmp_path / "huge").open("wb") as sparse:
        sparse.truncate(100_000_001)

    with pytest.raises(Problem, match="over its limit of 100 MB"):
        assemble.check_size(tmp_path)


def test_outside_a_clone_the_command_says_where_to_run_it(chabudai, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run = chabudai("package")

    assert run.status == 1
    assert "in a clone" in run.output
