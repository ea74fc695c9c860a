import importlib
import pkgutil
import re
import string

import pytest

from chabudai import cli
from chabudai.cli.cloud.next_steps import PICTURE
from chabudai.cli.localized import LOCALE_VARIABLES, terminal_language
from chabudai.language import Text
from tests.deploy.cloud import SECRET, TOKEN, log_line
from tests.deploy.codes import code_of, codes_in

LINK = "https://line.me/R/ti/p/%40chabudai"
JAPANESE = re.compile("[ぁ-んァ-ン]")


@pytest.mark.parametrize(
    ("variables", "language"),
    [
        ({}, "en"),
        ({"LANG": "ja_JP.UTF-8"}, "ja"),
        ({"LANG": "ja_JP.UTF-8", "LC_ALL": "C"}, "en"),
        ({"LANG": "en_US.UTF-8", "LC_ALL": "", "LC_MESSAGES": "ja_JP"}, "ja"),
        ({"LANG": "C.UTF-8", "LANGUAGE": "ja:en"}, "ja"),
    ],
)
def test_the_locale_picks_the_language(monkeypatch, variables, language):
    for name in LOCALE_VARIABLES:
        monkeypatch.delenv(name, raising=False)
    for name, value in variables.items():
        monkeypatch.setenv(name, value)

    assert terminal_language() == language


def test_both_languages_of_every_sentence_have_the_same_blanks():
    modules = [importlib.import_module(m.name) for m in pkgutil.walk_packages(cli.__path__, "chabudai.cli.")]
    texts = {value for module in modules for value in vars(module).values() if isinstance(value, Text)}

    assert len(texts) > 100
    for text in texts:
        ja, en = (
            {field for _, field, _, _ in string.Formatter().parse(s) if field} for s in (text.ja, text.en)
        )
        assert ja == en, text


def test_under_a_japanese_locale_every_sentence_of_a_hard_first_deploy_is_japanese(
    cloud, deploy, doctor, monkeypatch
):
    monkeypatch.setenv("LANGUAGE", "ja")
    cloud.only_region, cloud.stack.memory_cap, cloud.free_plan_ends = "ap-southeast-2", 512, 1_900_000_000
    login = cloud.line.login
    runs = [deploy("--login-channel", login.id, typed=(SECRET, TOKEN, "ひらけごま", login.secret))]
    cloud.log(log_line({"call": "reply", "status": 500}))
    runs.append(doctor())

    for run in runs:
        assert run.status == 0
        worded = [line for line in run.output.splitlines() if re.search("[a-z]", line) and line != LINK]
        assert [line for line in worded if not JAPANESE.search(line)] == []


def test_a_deploy_ends_with_the_add_friend_code_and_then_a_message_for_the_group(
    deploy, checkout, monkeypatch
):
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    output = deploy().output

    assert codes_in(output)[0] == code_of(LINK)
    assert (checkout.root / PICTURE).read_bytes().startswith(b"\x89PNG")
    assert output.splitlines()[-2:] == [LINK, '2. Then send "play" in this group.']
