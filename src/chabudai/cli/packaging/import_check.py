"""Import the finished package as Lambda will, so that one which cannot start is never shipped."""

import platform
import sys
import tempfile
from importlib.metadata import distributions
from pathlib import Path

from chabudai.cli.checkout import Checkout
from chabudai.cli.localized import say
from chabudai.cli.packaging.steps import run_step
from chabudai.language import Text

HANDLERS = ("chabudai.handlers.webhook", "chabudai.handlers.reminder")
# A handler imports most of the bot only when a request needs it, so the rest is imported here as well.
_IMPORT_ALL = f"""
import importlib, os, pkgutil, sys
os.environ.clear()
sys.path[:0] = sys.argv[1:]
for name in {HANDLERS}:
    assert callable(importlib.import_module(name).handler), name
for module in pkgutil.walk_packages(sys.modules["chabudai"].__path__, "chabudai."):
    importlib.import_module(module.name)
"""


STAND_INS = Text(
    "このパソコン用のライブラリを取ってくる", "Fetching this system's builds of the native libraries"
)
IMPORTING = Text("パッケージが起動するか確かめる", "Importing both handlers from the package")


def check_imports(checkout: Checkout, package: Path) -> None:
    """On any system but Lambda's, that system's build of each native library stands in for the package's."""
    with tempfile.TemporaryDirectory() as stand_ins:
        if not is_lambdas_system():
            install = checkout.pip_install(Path(stand_ins), "--no-deps", *native_libraries(package))
            run_step(say(STAND_INS), *install)
        # -I and -S leave it nothing to import but the package and Python's own library.
        command = (checkout.lambda_python, "-I", "-S", "-B", "-Xutf8", "-c", _IMPORT_ALL, stand_ins, package)
        run_step(say(IMPORTING), *command)


def is_lambdas_system() -> bool:
    return (sys.platform, platform.machine(), platform.libc_ver()[0]) == ("linux", "x86_64", "glibc")


def native_libraries(package: Path) -> list[str]:
    return sorted(
        f"{library.name}=={library.version}"
        for library in distributions(path=[str(package)])
        if "Root-Is-Purelib: false" in (library.read_text("WHEEL") or "")
    )
