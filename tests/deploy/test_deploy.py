import io
import threading
from unittest.mock import ANY

import pytest
from werkzeug.serving import make_server, make_ssl_devcert
from werkzeug.wrappers import Response

from chabudai.cli.cloud import questions, rich_menu
from chabudai.cli.cloud.channel import Channel
from chabudai.cli.cloud.vault import Secrets
from chabudai.cli.problem import Problem
from chabudai.playground.line.wire import ApiError
from tests.deploy.cloud import SECRET, TOKEN, URL

ENTER = ""
KEEP_ALL = (ENTER, ENTER, ENTER)


def test_one_command_takes_a_new_channel_to_a_working_bot(cloud, deploy):
    run = deploy()

    assert run.status == 0
    assert cloud.stored() == {"channel-secret": SECRET, "channel-access-token": TOKEN, "passphrase": ANY}
    assert cloud.line.webhook.url == URL
    assert cloud.line.calls_to("test_webhook")[-1].answer["success"]
    menu = cloud.line.rich_menus.menus[cloud.line.rich_menus.default_id]
    words = [area["action"]["text"] for area in menu["areas"]]
    assert words == ["てふだ", "ようす", "きょうの おだい", "ルール", "ヘルプ"]
    assert not cloud.line.refusals
    assert "https://line.me/R/ti/p/%40chabudai" in run.output
    for switch in ("Use webhook", "Webhook redelivery", "join group chats", "Auto-reply", "Greeting"):
        assert switch in run.output


def test_no_secret_is_passed_to_sam_and_only_the_passphrase_is_printed(cloud, deploy):
    run = deploy(typed=(SECRET, TOKEN, "ひらけごま"))

    assert cloud.stored()["passphrase"] == "ひらけごま"
    for secret in cloud.stored().values():
        assert secret not in str(cloud.stack.sam_runs)
        assert (secret in run.output) == (secret == "ひらけごま")


def test_running_it_again_changes_nothing(cloud, deploy):
    deploy(
        "--time-zone",
        "Europe/London",
        "--alarm-email",
        "mama@example.com",
        typed=(SECRET, TOKEN, "ひらけごま"),
    )
    before = (cloud.stored(), dict(cloud.stack.parameters), dict(cloud.line.rich_menus.menus))

    assert deploy(typed=KEEP_ALL).status == 0
    assert deploy(typed=(SECRET, TOKEN, "ひらけごま")).status == 0

    assert (cloud.stored(), cloud.stack.parameters, cloud.line.rich_menus.menus) == before
    assert (cloud.stack.parameters["TimeZone"], cloud.stack.parameters["AlarmEmail"]) == (
        "Europe/London",
        "mama@example.com",
    )


def test_adding_changing_or_removing_the_passphrase_makes_fresh_containers(cloud, deploy):
    versions = []
    for typed, stored in (
        ("ひらけごま", "ひらけごま"),
        ("open sesame", "open sesame"),
        ("-", None),
        ("りんごあめ", "りんごあめ"),
    ):
        assert deploy(typed=(SECRET, TOKEN, typed)).status == 0
        assert cloud.stored().get("passphrase") == stored
        versions.append(cloud.stack.parameters["SecretsVersion"])

    assert len(set(versions)) == len(versions)


def test_a_wrong_secret_is_named_and_the_next_run_mends_it(deploy):
    wrong = deploy(typed=("f" * 32, TOKEN, ENTER))
    assert wrong.status == 1
    assert "channel secret is wrong" in wrong.output

    assert deploy(typed=(SECRET, ENTER, ENTER)).status == 0


@pytest.mark.parametrize(
    ("typed", "explanation"),
    [
        ((), "This value is needed"),
        (("2001234567", TOKEN, ENTER), "looks like the channel ID"),
        ((TOKEN, SECRET, ENTER), "looks like the access token"),
        ((SECRET, "ｔｏｋｅｎ", ENTER), "full-width"),
        ((SECRET, "revoked", ENTER), "LINE does not accept that access token"),
        ((SECRET, TOKEN, "あ い う"), "A passphrase is"),
        ((SECRET, TOKEN, "ひらけごま #1"), "A passphrase is"),
    ],
)
def test_a_bad_value_is_explained_before_anything_changes(cloud, deploy, typed, explanation):
    run = deploy(typed=typed)

    assert (run.status, cloud.stored(), cloud.stack.sam_runs) == (1, {}, [])
    assert explanation in run.output


def test_at_a_terminal_the_line_values_are_hidden_and_a_slip_is_asked_again(monkeypatch, capsys):
    terminal = io.StringIO("ひらけごま\n")
    terminal.isatty = lambda: True
    hidden = iter(["2001234567", f" {SECRET} ", TOKEN])
    monkeypatch.setattr("sys.stdin", terminal)
    monkeypatch.setattr("getpass.getpass", lambda prompt: next(hidden))

    assert questions.ask_secrets(Secrets("", "", "")) == Secrets(SECRET, TOKEN, "ひらけごま")
    assert "channel ID" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("option", "value", "explanation"),
    [
        ("--time-zone", "Tokyo", "not a time zone"),
        ("--alarm-email", "mama", "neither an email address"),
        ("--memory", "64", "from 128 to 10240"),
        ("--memory", "1GB", "from 128 to 10240"),
        ("--region", "Tokyo", "not a region"),
        ("--stack", "うち", "letters, digits and hyphens"),
        ("--stack", "aws-bot", "does not allow"),
    ],
)
def test_a_bad_option_is_explained(deploy, option, value, explanation):
    run = deploy(option, value)

    assert run.status == 2
    assert explanation in run.output


