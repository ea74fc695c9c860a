"""Make the package's copy of LINE's SDK import only what is asked of it.

Lambda needs the signature check and a few event models. But importing any of them first runs three
`__init__.py` files, which load requests, aiohttp, the legacy SDK and all sixty models: over a third of
a cold start. Those files only pass on names, so each becomes a table of where its names are, followed
on first use. No other file of the SDK changes, and outside the package nothing does.
"""

import ast
from pathlib import Path

from chabudai.cli.problem import Problem

EAGER = ("linebot", "linebot/v3/webhooks", "linebot/v3/webhooks/models")

_LAZY = """\
# Chabudai's build replaced this file of LINE's SDK. It has the same names, imported on first use.
from importlib import import_module
from importlib.util import find_spec

_HOMES = {homes!r}
__all__ = [name for name in _HOMES if not name.startswith("_")]


def __getattr__(name):
    if name in _HOMES:
        globals()[name] = getattr(import_module(_HOMES[name], __name__), name)
        return globals()[name]
    if find_spec("." + name, __name__):
        return import_module("." + name, __name__)
    raise AttributeError("module %r has no attribute %r" % (__name__, name))
"""


def make_sdk_lazy(package: Path) -> None:
    for folder in EAGER:
        path = package / folder / "__init__.py"
        path.write_text(_LAZY.format(homes=_homes(path)))


def _homes(path: Path) -> dict[str, str]:
    """The module that each name comes from."""
    homes: dict[str, str] = {}
    for statement in ast.parse(path.read_bytes()).body:
        match statement:
            case ast.Expr(ast.Constant()):
                pass
            case ast.ImportFrom(str(module), names, level) if all(map(_is_plain, names)):
                homes |= {alias.name: "." * level + module for alias in names}
            case _:
                raise Problem(
                    f"Line {statement.lineno} of {path} does more than pass on a name, so this version of "
                    f"LINE's SDK cannot be made lazy. Use an earlier one, or adapt {Path(__file__).name}."
                )
    return homes


def _is_plain(alias: ast.alias) -> bool:
    return alias.name != "*" and alias.asname is None
