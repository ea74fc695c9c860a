"""The lock, tried with make and uv themselves on a folder of made-up wheels."""

import re
from importlib.metadata import distributions

import pytest
from packaging.requirements import Requirement

from chabudai.cli.packaging.assemble import FOR_LAMBDA, install_libraries
from chabudai.cli.problem import Problem
from tests.deploy.wheels import publish


def pins(lock):
    return dict(re.findall(r"^(\S+)==(\S+) \\\n +--hash=sha256:", lock.read_text(), re.MULTILINE))


@pytest.fixture
def wants(checkout, make):
    (wanted := checkout.root / "requirements.txt").write_text("tea~=1.0\n")
    return wanted.write_text


def test_the_projects_lock_is_current_with_a_hash_for_each_library_and_no_address(project):
    lines = (project.root / "requirements.txt").read_text().splitlines()
    wanted = map(Requirement, filter(None, (line.partition("#")[0].strip() for line in lines)))

    assert all(pins(project.lock)[one.name] in one.specifier for one in wanted)
    assert "://" not in project.lock.read_text()


def test_the_lock_is_made_for_the_platform_that_the_build_installs_for(make):
    assert FOR_LAMBDA.replace("=", " ") in make("--dry-run", "lock").output


def test_renewing_locks_the_newest_that_is_allowed_and_what_that_needs(checkout, index, make, wants):
    publish(index, "tea", "1.0")
    make("lock")
    for version in ("1.1", "2.0"):
        publish(index, "tea", version, needs="cup")
    publish(index, "cup", "3.0")

    assert make("lock").status == 0
    assert pins(checkout.lock) == {"cup": "3.0", "tea": "1.1"}
    assert str(index) not in checkout.lock.read_text()


def test_a_build_takes_what_is_locked_and_nothing_newer(checkout, index, make, wants):
    publish(index, "tea", "1.0")
    make("lock")
    publish(index, "tea", "1.1")

    install_libraries(checkout, checkout.staging)

    assert [one.version for one in distributions(path=[str(checkout.staging)])] == ["1.0"]


@pytest.mark.parametrize("wanted", ["tea~=2.0", "tea~=1.0\ncup"])
def test_a_build_refuses_a_lock_that_no_longer_gives_what_is_wanted(checkout, index, make, wants, wanted):
    for name, version in (("tea", "1.0"), ("tea", "2.0"), ("cup", "1.0")):
        publish(index, name, version)
    make("lock")
    wants(wanted)

    with pytest.raises(Problem, match="make lock"):
        install_libraries(checkout, checkout.staging)


def test_a_wheel_that_has_changed_since_it_was_locked_fails_the_build(checkout, index, make, wants, chabudai):
    publish(index, "tea", "1.0")
    make("lock")
    publish(index, "tea", "1.0", code="changed = True")

    run = chabudai("package")

    assert (run.status, checkout.staging.exists()) == (1, False)
    assert "Hash mismatch" in run.output
