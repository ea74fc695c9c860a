"""The deployed bot's table, reached with the operator's own sign-in."""

from chabudai.cli.cloud.account import Account, Stack
from chabudai.cli.cloud.new_account import settle_region
from chabudai.cli.localized import say
from chabudai.cli.problem import Problem
from chabudai.language import Text
from chabudai.storage.dynamodb import DynamoDBStore

NO_TABLE = Text(
    "ここには、ゲームのテーブルのあるボットがありません。\n"
    "先に `make deploy` を実行してください。"
    "別の場所にあるなら、その --region と --stack を指定してください。",
    "There is no bot with a table of games here.\n"
    "Run `make deploy` first. If it is elsewhere, name its --region and --stack.",
)


def announce(account: Account) -> None:
    print(*settle_region(account), account.describe(), sep="\n", end="\n\n")


def table_of(account: Account, stack: Stack | None) -> str | None:
    name = stack.outputs.get("TableName") if stack else None
    return name if name and account.has_table(name) else None


def store_of(account: Account, table: str) -> DynamoDBStore:
    return DynamoDBStore(account.client("dynamodb"), table)


def require_store(account: Account) -> DynamoDBStore:
    announce(account)
    if (table := table_of(account, account.stack())) is None:
        raise Problem(say(NO_TABLE))
    return store_of(account, table)
