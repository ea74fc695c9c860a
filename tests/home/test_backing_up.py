"""`chabudai backup` and `chabudai restore` on a home's folder."""

import pytest

from bench.home.computer import Computer
from chabudai.cli.main import main
from tests.home.test_joining import claim, confirm, given, state


@pytest.fixture(autouse=True)
def in_english(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "en")


def test_a_game_moves_to_another_computer_and_everyone_takes_their_seat_back(
    computer, people, tmp_path, capsys
):
    computer.deal("kazuate", people)
    hand, file = computer.page.state(people[1])["view"], tmp_path / "family.backup"
    assert main(["backup", str(file), "--data", str(computer.folder)]) == 0
    secrets = [computer.code, (computer.folder / "chabudai.secret").read_text()]
    secrets += [grant.id for grant in computer.table().grants]
    assert [secret for secret in secrets if secret in file.read_text()] == []
    assert main(["restore", str(file), "--data", str(computer.folder)]) == 1
    assert "already running" in capsys.readouterr().err

    with Computer(tmp_path / "other") as other:
        assert main(["restore", str(file), "--data", str(other.folder)]) == 0
        assert "That's me" in capsys.readouterr().out
        ticket = claim(other.start(), "パパ")
        restored_until = other.item().expires_at
        confirm(other, other.screen)
        assert state(other, given(other, ticket)).json["view"] == hand
        assert restored_until >= computer.item().expires_at


def test_a_folder_with_nothing_in_it_is_not_backed_up_or_made(tmp_path, capsys):
    assert main(["backup", str(tmp_path / "file"), "--data", str(tmp_path / "typo")]) == 1
    assert ("no data" in capsys.readouterr().err, list(tmp_path.iterdir())) == (True, [])
