"""What is in the built package."""

import ast
import json
import subprocess

import pytest

from chabudai.cli.checkout import FUNCTIONS
from chabudai.cli.local.emulator import can_emulate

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
    for name in ("chabudai/cli", "chabudai/playground", "flask", "werkzeug", "moto", "yaml", "pytest"):
        assert not (package / name).exists()


def test_every_module_has_bytecode_that_does_not_depend_on_file_times(package):
    for source in package.rglob("*.py"):
        bytecode = source.parent / "__pycache__" / f"{source.stem}.cpython-313.pyc"
        assert bytecode.read_bytes()[4:8] == UNCHECKED_HASH


def test_native_code_is_for_lambdas_python_and_processor(package):
    libraries = list(package.rglob("*.so"))

    assert libraries
    assert all(path.name.endswith(".cpython-313-x86_64-linux-gnu.so") for path in libraries)


def test_whatever_our_code_imports_is_in_the_package_and_none_of_it_is_compiled_again(
    package, run_in_package
):
    wanted = {name for path in (package / "chabudai").rglob("*.py") for name in imports_in(path)}
    handlers = ("chabudai.handlers.webhook", "chabudai.handlers.reminder")

    compiled = json.loads(run_in_package(IMPORT_ALL, *handlers, *sorted(wanted)))

    assert [path for path in compiled if path.startswith((".", str(package)))] == []


def test_the_trimmed_aws_models_still_know_the_real_endpoints(run_in_package):
    code = """
import sys; sys.path.insert(0, ".")
import boto3
session = boto3.Session("key", "secret", region_name="ap-northeast-1")
print(*(session.client(name).meta.endpoint_url for name in ("dynamodb", "ssm")))
"""

    assert run_in_package(code).split() == [
        "https://dynamodb.ap-northeast-1.amazonaws.com",
        "https://ssm.ap-northeast-1.amazonaws.com",
    ]


def test_the_dictionary_is_in_the_package(run_in_package):
    code = """
import sys; sys.path.insert(0, ".")
from chabudai.words import same_word
print(same_word(*sys.argv[1:]))
"""

    assert run_in_package(code, "冷蔵庫", "れいぞうこ").strip() == "True"
