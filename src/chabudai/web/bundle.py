"""Joins ES modules into one script, and stylesheets into one, so that building needs no Node.

Each module keeps its own scope, inside one that holds all their exports. The modules use only
`import { a, b } from "./file.js"` and `export function` or `export const`, and have no cycle; anything
else is refused.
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
# As Biome formats code, a slash with no space after it begins a pattern, and no literal spans lines.
_LITERAL = r"""("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|`.*`|/[^ *].*)"""
_SPARE_IN_A_SCRIPT = re.compile(
    rf"{_LITERAL}|/\*.*?\*/ ?|,\n(?=[)\]}}])|(?<=[{{(\[,;])\n|(?<=[{{,;:=?&|>)]) | (?=[{{}}(:=?&|])"
)
_SPARE_IN_A_STYLESHEET = re.compile(r";\n(?=})|(?<=[{};])\n| (?={\n)")


def join_scripts(entries: Iterable[Path]) -> str:
    exported: dict[Path, dict[str, str]] = {}
    modules: list[str] = []

    def add(path: Path, importers: tuple[Path, ...]) -> dict[str, str]:
        """Each export's name in the outer scope, which is its own unless an earlier module has that."""
        if path in importers:
            raise ValueError(f"{path.name} imports itself by way of {importers[-1].name}")
        if path not in exported:

            def link(found: re.Match[str]) -> str:
                outer = add((path.parent / found[2]).resolve(), (*importers, path))
                names = re.findall(r"\w+", found[1])
                return "".join(f"const {name} = {outer[name]};" for name in names if outer[name] != name)

            source = _IMPORT.sub(link, _read(path))
            taken = {name for names in exported.values() for name in names}
            own = [found[2] for found in _EXPORT.finditer(source)]
            exported[path] = {name: f"{name}${len(modules)}" if name in taken else name for name in own}
            source = _EXPORT.sub(r"\1", source)
            if unknown := _OTHER_MODULE_SYNTAX.search(source):
                raise ValueError(f"{path.name} cannot be joined because of: {unknown[0]}")
            outer, inner = ",".join(exported[path].values()), ",".join(own)
            modules.append(f"const [{outer}] = (() => {{\n{_unindented(source)}\nreturn [{inner}];\n}})();")
        return exported[path]

    for entry in entries:
        add(entry.resolve(), ())
    return _SPARE_IN_A_SCRIPT.sub(r"\1", _with_sentences("\n".join(modules)))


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
    return _SPARE_IN_A_STYLESHEET.sub("", "\n".join(map(squeezed, paths)))


def squeezed(path: Path) -> str:
    """Without its comments and indentation."""
    return _unindented(_read(path))


def _read(path: Path) -> str:
    return _WHOLE_LINE_COMMENT.sub("", path.read_text(encoding="utf-8"))


def _unindented(source: str) -> str:
    return "\n".join(line.lstrip(" ") for line in source.split("\n") if line.strip())
