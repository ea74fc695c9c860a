"""A deploy closes the bot to strangers, unless it is told otherwise."""

import math
from urllib.parse import quote

import pytest

from chabudai.cli.cloud.passphrase import LENGTH, LINE, WORDS
from chabudai.cli.cloud.questions import PASSPHRASE_LENGTHS
from chabudai.service.admission import TRIES_A_DAY
from tests.deploy.cloud import SECRET, TOKEN
from tests.deploy.codes import code_of, codes_in
from tests.support.family import Family

ENTER = ""


@pytest.fixture
def answer(deploy, cloud):
    """Deploys with this answer to the passphrase's question, and gives the passphrase that is then stored."""

    def run(typed):
        assert deploy(typed=(SECRET, TOKEN, typed)).status == 0
        return cloud.stored().get("passphrase")

    return run


@pytest.fixture
def never_closed(deployed):
    deployed.ssm.delete_parameter(Name=f"/{deployed.stack.name}/passphrase")
    return deployed


def lines_that_admit(output):
    return [line for line in output.splitlines() if line.startswith(("passphrase ", "あいことば "))]


def is_served(family):
    family.mama.says("おもんぱかる")
    return family.table.lobby is not None


@pytest.mark.parametrize("language", WORDS)
def test_a_first_deploy_closes_the_bot_and_one_paste_or_scan_admits_the_family(
    cloud, deploy, monkeypatch, language
):
    monkeypatch.setenv("LANGUAGE", language)
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    output = deploy().output
    (line,) = lines_that_admit(output)
    family = Family(passphrase=cloud.stored()["passphrase"])

    assert not is_served(family)
    family.mama.says(line)
    assert is_served(family)
    assert codes_in(output)[1] == code_of(f"https://line.me/R/share?text={quote(line)}")


def test_an_upgrade_closes_an_open_bot_and_gives_the_line_even_if_it_then_fails(never_closed, deploy):
    never_closed.stack.sam_fails = True
    run = deploy(typed=(ENTER, ENTER, ENTER))

    assert run.status == 1
    assert "Each group's game waits" in run.output
    assert lines_that_admit(run.output) == [f"passphrase {never_closed.stored()['passphrase']}"]


def test_a_game_at_an_open_bot_waits_for_the_passphrase_and_then_goes_on():
    family = Family()
    family.start("おもんぱかる")
    game = family.table.match
    family.home.redeploy(passphrase="ねこ りんご そら ふね")

    family.whose_turn().says("チャレンジ")
    assert family.table.match == game
    family.mama.says("あいことば ねこ りんご そら ふね")
    family.whose_turn().says("チャレンジ")
    assert family.table.match not in (game, None)


def test_a_made_passphrase_is_kept_until_a_new_one_is_asked_for(answer):
    made = answer(ENTER)

    assert answer(ENTER) == made
    assert answer("+") not in (made, None, "+")


@pytest.mark.parametrize(("to_open", "to_close"), [("-", "+"), ("ー", "＋")])
def test_an_open_bot_is_a_choice_that_is_remembered_until_it_is_closed(cloud, answer, to_open, to_close):
    assert answer(to_open) is None
    assert answer(ENTER) is None
    assert len(answer(to_close).split()) == LENGTH
    assert "open" not in cloud.stored()


def test_the_doctor_says_whether_the_bot_is_closed_or_open_and_whether_that_was_chosen(
    never_closed, answer, doctor
):
    assert "FAIL  The bot is open: it has no passphrase" in doctor().output
    answer("-")
    assert "note  The bot is open, as you chose" in doctor().output
    passphrase = answer("+")
    checkup = doctor().output
    assert "ok    The bot is closed" in checkup
    assert passphrase not in checkup


@pytest.mark.parametrize("language", WORDS)
def test_a_year_of_strangers_tries_finds_a_made_passphrase_less_than_once_in_5000(language):
    assert math.perm(len(set(WORDS[language].split())), LENGTH) > 5000 * 365 * TRIES_A_DAY


@pytest.mark.parametrize("language", WORDS)
def test_every_word_is_heard_in_every_place_and_the_next_deploy_accepts_it(language):
    words = WORDS[language].split()
    assert sum(sorted(map(len, words))[-LENGTH:]) in PASSPHRASE_LENGTHS
    for first in range(len(words)):
        passphrase = " ".join((words * 2)[first : first + LENGTH])
        family = Family(passphrase=passphrase)
        family.mama.says(LINE.say(language, passphrase=passphrase))
        assert is_served(family), passphrase
