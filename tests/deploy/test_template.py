import re

import pytest

from chabudai.cli.checkout import FUNCTIONS
from chabudai.cli.cloud.vault import NAMES
from chabudai.cli.local.servers import running_servers
from chabudai.playground.template import load_template

TEMPLATE = load_template()
RESOURCES = TEMPLATE["Resources"]
VARIABLES = TEMPLATE["Globals"]["Function"]["Environment"]["Variables"]
PARAMETERS = "arn:${AWS::Partition}:ssm:${AWS::Region}:${AWS::AccountId}:parameter/${AWS::StackName}/"


def of_type(kind):
    return {name: resource["Properties"] for name, resource in RESOURCES.items() if resource["Type"] == kind}


def permissions(function):
    role = RESOURCES[RESOURCES[function]["Properties"]["Role"]["Fn::GetAtt"].removesuffix(".Arn")][
        "Properties"
    ]
    assert "ManagedPolicyArns" not in role
    granted = set()
    for statement in (s for policy in role["Policies"] for s in policy["PolicyDocument"]["Statement"]):
        resources = (
            statement["Resource"] if isinstance(statement["Resource"], list) else [statement["Resource"]]
        )
        granted |= {(action, *resource.values()) for action in statement["Action"] for resource in resources}
    return granted


def test_the_webhook_may_touch_single_items_its_secrets_and_its_log_and_nothing_else():
    assert permissions("WebhookFunction") == {
        *((f"dynamodb:{verb}Item", "GameTable.Arn") for verb in ("Get", "Put", "Delete")),
        *(("ssm:GetParameters", PARAMETERS + name) for name in NAMES if name != "open"),
        ("logs:CreateLogStream", "WebhookLogs.Arn"),
        ("logs:PutLogEvents", "WebhookLogs.Arn"),
    }


def test_the_reminder_may_neither_delete_nor_read_the_login_secret():
    assert permissions("ReminderFunction") == {
        ("dynamodb:Query", "${GameTable.Arn}/index/due"),
        ("dynamodb:GetItem", "GameTable.Arn"),
        ("dynamodb:PutItem", "GameTable.Arn"),
        ("ssm:GetParameters", PARAMETERS + "channel-access-token"),
        ("ssm:GetParameters", PARAMETERS + "channel-secret"),
        ("ssm:GetParameters", PARAMETERS + "passphrase"),
        ("logs:CreateLogStream", "ReminderLogs.Arn"),
        ("logs:PutLogEvents", "ReminderLogs.Arn"),
    }


def test_games_outlive_the_stack_but_a_failed_first_create_leaves_no_table():
    table = RESOURCES["GameTable"]

    assert (table["DeletionPolicy"], table["UpdateReplacePolicy"]) == ("RetainExceptOnCreate", "Retain")
    assert table["Properties"]["PointInTimeRecoverySpecification"]["PointInTimeRecoveryEnabled"]


def test_what_a_local_run_sets_is_declared_and_is_empty_on_aws():
    with running_servers() as servers:
        local = servers.variables().keys() - {"TABLE_NAME"}

    assert {VARIABLES[name] for name in local} == {""}


def test_a_new_secrets_version_replaces_the_containers():
    assert {"Ref": "SecretsVersion"} in VARIABLES.values()


def test_the_build_serves_every_function_and_their_runtime(project):
    assert set(of_type("AWS::Serverless::Function")) == set(FUNCTIONS)
    version = TEMPLATE["Globals"]["Function"]["Runtime"].removeprefix("python")
    assert f"cpython@{version}" in (project.root / "Makefile").read_text()


@pytest.mark.parametrize("function", FUNCTIONS)
def test_both_a_crash_and_a_logged_error_raise_an_alarm(function):
    log = RESOURCES[function]["Properties"]["LoggingConfig"]["LogGroup"]
    (counter,) = (f for f in of_type("AWS::Logs::MetricFilter").values() if f["LogGroupName"] == log)
    (metric,) = counter["MetricTransformations"]
    watched = [
        (a["Namespace"], a["MetricName"], a.get("Dimensions"))
        for a in of_type("AWS::CloudWatch::Alarm").values()
    ]

    assert (metric["MetricNamespace"], metric["MetricName"], None) in watched
    assert ("AWS/Lambda", "Errors", [{"Name": "FunctionName", "Value": {"Ref": function}}]) in watched
    assert RESOURCES[log["Ref"]]["Properties"]["RetentionInDays"] <= 30


def test_throttling_raises_an_alarm_at_the_gateway_and_at_lambda():
    route = RESOURCES["WebhookFunction"]["Properties"]["Events"]["Callback"]["Properties"]
    watched = {
        (alarm["Namespace"], alarm["MetricName"]): {d["Name"]: d["Value"] for d in alarm["Dimensions"]}
        for alarm in of_type("AWS::CloudWatch::Alarm").values()
        if alarm["MetricName"] in ("4xx", "Throttles")
    }

    assert watched == {
        ("AWS/ApiGateway", "4xx"): {
            "ApiId": route["ApiId"],
            "Stage": "$default",
            "Method": route["Method"],
            "Resource": route["Path"],
        },
        ("AWS/Lambda", "Throttles"): {"FunctionName": {"Ref": "WebhookFunction"}},
    }
    settings = RESOURCES["WebhookApi"]["Properties"]["RouteSettings"]
    assert settings[f"{route['Method']} {route['Path']}"]["DetailedMetricsEnabled"]


@pytest.mark.parametrize(
    ("route", "requests"),
    [("GET /table", 2), ("GET /table/{file}", 2), ("POST /table/liff", 1), ("GET /table/state", 1)],
)
def test_eight_phones_can_open_the_page_at_once_by_liff_which_loads_it_twice(route, requests):
    assert (
        RESOURCES["WebhookApi"]["Properties"]["RouteSettings"][route]["ThrottlingBurstLimit"] >= 8 * requests
    )


def test_the_guide_prices_a_flood_at_the_rates_that_the_throttles_allow(project):
    routes = RESOURCES["WebhookApi"]["Properties"]["RouteSettings"]
    rate = {route: settings["ThrottlingRateLimit"] for route, settings in routes.items()}
    webhook, files, acts = (
        rate.pop(route) for route in ("POST /callback", "GET /table/{file}", "POST /table/act")
    )
    flood = (project.root / "docs/deploy.md").read_text("utf-8").partition("### A flood")[2]
    rows = re.findall(r"\| (\d+) \| \$([\d.]+) \| \$([\d.]+) \| \$([\d.]+) \| \$([\d.]+) \|", flood)

    assert [int(row[0]) for row in rows] == [webhook, files, acts, sum(rate.values())]
    for a_second, *dollars in rows:
        for a_million, a_day in (dollars[:2], dollars[2:]):
            assert float(a_day) == pytest.approx(int(a_second) * 0.0864 * float(a_million), abs=0.01)


def test_no_function_needs_more_memory_than_a_new_account_allows_but_by_the_parameter():
    for function in of_type("AWS::Serverless::Function").values():
        assert function["MemorySize"] == {"Ref": "MemorySize"} or function["MemorySize"] <= 512
