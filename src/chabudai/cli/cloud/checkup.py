"""The doctor's checks, from AWS outwards to LINE. Each is made if those that it rests on allow."""

from collections.abc import Iterator

from chabudai.cli.cloud.account import Account, Stack
from chabudai.cli.cloud.channel_checks import examine_channel
from chabudai.cli.cloud.findings import DEPLOY, Finding, broken, fine, note
from chabudai.cli.cloud.function_check import check_function
from chabudai.cli.cloud.liff import check_liff
from chabudai.cli.cloud.new_account import check_plan, settle_region
from chabudai.cli.cloud.page_check import check_page
from chabudai.cli.cloud.recent_errors import check_recent_errors
from chabudai.cli.cloud.vault import Secrets, Vault
from chabudai.language import Text

WHOLE_CPU_MEGABYTES = 1769

SIGNED_IN = Text("{where} を点検します。", "Signed in to {where}.")
NO_STACK = Text("そのスタックはありません。", "There is no such stack.")
DEPLOY_OR_NAME = Text(
    "`make deploy` を実行してください。別の場所にあるなら、その --region と --stack を指定してください。",
    "Run `make deploy`. If it is elsewhere, name its --region and --stack.",
)
NOT_READY = Text("スタックができあがっていません: {status}", "The stack is not ready: {status}.")
WAIT = Text("できあがるのを待つか、`make deploy` を実行してください。", "Wait for it, or run `make deploy`.")
LITTLE_MEMORY = Text(
    "ボットのメモリが {memory} MB なので、ひさしぶりの返事が遅れることがあります。",
    "The bot has {memory} MB of memory, so its first answer after a quiet spell may be late.",
)
TRY_MORE = Text(
    "AWSは新しいアカウントの上限をだんだん上げます。"
    '`make deploy ARGS="--memory {most}"` で増やせるか試せます。',
    'AWS raises a new account\'s limit in time. To try for more: `make deploy ARGS="--memory {most}"`.',
)
OUT_OF_DATE = Text(
    "AWSの上のボットは古い版なので、テーブルの読み書きとページは試せません。",
    "The deployed bot is of an older release, so its table and page cannot be tried.",
)
TABLE_MISSING = Text("テーブル {name} がありません。", "The table {name} is missing.")
RESTORE = Text(
    "DynamoDBのコンソールで、AWSのバックアップを同じ名前に復元してください。または、{start_over}"
    "バックアップのファイルがあれば、そのあと `make restore FILE=…` で戻せます。",
    "Restore a backup under that name in DynamoDB's console, or start again: {start_over} "
    "If you have a backup file, `make restore FILE=…` then brings it back.",
)
NO_SECRET = Text("チャネルシークレットが保存されていません。", "The channel secret is not stored.")
NO_TOKEN = Text("チャネルアクセストークンが保存されていません。", "The channel access token is not stored.")
SECRET_CHANGED = Text(
    "前回のデプロイのあとで値が変わったので、ボットはまだ古い値を使っているかもしれません。",
    "A secret changed after the last deploy, so the bot may still hold the old one.",
)
CLOSED = Text(
    "ボットは、あいことばを言ったグループでだけ動きます。あいことばは `make deploy` の最後に出ます。",
    "The bot is closed: it serves only groups that have said the passphrase, which `make deploy` shows.",
)
OPEN_BY_CHOICE = Text(
    "選んだとおり、ボットはだれでも使えます。知らない人にプッシュやお金を使われることがあります。",
    "The bot is open, as you chose: anyone who finds it can spend your pushes and money.",
)
HOW_TO_CLOSE = Text(
    "家族だけにするには、`make deploy` であいことばを聞かれたときに + と答えます。",
    "To close it, run `make deploy` and answer + when it asks for a passphrase.",
)
OPEN_UNASKED = Text(
    "あいことばがないので、知らない人にプッシュやお金を使われることがあります。",
    "The bot is open: it has no passphrase, so anyone who finds it can spend your pushes and money.",
)


def examine(account: Account) -> Iterator[Finding]:
    yield from settle_region(account)
    yield fine(SIGNED_IN, where=account.describe())
    yield from check_plan(account)
    stack = account.stack()
    if stack is None:
        yield broken(NO_STACK, DEPLOY_OR_NAME)
    elif stack.is_stuck or not stack.outputs:
        remedy = account.how_to_start_over if stack.is_stuck else WAIT
        yield broken(NOT_READY, remedy, status=stack.status)
    else:
        # Read first, so that errors which the checks themselves cause are not told twice.
        recent_errors = list(check_recent_errors(account, stack))
        yield from _examine_aws(account, stack)
        yield from _examine_line(account, stack)
        yield from recent_errors


def _examine_aws(account: Account, stack: Stack) -> Iterator[Finding]:
    memory = int(stack.parameters.get("MemorySize", WHOLE_CPU_MEGABYTES))
    if memory < WHOLE_CPU_MEGABYTES:
        yield note(LITTLE_MEMORY, TRY_MORE, memory=memory, most=WHOLE_CPU_MEGABYTES)
    table = stack.outputs["TableName"]
    if not account.has_table(table):
        yield broken(TABLE_MISSING, RESTORE, name=table, start_over=account.how_to_start_over)
    elif "WebhookFunctionName" in stack.outputs:
        yield check_function(account, stack.outputs["WebhookFunctionName"])
        yield check_page(stack.outputs["PageUrl"])
    else:
        yield note(OUT_OF_DATE, DEPLOY)


def _examine_line(account: Account, stack: Stack) -> Iterator[Finding]:
    vault = Vault(account)
    secrets = vault.read()
    yield _check_who_may_play(secrets)
    if not secrets.channel_secret:
        yield broken(NO_SECRET, DEPLOY)
    if not secrets.access_token:
        yield broken(NO_TOKEN, DEPLOY)
        return
    if vault.version() != stack.parameters.get("SecretsVersion"):
        yield note(SECRET_CHANGED, DEPLOY)
    yield from examine_channel(secrets.access_token, stack)
    yield check_liff(stack, secrets.login_secret)


def _check_who_may_play(secrets: Secrets) -> Finding:
    if secrets.passphrase:
        return fine(CLOSED)
    return note(OPEN_BY_CHOICE, HOW_TO_CLOSE) if secrets.chose_open else broken(OPEN_UNASKED, DEPLOY)
