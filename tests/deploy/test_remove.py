import re
import time

import pytest

from chabudai.cli.backups import file
from chabudai.cli.cloud.vault import NAMES
from tests.deploy.cloud import SECRET, TOKEN, install_program

LIST = {"pk": {"S": "person#Umama"}, "table_ids": {"SS": ["Cfamily"]}}


@pytest.fixture
def home(tmp_path, monkeypatch):
    (folder := tmp_path / "home").mkdir()
    monkeypatch.setenv("HOME", str(folder))
    return folder


@pytest.fixture
def remove(chabudai, cloud, home):
    return lambda *typed: chabudai("remove", "--stack", cloud.stack.name, typed=typed)


def keys_in(cloud, table):
    return [item["pk"] for item in cloud.moto.client().scan(TableName=table)["Items"]]


def test_a_removed_bot_comes_back_from_the_backup_that_was_offered(deployed, remove, deploy, chabudai, home):
    table = deployed.stack.outputs["TableName"]
    expires_at = {"N": str(int(time.time()) + 1000)}
    deployed.moto.client().put_item(TableName=table, Item=LIST | {"expires_at": expires_at})
    run = remove("", "y")

    assert (run.status, deployed.stack.status) == (0, None)
    assert f"aws dynamodb delete-table --region ap-northeast-1 --table-name {table}" in run.output
    assert "aws-sam-cli-managed-default" in run.output
    assert "The LINE account" in run.output
    assert keys_in(deployed, table) == [LIST["pk"]]

    (saved,) = home.iterdir()
    assert deploy(typed=(SECRET, TOKEN, "", "y")).status == 0
    assert keys_in(deployed, deployed.stack.outputs["TableName"]) == []
    assert chabudai("restore", f"~/{saved.name}", "--stack", deployed.stack.name).status == 0
    assert keys_in(deployed, deployed.stack.outputs["TableName"]) == [LIST["pk"]]


def test_every_secret_goes_and_a_declined_backup_is_not_made(deployed, remove, home):
    for name in NAMES:
        path = f"/{deployed.stack.name}/{name}"
        deployed.ssm.put_parameter(Name=path, Value="x", Type="SecureString", Overwrite=True)

    assert remove("ｎ", "はい").status == 0
    assert (deployed.stored(), list(home.iterdir())) == ({}, [])


def test_enter_alone_saves_a_backup_and_removes_nothing(deployed, remove, home):
    secrets = deployed.stored()

    assert remove("", "").status == 1
    assert (deployed.stack.status, deployed.stored()) == ("CREATE_COMPLETE", secrets)
    assert [file.read(path).origin for path in home.iterdir()] == ["aws"]


def test_nothing_is_removed_if_the_backup_fails(deployed, remove, home):
    home.rmdir()
    run = remove("y", "y")

    assert (run.status, deployed.stack.status) == (1, "CREATE_COMPLETE")
    assert "cannot be written" in run.output


def test_a_bot_that_could_not_be_deleted_keeps_its_secrets_until_the_next_try(deployed, remove):
    secrets, deployed.stack.sam_fails = deployed.stored(), True
    run = remove("n", "y")
    assert (run.status, deployed.stored()) == (1, secrets)
    assert "run `make remove` again" in run.output

    deployed.stack.sam_fails = False
    assert (remove("n", "y").status, deployed.stored()) == (0, {})


@pytest.mark.parametrize("status", [None, "ROLLBACK_COMPLETE"])
def test_what_a_failed_deploy_left_is_removed_too(cloud, deploy, remove, status):
    cloud.stack.sam_fails = True
    deploy()
    cloud.stack.sam_fails, cloud.stack.status = False, status

    assert (remove("y").status, cloud.stack.status, cloud.stored()) == (0, None, {})
    assert "nothing to remove" in remove("y").output


def test_sam_deletes_in_the_region_that_the_account_may_use_with_our_sign_in(deployed, remove, checkout):
    sam = checkout.sam_venv / "bin" / "sam"
    noting = "#!/bin/sh\nenv > sams-environment && exec '{stand_in}' \"$@\"\n"
    install_program(sam, noting, stand_in=sam.rename(sam.with_name("stand-in")))
    deployed.only_region = "ap-southeast-2"

    assert remove("n", "y").status == 0
    assert "--region ap-southeast-2" in " ".join(deployed.stack.sam_runs[-1])
    environment = (checkout.root / "sams-environment").read_text()
    assert "AWS_CONTAINER_CREDENTIALS_FULL_URI=" in environment
    assert "AWS_ACCESS_KEY_ID=" not in environment


def test_under_a_japanese_locale_every_sentence_is_japanese(deployed, remove, chabudai, home, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "ja")
    stack = ("--stack", deployed.stack.name)
    runs = [
        chabudai("backup", "a.backup", *stack),
        chabudai("restore", "a.backup", "--replace", *stack, typed=["y"]),
    ]

    for run in (*runs, remove("", "y")):
        assert run.status == 0
        lines = [line for line in run.output.splitlines() if line and "aws dynamodb" not in line]
        assert [line for line in lines if not re.search("[ぁ-んァ-ン]", line)] == []
