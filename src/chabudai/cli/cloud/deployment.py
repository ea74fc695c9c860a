"""The steps of a deploy. Each is safe to repeat, so the cure for any failure is to run it again."""

from collections.abc import Mapping
from dataclasses import replace

from chabudai.cli.checkout import Checkout
from chabudai.cli.cloud import liff
from chabudai.cli.cloud.account import Account, Stack
from chabudai.cli.cloud.channel import Channel
from chabudai.cli.cloud.delivery import check_delivery
from chabudai.cli.cloud.findings import Health
from chabudai.cli.cloud.new_account import check_plan, settle_region
from chabudai.cli.cloud.next_steps import print_next_steps
from chabudai.cli.cloud.passphrase import admitting_line
from chabudai.cli.cloud.questions import NOTHING_CHANGED, ask_login_secret, ask_secrets, confirm
from chabudai.cli.cloud.rich_menu import install_menu
from chabudai.cli.cloud.sam import STILL_BUSY, deploy_stack
from chabudai.cli.cloud.vault import Secrets, Vault
from chabudai.cli.localized import say
from chabudai.cli.problem import Problem
from chabudai.language import Text

DEPLOYING = Text("{where} にデプロイします。\n", "Deploying to {where}.\n")
STUCK = Text(
    "前回の失敗で、スタックが {status} のままです。{remedy}",
    "An earlier attempt left the stack in {status}. {remedy}",
)
BAD_TOKEN = Text(
    "LINEがそのアクセストークンを受けつけません。何も変更していません。\n"
    "「Messaging API設定」タブのいちばん下で長期のものを発行して、"
    "もう一度 `make deploy` を実行してください。",
    "LINE does not accept that access token. Nothing was changed.\n"
    "Issue a long-lived one at the foot of the Messaging API tab, and run `make deploy` again.",
)
CHANNEL_IN_USE = Text(
    "このチャネルのメッセージは、すでに {url} に送られています。このスタックではありません。",
    "This channel already sends its messages to {url}, which is not this stack.",
)
TAKE_OVER = Text("このスタックに送るように変えますか？", "Send them to this stack instead?")
LEFT_ALONE = Text(
    "何も変更していません。別の場所のボットを更新するには、その --region と --stack を指定してください。",
    "Nothing was changed. To update a bot elsewhere, name its --region and --stack.",
)
NOW_CLOSED = Text(
    "\nあいことばが新しくなりました。それぞれのグループで次の1行を送るまで、そこのゲームは待ちます。\n\n{line}",
    "\nThe passphrase is new. Each group's game waits until someone sends this there:\n\n{line}",
)
WORKING = Text(
    "\nAWSにボットを作ります。数分かかり、そのあいだはAWSの英語の表示が続きます。",
    "\nAWS now sets the bot up, which takes a few minutes.",
)
SECOND_PASS = Text(
    "\nLIFFアプリは {liff_id} です。それをボットに教えるため、もう一度デプロイします。",
    "\nThe LIFF app is {liff_id}. Deploying once more, to tell the bot so.",
)


def deploy(checkout: Checkout, account: Account, settings: Mapping[str, str]) -> None:
    before = _stack_to_update(account)
    remembered = before.parameters if before else {}
    vault = Vault(account)
    stored = vault.read()
    secrets = ask_secrets(stored)
    channel = Channel(secrets.access_token)
    bot = channel.bot()
    if bot is None:
        raise Problem(say(BAD_TOKEN))
    login_id = settings.get("LoginChannelId", remembered.get("LoginChannelId", ""))
    is_same_login = login_id == remembered.get("LoginChannelId", "")
    secrets = _with_login_secret(secrets, login_id, ask="LoginChannelId" in settings)
    _check_channel_is_free(channel, before)
    vault.write(secrets)
    if before and secrets.passphrase not in ("", stored.passphrase):
        # Said now, since the running bot takes it up even if this deploy fails.
        print(say(NOW_CLOSED, line=admitting_line(secrets.passphrase)))

    print(say(WORKING))
    parameters = {**settings, "SecretsVersion": vault.version(), **({} if is_same_login else {"LiffId": ""})}
    stack = deploy_stack(checkout, account, parameters)
    url = stack.outputs["WebhookUrl"]
    channel.set_webhook(url)
    install_menu(channel)
    if login_id:
        _install_liff(checkout, account, stack, _login_channel(login_id, secrets.login_secret))
    delivery = check_delivery(channel, url, stack.outputs["WebhookLogGroup"])
    if delivery.health is Health.BROKEN:
        raise Problem(str(delivery))

    print("", delivery, *check_plan(account), sep="\n")
    print_next_steps(checkout, bot, secrets.passphrase, has_liff=bool(login_id))


def _stack_to_update(account: Account) -> Stack | None:
    for finding in settle_region(account):
        print(finding)
    print(say(DEPLOYING, where=account.describe()))
    stack = account.stack()
    if stack and stack.is_stuck:
        raise Problem(say(STUCK, status=stack.status, remedy=account.how_to_start_over))
    if stack and stack.is_busy:
        raise Problem(say(STILL_BUSY, status=stack.status))
    return stack


def _with_login_secret(secrets: Secrets, login_id: str, ask: bool) -> Secrets:
    if not login_id:
        return replace(secrets, login_secret="")
    secret = ask_login_secret(secrets.login_secret, secrets.channel_secret) if ask else secrets.login_secret
    try:
        _login_channel(login_id, secret)
    except Problem as problem:
        raise Problem(f"{problem}\n{say(NOTHING_CHANGED)}") from problem
    return replace(secrets, login_secret=secret)


def _login_channel(login_id: str, secret: str) -> liff.LoginChannel:
    """Signs in afresh, since a token lasts 15 minutes and a deploy can take longer."""
    channel = liff.LoginChannel.sign_in(login_id, secret)
    if channel is None:
        raise Problem(f"{say(liff.NOT_ACCEPTED, id=login_id)}\n{say(liff.GIVE_AGAIN)}")
    return channel


def _install_liff(checkout: Checkout, account: Account, stack: Stack, login: liff.LoginChannel) -> None:
    """The app needs the stack's address, and the stack needs the app's ID."""
    liff_id = login.install_app(stack.outputs["PageUrl"], stack.parameters["LiffId"])
    if liff_id != stack.parameters["LiffId"]:
        print(say(SECOND_PASS, liff_id=liff_id))
        deploy_stack(checkout, account, {"LiffId": liff_id})


def _check_channel_is_free(channel: Channel, stack: Stack | None) -> None:
    """A channel has one webhook. A forgotten --region would otherwise cut a family off from its games."""
    webhook = channel.webhook()
    if webhook is None or (stack and webhook.endpoint == stack.outputs.get("WebhookUrl")):
        return
    print(say(CHANNEL_IN_USE, url=webhook.endpoint))
    if not confirm(say(TAKE_OVER)):
        raise Problem(say(LEFT_ALONE))
