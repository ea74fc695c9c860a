import json

import pytest

from chabudai.playground.line import lambda_request, sign
from tests.deploy.cloud import SECRET, TOKEN


def test_a_healthy_bot_passes_and_is_left_as_it_was(deployed, doctor):
    deployed.line.quota.used = 58
    deployed.line.calls.clear()
    run = doctor()

    assert run.status == 0
    assert "142 of 200 pushes" in run.output
    assert "wrote to its table" in run.output
    assert "The table page loads" in run.output
    assert deployed.moto.client().scan(TableName=deployed.stack.outputs["TableName"])["Items"] == []
    assert not any(word in run.output for word in ("FAIL", "note", SECRET, TOKEN))
    assert {call.kind for call in deployed.line.calls if call.method != "GET"} == {"test_webhook", "validate"}


def revoke_token(cloud):
    cloud.line.access_token = "reissued"


def reissue_secret(cloud):
    cloud.line.channel_secret = "reissued"


def unset_webhook(cloud):
    cloud.line.webhook.url = None


def point_webhook_elsewhere(cloud):
    cloud.line.webhook.url = "https://elsewhere.example/"


def switch_webhook_off(cloud):
    cloud.line.webhook.active = False


def delete_table(cloud):
    cloud.moto.client().delete_table(TableName=cloud.stack.outputs["TableName"])


def delete_token(cloud):
    cloud.ssm.delete_parameter(Name=f"/{cloud.stack.name}/channel-access-token")


def delete_secret(cloud):
    cloud.ssm.delete_parameter(Name=f"/{cloud.stack.name}/channel-secret")


def delete_stack(cloud):
    cloud.stack.status = None


def roll_stack_back(cloud):
    cloud.stack.status = "ROLLBACK_COMPLETE"


def crash_webhook(cloud):
    cloud.webhook_troubles = [500] * 9


def slow_webhook(cloud):
    cloud.webhook_troubles = [TimeoutError()] * 9


def cut_webhook_off(cloud):
    cloud.webhook_troubles = [ConnectionError()] * 9


def deny_writing(cloud):
    cloud.denied_to_role = "PutItem"


def deny_reading(cloud):
    cloud.denied_to_role = "GetItem"


def break_imports(cloud):
    cloud.function_crash = "Runtime.ImportModuleError"


def time_out(cloud):
    cloud.function_crash = "Sandbox.Timedout"


@pytest.mark.parametrize(
    ("mishap", "fault", "remedy"),
    [
        (revoke_token, "does not accept the stored access token", "Issue a new one"),
        (reissue_secret, "channel secret is wrong", "Basic settings"),
        (unset_webhook, "no webhook URL", "make deploy"),
        (point_webhook_elsewhere, "elsewhere.example", "make deploy"),
        (switch_webhook_off, "switched off", "Use webhook"),
        (delete_table, "is missing", "Restore a backup"),
        (deny_writing, "denied the bot a permission", "its role"),
        (deny_reading, "denied the bot a permission", "its role"),
        (break_imports, "Runtime.ImportModuleError", "git pull"),
        (time_out, "ran out of time", "--memory"),
        (delete_token, "token is not stored", "make deploy"),
        (delete_secret, "secret is not stored", "make deploy"),
        (delete_stack, "no such stack", "--region"),
        (roll_stack_back, "ROLLBACK_COMPLETE", "make remove"),
        (crash_webhook, "status 500", "-WebhookLogs"),
        (slow_webhook, "in time", "-WebhookLogs"),
        (cut_webhook_off, "could not reach", "make deploy"),
    ],
)
def test_each_fault_is_named_alone_with_its_remedy(deployed, doctor, mishap, fault, remedy):
    mishap(deployed)
    run = doctor()

    lines = run.output.splitlines()
    (place,) = [place for place, line in enumerate(lines) if line.startswith("FAIL")]
    assert run.status == 1
    assert fault in lines[place]
    assert remedy in lines[place + 1]


@pytest.mark.parametrize(
    ("path_end", "status", "fault"),
    [
        ("/table", 404, "/table answered 404"),
        ("/table", 200, "is not the table page"),
        (".js", 500, ".js answered 500"),
        (".css", 404, ".css answered 404"),
        ("/state", 200, "/state answered 200"),
    ],
)
def test_a_page_that_would_not_work_on_a_phone_is_a_failure(deployed, doctor, path_end, status, fault):
    deployed.page_troubles[path_end] = status
    run = doctor()

    assert (run.status, run.output.count("FAIL")) == (1, 1)
    assert fault in run.output


def test_what_does_not_stop_play_is_noted_and_is_no_failure(deployed, doctor):
    deployed.line.quota.used = 203
    deployed.line.rich_menus.default_id = None
    deployed.page_troubles["/table"] = 429
    deployed.ssm.put_parameter(
        Name=f"/{deployed.stack.name}/passphrase", Value="by hand", Type="SecureString", Overwrite=True
    )
    run = doctor()

    assert run.status == 0
    for remark in ("About 0 of 200", "menu is missing", "too busy", "changed after the last deploy"):
        assert any(line.startswith("note") and remark in line for line in run.output.splitlines())


def test_a_user_who_may_not_call_the_function_or_read_its_log_still_gets_the_other_checks(deployed, doctor):
    deployed.denied_to_user = ("lambda", "logs")
    run = doctor()

    assert (run.status, run.output.count("administrator access")) == (0, 2)
    assert "test message reached the bot" in run.output


def test_a_plan_without_a_limit_has_no_count_of_pushes(deployed, doctor):
    deployed.line.quota.limit = None

    assert "no limit on pushes" in doctor().output


def test_a_stack_of_the_last_release_is_checked_as_far_as_it_can_be(deployed, doctor):
    stack = deployed.stack
    stack.outputs = {name: stack.outputs[name] for name in ("WebhookUrl", "TableName", "WebhookLogGroup")}
    stack.parameters = {name: stack.parameters[name] for name in ("TimeZone", "AlarmEmail", "SecretsVersion")}
    run = doctor()

    assert run.status == 0
    assert "older release" in run.output


@pytest.mark.parametrize("signed", [False, True])
def test_the_self_check_cannot_be_asked_for_through_the_public_api(family, signed):
    body = json.dumps({"self_check": True}).encode()
    request = lambda_request(body, sign(family.line.channel_secret, body) if signed else None)
    request["headers"]["self_check"] = "true"
    request |= {"rawQueryString": "self_check=true", "queryStringParameters": {"self_check": "true"}}

    assert family.home.webhook(request, None)["statusCode"] in (400, 401)
    assert family.home.counted.calls == []
    assert family.home.webhook({"self_check": True}, None) == {"failures": []}
    assert family.home.counted.calls == ["put_item", "get_item", "delete_item"]
