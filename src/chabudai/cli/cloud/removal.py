"""The steps of a removal. Each is safe to repeat, so the cure for any failure is to run it again."""

from chabudai.cli.backup import usual_path
from chabudai.cli.backups.dialogue import back_up
from chabudai.cli.checkout import Checkout
from chabudai.cli.cloud.account import Account
from chabudai.cli.cloud.game_table import announce, store_of, table_of
from chabudai.cli.cloud.questions import confirm
from chabudai.cli.cloud.sam import delete_stack, stack_at_rest
from chabudai.cli.cloud.vault import NO_SECRETS, Vault
from chabudai.cli.localized import say
from chabudai.cli.problem import Problem
from chabudai.language import Text

NOTHING_HERE = Text(
    "ここには削除するものがありません。別の場所にあるなら、その --region と --stack を指定してください。",
    "There is nothing to remove here. If the bot is elsewhere, name its --region and --stack.",
)
BACK_UP_FIRST = Text(
    "先に、アルバム、うちのカード、ゲームを {path} に保存しますか？",
    "First save the albums, own cards and games to {path}?",
)
SURE = Text(
    "ボットと、そのログ、保存してあるシークレットとあいことばを削除しますか？ ボットは返事をしなくなります。",
    "Delete the bot, its logs, and its stored secrets and passphrase? It will stop answering.",
)
KEPT = Text("何も削除していません。", "Nothing was removed.")
REMOVED = Text(
    "\n削除しました。上に挙げたものは残っています。", "\nThe bot is removed. What is listed above is left."
)
LEAVES = Text("\nボットを削除しても、次のものは残ります。", "\nRemoving the bot leaves these:")
TABLE_LEFT = Text(
    "- ゲームのテーブル。家族の名前や答えが入っています。デプロイし直しても、このテーブルは使われません。\n"
    "  消すには、あとで次を実行します。その後35日間はAWSに控えが残ります。\n"
    "    aws dynamodb delete-table --region {region} --table-name {table}",
    "- The table of games, with the family's names and answers. A new deploy does not use it.\n"
    "  Afterwards this erases it, though AWS keeps a copy for 35 days more:\n"
    "    aws dynamodb delete-table --region {region} --table-name {table}",
)
OTHERS_LEFT = Text(
    "- SAMのアップロード用バケット（スタック aws-sam-cli-managed-default）。家族のデータは入っていません。\n"
    "- LINEの公式アカウントとそのメニュー、アクセストークン、作っていればLIFFアプリ。\n"
    "  もう使わないなら、https://manager.line.biz/ でアカウントを削除します。\n"
    "- 保存したバックアップのファイル。`make deploy` のあと、`make restore FILE=…` で戻せます。",
    "- SAM's upload bucket, in the stack aws-sam-cli-managed-default. It holds nothing of the family's.\n"
    "- The LINE account, with its menu, its access token and any LIFF app.\n"
    "  If you are done with it, delete it at https://manager.line.biz/\n"
    "- Any backup file. After `make deploy`, `make restore FILE=…` brings it back.",
)


def remove(checkout: Checkout, account: Account) -> None:
    announce(account)
    stack, vault = stack_at_rest(account), Vault(account)
    if stack is None and vault.read() == NO_SECRETS:
        raise Problem(say(NOTHING_HERE))
    table, path = table_of(account, stack), usual_path(account.stack_name)
    if table and confirm(say(BACK_UP_FIRST, path=path), default=True):
        back_up(store_of(account, table), "aws", path)
    print(say(LEAVES))
    if table:
        print(say(TABLE_LEFT, region=account.region, table=table))
    print(say(OTHERS_LEFT), end="\n\n")
    if not confirm(say(SURE)):
        raise Problem(say(KEPT))
    if stack:
        delete_stack(checkout, account)
    # Last, so that a bot whose stack could not be deleted still has them.
    vault.write(NO_SECRETS)
    print(say(REMOVED))