def test_a_channel_that_serves_another_bot_is_taken_over_only_on_a_yes(cloud, deploy):
    cloud.line.webhook.url = elsewhere = "https://elsewhere.example/callback"

    assert deploy().status == 1
    assert (cloud.line.webhook.url, cloud.stored(), cloud.stack.sam_runs) == (elsewhere, {}, [])

    assert deploy(typed=(SECRET, TOKEN, ENTER, "y")).status == 0
    assert cloud.line.webhook.url == URL


def test_a_failed_deploy_leaves_line_alone_and_is_repeated_without_pasting_again(cloud, deploy):
    cloud.stack.sam_fails = True
    failed = deploy()
    assert (failed.status, cloud.line.webhook.url) == (1, None)
    assert "run `make deploy` again" in failed.output

    cloud.stack.sam_fails = False
    assert deploy(typed=KEEP_ALL).status == 0


def test_a_stack_that_rolled_back_comes_with_the_command_that_clears_it(cloud, deploy):
    cloud.stack.status = "ROLLBACK_COMPLETE"
    run = deploy()

    assert run.status == 1
    assert f'make remove ARGS="--stack {cloud.stack.name} --region' in run.output


def test_a_slow_first_answer_does_not_fail_the_deploy(cloud, deploy):
    cloud.webhook_troubles = [ConnectionError(), TimeoutError()]

    assert deploy().status == 0


def test_a_new_picture_replaces_our_menu_and_spares_other_menus(cloud, deploy, monkeypatch):
    menus = cloud.line.rich_menus
    deploy()
    old = menus.default_id
    menus.menus["richmenu-theirs"] = menus.menus[old] | {"richMenuId": "richmenu-theirs", "name": "theirs"}
    picture = menus.images[old] + b"retouched"
    monkeypatch.setattr(rich_menu, "_picture", lambda: picture)

    deploy(typed=KEEP_ALL)

    assert menus.images[menus.default_id] == picture
    assert set(menus.menus) == {menus.default_id, "richmenu-theirs"}


def test_a_menu_set_in_official_account_manager_does_not_stop_ours(cloud, deploy):
    class OwnedElsewhere(ApiError):
        def __init__(self, message):
            super().__init__(403, "the richmenu is owned by another channel")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("chabudai.playground.line.rich_menus.Absent", OwnedElsewhere)
        assert deploy().status == 0

    assert [call.status for call in cloud.line.refusals] == [403]
    assert cloud.line.rich_menus.default_id


def test_an_old_build_is_never_deployed(cloud, checkout, deploy):
    (checkout.root / "src" / "chabudai" / "new.py").touch()
    run = deploy()

    assert (run.status, cloud.stack.sam_runs) == (1, [])
    assert "make build" in run.output


def test_missing_aws_credentials_are_explained(deploy, monkeypatch):
    monkeypatch.delenv("AWS_ACCESS_KEY_ID")
    monkeypatch.delenv("AWS_SECRET_ACCESS_KEY")
    run = deploy()

    assert run.status == 1
    assert "aws configure" in run.output


@pytest.mark.parametrize(
    ("options", "variables", "region"),
    [
        ((), {}, "ap-northeast-1"),
        ((), {"AWS_DEFAULT_REGION": "us-west-2"}, "us-west-2"),
        ((), {"AWS_DEFAULT_REGION": "us-west-2", "AWS_REGION": "eu-west-2"}, "eu-west-2"),
        (("--region", "us-east-2"), {"AWS_REGION": "eu-west-2"}, "us-east-2"),
    ],
)
def test_the_region_is_the_one_that_the_aws_cli_would_use(deploy, monkeypatch, options, variables, region):
    monkeypatch.delenv("AWS_REGION")
    monkeypatch.delenv("AWS_DEFAULT_REGION")
    for name, value in variables.items():
        monkeypatch.setenv(name, value)

    assert f"region {region}," in deploy(*options, typed=()).output


def test_line_is_verified_even_by_a_python_that_has_no_certificates(monkeypatch, tmp_path):
    certificate, key = make_ssl_devcert(str(tmp_path / "line"), host="localhost")
    server = make_server("127.0.0.1", 0, Response('{"totalUsage": 7}'), ssl_context=(certificate, key))
    threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
    monkeypatch.setenv("LINE_API_URL", f"https://localhost:{server.port}")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "missing.pem"))
    try:
        with pytest.raises(Problem, match="CERTIFICATE_VERIFY_FAILED"):
            Channel(TOKEN).pushes_used()
        monkeypatch.setattr("certifi.where", lambda: certificate)
        assert Channel(TOKEN).pushes_used() == 7
    finally:
        server.shutdown()
