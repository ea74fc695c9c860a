"""The doctor's checks, from AWS outwards to LINE. Each is made if those that it rests on allow."""

from collections.abc import Iterator

from chabudai.cli.cloud import rich_menu
from chabudai.cli.cloud.account import Account, Stack
from chabudai.cli.cloud.channel import Channel, add_friend_link
from chabudai.cli.cloud.delivery import check_delivery
from chabudai.cli.cloud.findings import Finding, broken, fine, note
from chabudai.cli.cloud.switches import CONSOLE, USE_WEBHOOK
from chabudai.cli.cloud.vault import Vault

DEPLOY = "Run `make deploy`."
MOST_PHONES = 6


def examine(account: Account) -> Iterator[Finding]:
    yield fine(f"Signed in to {account.describe()}.")
    stack = account.stack()
    if stack is None:
        yield broken(
            "There is no such stack.", f"{DEPLOY} If it is elsewhere, name its --region and --stack."
        )
        return
    if stack.is_stuck or not stack.outputs:
        remedy = account.how_to_start_over if stack.is_stuck else "Wait for it, or run `make deploy`."
        yield broken(f"The stack is not ready: {stack.status}.", remedy)
        return
    yield _table(account, stack.outputs["TableName"])

    vault = Vault(account)
    secrets = vault.read()
    if not secrets.channel_secret:
        yield broken("The channel secret is not stored.", DEPLOY)
    if not secrets.access_token:
        yield broken("The channel access token is not stored.", DEPLOY)
        return
    if vault.version() != stack.parameters.get("SecretsVersion"):
        yield note("A secret changed after the last deploy, so the bot may still hold the old one.", DEPLOY)
    yield from _examine_channel(Channel(secrets.access_token), stack)


def _table(account: Account, name: str) -> Finding:
    if account.has_table(name):
        return fine(f"The table {name} is there.")
    return broken(
        f"The table {name} is missing.",
        f"Restore a backup under that name, or start with no games: {account.how_to_start_over}",
    )


def _examine_channel(channel: Channel, stack: Stack) -> Iterator[Finding]:
    bot = channel.bot()
    if bot is None:
        yield broken(
            "LINE does not accept the stored access token.",
            "Issue a new one in the Messaging API tab, then run `make deploy` and paste it.",
        )
        return
    yield fine(f"The access token is that of {bot.display_name}: {add_friend_link(bot)}")
    url = stack.outputs["WebhookUrl"]
    yield from _webhook(channel, url)
    yield check_delivery(channel, url, stack.outputs["WebhookLogGroup"])
    if rich_menu.is_installed(channel):
        yield fine("The 1:1 chat has its menu.")
    else:
        yield note("The 1:1 chat's menu is missing or old.", DEPLOY)
    yield _pushes(channel)


def _webhook(channel: Channel, url: str) -> Iterator[Finding]:
    webhook = channel.webhook()
    if webhook is None:
        yield broken("The channel has no webhook URL.", DEPLOY)
        return
    if webhook.endpoint == url:
        yield fine(f"The webhook URL is {url}")
    else:
        yield broken(f"The webhook URL is {webhook.endpoint}, not this stack's.", DEPLOY)
    if not webhook.active:
        yield broken("The webhook is switched off.", f"Turn on {USE_WEBHOOK} in {CONSOLE}")


def _pushes(channel: Channel) -> Finding:
    allowance = channel.push_allowance()
    if allowance is None:
        return fine("This plan has no limit on pushes.")
    left = max(allowance - channel.pushes_used(), 0)
    fact = f"About {left} of {allowance} pushes are left this month."
    if left >= MOST_PHONES:
        return fine(fact)
    return note(fact, "Games still work: each player taps てふだ in the 1:1 chat to see their hand.")
