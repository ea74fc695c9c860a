"""Joining the page's modules and stylesheets, which the browser tests check only as a whole."""

from chabudai.web.bundle import join_scripts, join_styles


def test_each_module_keeps_its_scope_and_comes_once_before_its_importers(tmp_path):
    (tmp_path / "a.js").write_text(
        'import { b, c } from "./b.js";\n\n// Why.\nif (b) {\n  c("あ  い");\n}\n', "utf-8"
    )
    (tmp_path / "b.js").write_text("/** Doc. */\nexport const b = 1;\nexport function c() {}\n")
    assert join_scripts([tmp_path / "a.js", tmp_path / "b.js"]).splitlines() == [
        *("const $0 = (() => {", "const b = 1;", "function c() {}", "return { b, c };", "})();"),
        *(
            "const $1 = (() => {",
            "const { b, c } = $0;",
            "if (b) {",
            'c("あ  い");',
            "}",
            "return {  };",
            "})();",
        ),
    ]


def test_stylesheets_lose_only_their_comments_and_indentation(tmp_path):
    (tmp_path / "a.css").write_text("/* Why. */\na {\n  color: red;\n}\n")
    (tmp_path / "b.css").write_text("b {}\n")
    assert join_styles([tmp_path / "a.css", tmp_path / "b.css"]) == "a {\ncolor: red;\n}\nb {}"
