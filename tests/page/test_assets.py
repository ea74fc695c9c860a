import gzip
import re
import subprocess
from functools import partial
from pathlib import Path

import pytest

from chabudai import web
from chabudai.app.games import HOSTED
from chabudai.web import bundle
from chabudai.web.assets import serve
from chabudai.web.bundle import join_scripts
from tests.page.conftest import require
from tests.page.liff import NODE_MODULES

WEB = Path(web.__file__).parent


def paths_of_files(place=None):
    page = serve("/table", {}, place).body.decode()
    return ["/table", *(f"/{path}" for path in re.findall(r'(?:src|href)="(?!data:)([^"]+)"', page))]


@pytest.mark.parametrize("place", [None, WEB.parent / "home/static"], ids=["with LINE", "at home"])
def test_the_page_is_three_files_of_60_kb_in_all(place):
    answers = [serve(path, {"accept-encoding": "gzip, br"}, place) for path in paths_of_files(place)]
    assert [answer.status for answer in answers] == [200] * 3
    assert sum(len(answer.body) for answer in answers) <= 60_000


@pytest.mark.parametrize("index", range(3))
def test_a_file_is_compressed_only_on_request_and_not_sent_twice(index):
    path = paths_of_files()[index]
    plain, packed = serve(path, {}), serve(path, {"accept-encoding": "gzip"})
    assert "content-encoding" not in plain.headers
    assert gzip.decompress(packed.body) == plain.body
    again = serve(path, {"if-none-match": packed.headers["etag"]})
    assert (again.status, again.body) == (304, b"")


def test_only_files_named_by_their_content_are_kept_for_ever():
    kept = ["immutable" in serve(path, {}).headers["cache-control"] for path in paths_of_files()]
    assert kept == [False, True, True]


@pytest.mark.parametrize("path", ["/table/state", "/table/main.js", "/table/../assets.py", "/table/", "/"])
def test_nothing_else_is_served(path):
    assert serve(path, {}) is None


def test_the_policy_allows_no_inline_code_and_no_site_but_line():
    policy = serve("/table", {}).headers["content-security-policy"]
    assert policy.startswith("default-src 'none';")
    assert "unsafe" not in policy
    assert "*" not in policy
    assert all(host.endswith((".line.me", ".line-scdn.net")) for host in re.findall(r"//([\w.-]+)", policy))


def test_no_script_can_turn_text_into_markup():
    script = serve(paths_of_files()[2], {}).body.decode() + serve("/table", {}).body.decode()
    assert "createTextNode" in script
    assert re.findall(r"innerHTML|outerHTML|insertAdjacentHTML|document\.write|srcdoc|\beval\(", script) == []


def test_squeezing_changes_nothing_that_a_parser_sees(monkeypatch):
    esbuild = NODE_MODULES / ".bin/esbuild"
    require(esbuild.exists(), "`npm ci` installs esbuild.")

    def parsed():
        sources = {
            "js": join_scripts(
                path for path in WEB.parent.glob("[wh]*/**/static/*.js") if path.stem != "types"
            ),
            "css": bundle.join_styles(sorted(WEB.parent.glob("[wh]*/**/static/*.css"))),
        }
        run = partial(subprocess.run, stdout=subprocess.PIPE, check=True, encoding="utf-8")
        printed = [
            run([esbuild, "--minify-whitespace", f"--loader={kind}"], input=sources[kind]) for kind in sources
        ]
        return len("".join(sources.values())), [each.stdout for each in printed]

    size, squeezed = parsed()
    for spare in ("_SPARE_IN_A_SCRIPT", "_SPARE_IN_A_STYLESHEET"):
        monkeypatch.setattr(bundle, spare, re.compile("(^$)"))
    whole_size, whole = parsed()
    assert size < whole_size
    assert squeezed == whole


def test_only_a_games_own_folder_names_it():
    shared = [*WEB.glob("*.py"), *WEB.glob("static/*")]
    names = [game.rules.name for game in HOSTED]
    assert [(path.name, name) for path in shared for name in names if name in path.read_text().lower()] == []
    assert sorted(path.parts[-3] for path in WEB.glob("*/static/game.js")) == sorted(names)


@pytest.mark.parametrize(
    ("source", "complaint"),
    [
        ('import { b } from "./b.js";', "imports itself"),
        ("export default 1;", "cannot be joined"),
        ("export let count = 0;", "cannot be joined"),
        ('import * as b from "./b.js";', "cannot be joined"),
        ('import { b as c } from "./b.js";', "cannot be joined"),
        ('const b = await import("./b.js");', "cannot be joined"),
    ],
)
def test_a_module_that_would_be_joined_wrongly_is_refused(tmp_path, source, complaint):
    (tmp_path / "a.js").write_text(source)
    (tmp_path / "b.js").write_text('import { a } from "./a.js";\nexport const b = 1;')
    with pytest.raises(ValueError, match=complaint):
        join_scripts([tmp_path / "a.js"])
