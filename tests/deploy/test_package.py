"""What is in the built package."""

import ast
import json
import ssl
import subprocess
from importlib.metadata import distributions
from pathlib import Path

import pytest
from packaging.utils import canonicalize_name

from chabudai.cli.checkout import FUNCTIONS
from chabudai.cli.local.emulator import can_emulate
from chabudai.cli.packaging.import_check import HANDLERS, native_libraries
from chabudai.cli.packaging.prune import LAPTOP_ONLY
from chabudai.playground.template import load_template
from tests.deploy.test_lock import pins

UNCHECKED_HASH = (1).to_bytes(4, "little")

# Imports each name with the package alone on the path, and reports what had to be compiled.
IMPORT_ALL = """
import importlib, importlib.machinery, json, sys
sys.path.insert(0, ".")
compiled, loader = [], importlib.machinery.SourceFileLoader
original = loader.source_to_code
def noted(self, data, path, **options):
    compiled.append(path)
    return original(self, data, path, **options)
loader.source_to_code = noted
for name in sys.argv[1:]:
    importlib.import_module(name)
print(json.dumps(compiled))
"""


@pytest.fixture
def package(built):
    return built.built_package()


@pytest.fixture
def run_in_package(built, package):
    if not can_emulate():
        pytest.skip("The package runs only on Linux on x86-64.")

    def run(code, *arguments):
        command = [built.lambda_python, "-I", "-S", "-B", "-Xutf8", "-c", code, *arguments]
        done = subprocess.run(command, cwd=package, env={}, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    return run


def imports_in(path):
    """Those inside functions too, which a start-up would not show to be missing."""
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.level == 0:
            yield node.module


@pytest.mark.parametrize("function", FUNCTIONS)
def test_the_package_is_under_100_mb_and_has_nothing_that_only_a_laptop_needs(built, function):
    package = built.built_package(function)

    assert sum(path.stat().st_size for path in package.rglob("*") if path.is_file()) <= 100_000_000
    assert (package / "chabudai" / "handlers" / "webhook.py").exists()
    for name in ("chabudai/cli", "chabudai/playground", "boto3", "linebot", "flask", "moto", "yaml"):
        assert not (package / name).exists()


def test_the_package_holds_the_locked_libraries_and_no_other(built, package):
    held = {canonicalize_name(one.name): one.version for one in distributions(path=[str(package)])}

    assert held.pop("chabudai")
    assert held == pins(built.lock)


def test_the_package_carries_every_file_of_the_bot_whatever_its_type(built, package):
    source = built.root / "src" / "chabudai"
    files = [path.relative_to(source) for path in source.rglob("[!.]*") if path.is_file()]
    by_products = (".pyc", ".stamp")  # The stamp tells the build whether to reduce the dictionary again.
    wanted = [path for path in files if path.parts[0] not in LAPTOP_ONLY and path.suffix not in by_products]

    assert {".js", ".css", ".toml", ".sqlite"} <= {path.suffix for path in wanted}
    for path in wanted:
        assert (package / "chabudai" / path).read_bytes() == (source / path).read_bytes(), path


def test_the_bundle_that_the_template_names_holds_amazons_roots_alone(package):
    named = load_template()["Globals"]["Function"]["Environment"]["Variables"]["AWS_CA_BUNDLE"]
    roots = ssl.create_default_context(cafile=package / Path(named).relative_to("/var/task")).get_ca_certs()
    names = {value for root in roots for ((key, value),) in root["subject"] if key == "commonName"}

    assert "Amazon Root CA 1" in names
    assert all(name.startswith(("Amazon ", "Starfield Services ")) for name in names)


def test_every_module_has_bytecode_that_does_not_depend_on_file_times(package):
    for source in package.rglob("*.py"):
        bytecode = source.parent / "__pycache__" / f"{source.stem}.cpython-313.pyc"
        assert bytecode.read_bytes()[4:8] == UNCHECKED_HASH


def test_native_code_is_for_lambdas_python_and_processor(package):
    libraries = list(package.rglob("*.so"))

    assert {path.parent.name for path in libraries} == {"pydantic_core"}
    assert [one.partition("==")[0] for one in native_libraries(package)] == ["pydantic_core"]
    assert all(path.name.endswith(".cpython-313-x86_64-linux-gnu.so") for path in libraries)


def test_whatever_our_code_imports_is_in_the_package_and_none_of_it_is_compiled_again(
    package, run_in_package
):
    wanted = {name for path in (package / "chabudai").rglob("*.py") for name in imports_in(path)}

    compiled = json.loads(run_in_package(IMPORT_ALL, *HANDLERS, *sorted(wanted)))

    assert [path for path in compiled if path.startswith((".", str(package)))] == []


def test_the_trimmed_aws_models_still_know_the_real_endpoints(run_in_package):
    code = """
import sys; sys.path.insert(0, ".")
from botocore.session import get_session
session = get_session()
session.set_credentials("key", "secret")
print(*(session.create_client(name, "ap-northeast-1").meta.endpoint_url for name in ("dynamodb", "ssm")))
"""

    assert run_in_package(code).split() == [
        "https://dynamodb.ap-northeast-1.amazonaws.com",
        "https://ssm.ap-northeast-1.amazonaws.com",
    ]


def test_the_dictionary_is_in_the_package(run_in_package):
    code = """
import sys; sys.path.insert(0, ".")
from chabudai.words import same_answer
print(same_answer(*sys.argv[1:]))
"""

    assert run_in_package(code, "冷蔵庫", "れいぞうこ").strip() == "True"
    # One needs Unicode's names, and the other a list.
    assert run_in_package(code, "🦒", "きりん").strip() == "True"
    assert run_in_package(code, "わんわん", "いぬ").strip() == "True"
