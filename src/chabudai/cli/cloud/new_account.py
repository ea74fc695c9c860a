"""What a new AWS account may be held to: one region, and a Free plan that ends by closing it."""

from collections.abc import Iterator

from botocore.exceptions import BotoCoreError, ClientError

from chabudai.cli.cloud.account import Account
from chabudai.cli.cloud.aws_errors import is_forbidden_by_organization
from chabudai.cli.cloud.findings import Finding, note
from chabudai.cli.localized import say
from chabudai.cli.problem import Problem
from chabudai.cli.target import DEFAULT_REGION
from chabudai.language import Text

# AWS's sign-up for "projects" assigns one of the first three, by the country of the owner's address.
HOME_REGIONS = ("ap-southeast-2", "us-east-2", "eu-north-1", DEFAULT_REGION)
BILLING_REGION = "us-east-1"

TIED = Text(
    "このAWSアカウントは {wanted} を使えませんが、{allowed} は使えます。",
    "This AWS account may not use {wanted}, but it may use {allowed}.",
)
CARRYING_ON = Text("{allowed} で続けます。", "Carrying on in {allowed}.")
NAME_THAT_REGION = Text(
    "{tied}\n--region {allowed} で、もう一度実行してください。", "{tied}\nTry again with --region {allowed}."
)
FREE_PLAN = Text(
    "このAWSアカウントは無料プランです。{ends}になるかクレジットがなくなると、アカウントが閉じられてボットも止まります。",
    "This AWS account is on the Free plan. AWS closes it, and the bot with it, on {ends} "
    "or when its credits run out.",
)
ITS_LAST_DAY = Text("開設から6か月", "the day that it is six months old")
# A project is denied the billing console.
UPGRADE = Text(
    "それまでに有料プランに切り替えてください。基本料金はありません。\n"
    "「プロジェクト」のあるアカウントは https://settings.aws.com/ で、\n"
    "それ以外は https://console.aws.amazon.com/billing/ で切り替えます。",
    "Before then, upgrade to the Paid plan, which has no fee of its own:\n"
    'at https://settings.aws.com/ if your account is a "project",\n'
    "or else at https://console.aws.amazon.com/billing/",
)


def settle_region(account: Account) -> Iterator[Finding]:
    """Moves the account to a region that it may use, unless --region asked for this one."""
    denial = _denial_in(account, account.region)
    if denial is None:
        return
    allowed = next((region for region in HOME_REGIONS if _denial_in(account, region) is None), None)
    if allowed is None:
        raise denial
    wanted = account.region
    if account.region_was_named:
        raise Problem(say(NAME_THAT_REGION, tied=say(TIED, wanted=wanted, allowed=allowed), allowed=allowed))
    account.region = allowed
    yield note(TIED, CARRYING_ON, wanted=wanted, allowed=allowed)


def check_plan(account: Account) -> Iterator[Finding]:
    try:
        plan = account.client("freetier", BILLING_REGION).get_account_plan_state()
    except (BotoCoreError, ClientError):
        return  # An older account has no plan, and not every user may see billing.
    if plan["accountPlanType"] == "FREE":
        ends = plan.get("accountPlanExpirationDate")
        yield note(FREE_PLAN, UPGRADE, ends=ends.date() if ends else ITS_LAST_DAY)


def _denial_in(account: Account, region: str) -> ClientError | None:
    # DynamoDB, since such a policy can leave CloudFormation and other global services open elsewhere.
    try:
        account.client("dynamodb", region).list_tables(Limit=1)
    except ClientError as error:
        # Any other error will be met again by a call that matters.
        return error if is_forbidden_by_organization(error) else None
    return None
