"""The steps of a deploy. Each is safe to repeat, so the cure for any failure is to run it again."""

import os
import subprocess
from collections.abc import Mapping

from chabudai.cli.checkout import Checkout
from chabudai.cli.cloud.account import Account, Stack
from chabudai.cli.cloud.channel import Channel, add_friend_link
from chabudai.cli.cloud.delivery import check_delivery
from chabudai.cli.cloud.findings import Health
from chabudai.cli.cloud.questions import ask_secrets, confirm
from chabudai.cli.cloud.rich_menu import install_menu
from chabudai.cli.cloud.switches import ALL_SWITCHES
from chabudai.cli.cloud.vault import Vault
from chabudai.cli.problem import Problem


def deploy(checkout: Checkout, account: Account, settings: Mapping[str, str]) -> None:
    print(f"Deploying to {account.describe()}.\n")
    before = account.stack()
    if before and before.is_stuck:
        raise Problem(f"An earlier attempt left the stack in {before.status}. {account.how_to_start_over}")

    vault = Vault(account)
    secrets = ask_secrets(vault.read())
    channel = Channel(secrets.access_token)
    bot = channel.bot()
    if bot is None:
        raise Problem(
            "LINE does not accept that access token. Nothing was changed.\n"
            "Issue a long-lived one at the foot of the Messaging API tab, and run `make deploy` again."
        )
    _check_channel_is_free(channel, before)
    vault.write(secrets)

    stack = _deploy_stack(checkout, account, {**settings, "SecretsVersion": vault.version()})
    url = stack.outputs["WebhookUrl"]
    channel.set_webhook(url)
    install_menu(channel)
    delivery = check_delivery(channel, url, stack.outputs["WebhookLogGroup"])
    if delivery.health is Health.BROKEN:
        raise Problem(str(delivery))

    print(f"\n{delivery}\n\n{bot.display_name} is deployed. Three things are left:")
    print(f"\n1. Set the switches that only a person can:\n{ALL_SWITCHES}")
    print(f"\n2. Have everyone add the bot as a friend: {add_friend_link(bot)}")
    first = "あいことば (or passphrase) and your passphrase, then " if secrets.passphrase else ""
    print(f"\n3. Invite it to the family's group, and say {first}あそぶ (or play).")


def _check_channel_is_free(channel: Channel, stack: Stack | None) -> None:
    """A channel has one webhook. A forgotten --region would otherwise cut a family off from its games."""
    webhook = channel.webhook()
    if webhook is None or (stack and webhook.endpoint == stack.outputs.get("WebhookUrl")):
        return
    print(f"This channel already sends its messages to {webhook.endpoint}, which is not this stack.")
    if not confirm("Send them to this stack instead?"):
        raise Problem("Nothing was changed. To update a bot elsewhere, name its --region and --stack.")


def _deploy_stack(checkout: Checkout, account: Account, parameters: Mapping[str, str]) -> Stack:
    # SAM keeps the previous value of any parameter that is left out.
    command = checkout.sam(
        *("deploy", "--template-file", checkout.built_template),
        *("--stack-name", account.stack_name, "--region", account.region),
        *("--capabilities", "CAPABILITY_IAM", "--resolve-s3"),
        *("--no-confirm-changeset", "--no-fail-on-empty-changeset"),
        *("--parameter-overrides", *(f'{name}="{value}"' for name, value in parameters.items())),
    )
    print(flush=True)
    failed = subprocess.run(
        command, cwd=checkout.root, env=os.environ | {"SAM_CLI_TELEMETRY": "0"}
    ).returncode
    stack = account.stack()
    if failed or stack is None:
        raise Problem(
            "AWS did not finish the deploy. The reason is above.\n"
            "Mend that and run `make deploy` again. The values that you gave are stored."
        )
    return stack
