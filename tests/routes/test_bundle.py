"""Joining the page's modules and stylesheets, which the browser tests check only as a whole."""

from chabudai.web.bundle import join_scripts, join_styles


def test_each_module_keeps_its_scope_and_comes_once_before_its_importers(tmp_path):
    (tmp_path / "a.js").write_text(
        'import { b, c } from "./b.js";\n\n// Why.\nif (b) {\n  c("あ  い");\n}\n', "utf-8"
    )
    (tmp_path / "b.js").write_text("/** Doc. */\nexport const b = 1;\nexport function c() {}\n")
    assert join_scripts([tmp_path / "a.js", tmp_path / "b.js"]) == (
        "const [b,c]=(()=>{const b=1;function c(){}\nreturn [b,c];})();"
        'const []=(()=>{if(b){c("あ  い");}\nreturn [];})();'
    )


def test_two_modules_may_export_the_same_name(tmp_path):
    (tmp_path / "a.js").write_text("export const b = 1;")
    (tmp_path / "b.js").write_text("export const b = 2;")
    (tmp_path / "c.js").write_text('import { b } from "./b.js";\nb;')
    script = join_scripts([tmp_path / "a.js", tmp_path / "c.js"])
    assert "const [b$1]=(()=>{const b=2;" in script
    assert "const b=b$1;b;" in script


def test_stylesheets_lose_only_their_comments_and_layout(tmp_path):
    (tmp_path / "a.css").write_text("/* Why. */\na {\n  color: red;\n}\n")
    (tmp_path / "b.css").write_text("b {}\n")
    assert join_styles([tmp_path / "a.css", tmp_path / "b.css"]) == "a{color: red}b {}"
