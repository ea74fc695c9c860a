"""Joins ES modules into one script, and stylesheets into one, so that building needs no Node.

Each module keeps its own scope. The modules use only `import { a, b } from "./file.js"` and
`export function` or `export const`, and have no cycle; anything else is refused.
"""

import json
import re
from collections.abc import Iterable
from pathlib import Path
from pkgutil import resolve_name
from typing import cast

from chabudai.language import Text

_IMPORT = re.compile(r'^import (\{\s*(?:\w+,\s*)*\w*\s*\}) from "(\.[\w./-]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async function|function|const) (\w+))", re.MULTILINE)
_OTHER_MODULE_SYNTAX = re.compile(r"^(?:import|export)\b.*|\bimport\s*[(.].*", re.MULTILINE)
_SHARED_SENTENCE = re.compile(r'\b(?:say|caption)\(\s*"([\w.]+)"')
_WHOLE_LINE_COMMENT = re.compile(r"^ *(?://.*|/\*(?:[^*]|\*(?!/))*\*/)$", re.MULTILINE)


def join_scripts(entries: Iterable[Path]) -> str:
    names: dict[Path, str] = {}
    modules: list[str] = []

    def add(path: Path, importers: tuple[Path, ...]) -> str:
        if path in importers:
            raise ValueError(f"{path.name} imports itself by way of {importers[-1].name}")
        if path not in names:

            def link(found: re.Match[str]) -> str:
                return f"const {found[1]} = {add((path.parent / found[2]).resolve(), (*importers, path))};"

            source = _IMPORT.sub(link, _read(path))
            exports = ", ".join(found[2] for found in _EXPORT.finditer(source))
            source = _EXPORT.sub(r"\1", source)
            if unknown := _OTHER_MODULE_SYNTAX.search(source):
                raise ValueError(f"{path.name} cannot be joined because of: {unknown[0]}")
            names[path] = f"${len(names)}"
            modules.append(
                f"const {names[path]} = (() => {{\n{_unindented(source)}\nreturn {{ {exports} }};\n}})();"
            )
        return names[path]

    for entry in entries:
        add(entry.resolve(), ())
    return _with_sentences("\n".join(modules))


def shared_sentence(name: str) -> Text:
    """`TURN`, `game.TITLE` or `game.NEWS.left`, from `chabudai.wording`."""
    game, constant, key = re.split(r"\.?([A-Z][A-Z_]*)\.?", name)
    found = resolve_name(f"chabudai.wording.{game}".rstrip(".") + f":{constant}")
    return cast(Text, found[key] if key else found)


def _with_sentences(script: str) -> str:
    """A line break is for the chat's narrow cards."""
    said = {name: shared_sentence(name) for name in _SHARED_SENTENCE.findall(script)}
    pairs = {name: (text.ja.replace("\n", " "), text.en.replace("\n", " ")) for name, text in said.items()}
    return script.replace('JSON.parse("{sentences}")', json.dumps(pairs, ensure_ascii=False))


def join_styles(paths: Iterable[Path]) -> str:
    return "\n".join(map(squeezed, paths))


def squeezed(path: Path) -> str:
    """Without its comments and indentation."""
    return _unindented(_read(path))


def _read(path: Path) -> str:
    return _WHOLE_LINE_COMMENT.sub("", path.read_text(encoding="utf-8"))


def _unindented(source: str) -> str:
    return "\n".join(line.lstrip(" ") for line in source.split("\n") if line.strip())
