"""Have the SAM CLI create, update or delete the stack, and deal with what AWS makes of it."""

import re
import subprocess
import time
from collections.abc import Mapping
from itertools import takewhile

from chabudai.cli.checkout import Checkout
from chabudai.cli.cloud.account import Account, Stack
from chabudai.cli.cloud.findings import note
from chabudai.cli.cloud.sam_credentials import lending_credentials
from chabudai.cli.localized import say
from chabudai.cli.problem import Problem
from chabudai.language import Text

PAUSE = 5.0
MOST_PAUSES = 180
# No call or quota tells an account's cap on memory. Only this refusal does.
_MEMORY_CAP = re.compile(r"MemorySize.*less than or equal to (\d+)", re.IGNORECASE)

CAPPED = Text(
    "このAWSアカウントでは、メモリを {cap} MB までしか使えません。新しいアカウントにはよくあることです。",
    "This AWS account allows a function only {cap} MB of memory, as new accounts often do.",
)
TRYING_AGAIN = Text(
    "{cap} MB でやり直します。ひさしぶりの返事が少し遅くなります。",
    "Trying again with {cap} MB. The first answer after a quiet spell will be slower.",
)
CLEARING = Text("作りかけのスタックを片づけています…", "Clearing away the half-made stack...")
FAILED = Text(
    "AWSへのデプロイが終わりませんでした。{why}\n"
    "直してから、同じオプションでもう一度 `make deploy` を実行してください。貼り付けた値は保存されています。",
    "AWS did not finish the deploy. {why}\n"
    "Mend that and run `make deploy` again, with the same options. The values that you pasted are stored.",
)
NOT_DELETED = Text(
    "スタックを削除できませんでした。{why}\n"
    "直してから、同じオプションでもう一度 `make remove` を実行してください。",
    "AWS did not delete the stack. {why}\nMend that and run `make remove` again, with the same options.",
)
REASON_ABOVE = Text("理由は上に出ています。", "The reason is above.")
REASON = Text("理由:\n  {reason}", "The reason:\n  {reason}")
STILL_BUSY = Text(
    "AWSがまだスタックを変更しています（{status}）。しばらく待ってから、もう一度実行してください。",
    "AWS is still changing the stack ({status}). Wait a while, then try again.",
)


def deploy_stack(checkout: Checkout, account: Account, parameters: Mapping[str, str]) -> Stack:
    last_event = next(account.stack_events(), {}).get("EventId")
    succeeded = _run_sam(checkout, account, "deploy", *_deploy_options(checkout, parameters))
    stack = stack_at_rest(account)
    if succeeded and stack:
        return stack

    reasons = _failures_since(account, last_event)
    if stack and stack.status == "ROLLBACK_COMPLETE":
        # A first create was undone. What is left holds nothing, yet would block the next one.
        print(say(CLEARING), flush=True)
        account.delete_stack()
        stack_at_rest(account)
    cap = next((found[1] for reason in reasons if (found := _MEMORY_CAP.search(reason))), None)
    if cap and cap != parameters.get("MemorySize"):
        print(f"\n{note(CAPPED, TRYING_AGAIN, cap=cap)}")
        return deploy_stack(checkout, account, {**parameters, "MemorySize": cap})
    raise Problem(say(FAILED, why=say(REASON, reason=reasons[0]) if reasons else REASON_ABOVE))


def delete_stack(checkout: Checkout, account: Account) -> None:
    """With its uploaded package. AWS, not SAM's exit status, says whether it has gone."""
    last_event = next(account.stack_events(), {}).get("EventId")
    _run_sam(checkout, account, "delete", "--no-prompts")
    if stack_at_rest(account):
        reasons = _failures_since(account, last_event)
        raise Problem(say(NOT_DELETED, why=say(REASON, reason=reasons[0]) if reasons else REASON_ABOVE))


def stack_at_rest(account: Account) -> Stack | None:
    """Waits out a change that is under way."""
    pauses = 0
    while (stack := account.stack()) and stack.is_busy:
        if pauses == MOST_PAUSES:
            raise Problem(say(STILL_BUSY, status=stack.status))
        pauses += 1
        time.sleep(PAUSE)
    return stack


def _deploy_options(checkout: Checkout, parameters: Mapping[str, str]) -> tuple[str, ...]:
    # SAM keeps the previous value of any parameter that is left out.
    return (
        *("--template-file", str(checkout.built_template)),
        *("--capabilities", "CAPABILITY_IAM", "--resolve-s3"),
        *("--no-confirm-changeset", "--no-fail-on-empty-changeset"),
        *("--parameter-overrides", *(f'{name}="{value}"' for name, value in parameters.items())),
    )


def _run_sam(checkout: Checkout, account: Account, verb: str, *options: str) -> bool:
    command = checkout.sam(verb, "--stack-name", account.stack_name, "--region", account.region, *options)
    print(flush=True)
    with lending_credentials(account) as signed_in:
        environment = signed_in | {"SAM_CLI_TELEMETRY": "0"}
        return subprocess.run(command, cwd=checkout.root, env=environment).returncode == 0


def _failures_since(account: Account, event_id: str | None) -> list[str]:
    """The earliest first, since the later ones are mostly resources that it cancelled."""
    events = takewhile(lambda event: event["EventId"] != event_id, account.stack_events())
    failed = [event for event in events if event["ResourceStatus"].endswith("_FAILED")]
    return [
        f"{event['LogicalResourceId']}: {event.get('ResourceStatusReason', '')}" for event in failed[::-1]
    ]
