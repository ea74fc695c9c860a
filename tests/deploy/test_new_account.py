from datetime import UTC, datetime

import pytest

KEEP_ALL = ("", "", "")
SYDNEY = "ap-southeast-2"


def test_an_account_capped_at_512_mb_gets_its_bot_in_one_run_and_keeps_that_size(cloud, deploy, doctor):
    cloud.stack.memory_cap = 512
    run = deploy()

    assert (run.status, cloud.stack.parameters["MemorySize"], len(cloud.stack.sam_runs)) == (0, "512", 2)
    assert "only 512 MB" in run.output

    assert (deploy(typed=KEEP_ALL).status, len(cloud.stack.sam_runs)) == (0, 3)
    checkup = doctor()
    assert checkup.status == 0
    assert "--memory 1769" in checkup.output


def test_asking_for_more_memory_too_soon_leaves_the_bot_running_and_later_it_works(cloud, deploy):
    cloud.stack.memory_cap = 512
    deploy()

    assert deploy("--memory", 1769, "--time-zone", "Europe/London", typed=KEEP_ALL).status == 0
    assert [cloud.stack.parameters[name] for name in ("MemorySize", "TimeZone")] == ["512", "Europe/London"]

    cloud.stack.memory_cap = 3008
    assert deploy("--memory", 1769, typed=KEEP_ALL).status == 0
    assert cloud.stack.parameters["MemorySize"] == "1769"


def test_a_cap_that_the_new_size_does_not_cure_is_tried_only_once(cloud, deploy):
    cloud.stack.resource_failure = "'MemorySize' must have value less than or equal to 256"

    assert (deploy().status, len(cloud.stack.sam_runs)) == (1, 2)


def test_a_failed_first_create_gives_its_first_reason_and_does_not_block_the_next(cloud, deploy):
    cloud.stack.resource_failure = "Your account is being verified"
    run = deploy()

    assert (run.status, cloud.stack.status) == (1, None)
    assert "WebhookFunction: Your account is being verified" in run.output

    cloud.stack.resource_failure = None
    assert deploy(typed=KEEP_ALL).status == 0


def test_an_earlier_failure_is_not_blamed_for_a_later_one(deployed, deploy):
    deploy("--memory", 4096, typed=KEEP_ALL)
    deployed.stack.sam_fails = True
    run = deploy("--memory", 1024, typed=KEEP_ALL)

    assert run.status == 1
    assert "The reason is above" in run.output
    assert "3008" not in run.output


def test_a_stack_that_is_still_changing_is_left_to_finish(cloud, deploy):
    cloud.stack.status = "CREATE_IN_PROGRESS"
    run = deploy()

    assert (run.status, cloud.stack.sam_runs) == (1, [])
    assert "still changing" in run.output


@pytest.mark.parametrize("home", [SYDNEY, "us-east-2", "eu-north-1"])
def test_an_account_tied_to_one_region_is_deployed_there(cloud, deploy, home):
    cloud.only_region = home
    run = deploy()

    assert run.status == 0
    assert f"may not use ap-northeast-1, but it may use {home}" in run.output
    assert cloud.stack.sam_runs[0][cloud.stack.sam_runs[0].index("--region") + 1] == home


def test_the_doctor_follows_it_there(cloud, deploy, doctor):
    cloud.only_region = SYDNEY
    deploy()

    assert doctor().status == 0


def test_a_region_that_was_asked_for_is_never_changed_unasked(cloud, deploy):
    cloud.only_region = SYDNEY
    run = deploy("--region", "ap-northeast-1")

    assert (run.status, cloud.stack.sam_runs) == (1, [])
    assert f"--region {SYDNEY}" in run.output


def test_an_account_tied_to_some_other_region_is_told_how_to_name_it(cloud, deploy):
    cloud.only_region = "sa-east-1"
    run = deploy()

    assert run.status == 1
    assert "name that with --region" in run.output


def test_the_day_that_a_free_plan_closes_is_told_by_both_commands(cloud, deploy, doctor):
    cloud.free_plan_ends = datetime(2027, 6, 20, 12, tzinfo=UTC).timestamp()

    for run in (deploy(), doctor()):
        assert run.status == 0
        assert "AWS closes it, and the bot with it, on 2027-06-2" in run.output
        assert 'https://settings.aws.com/ if your account is a "project"' in run.output
        assert "https://console.aws.amazon.com/billing/" in run.output
