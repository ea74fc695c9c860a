"""Have LINE send the bot a signed test message, and read the result."""

import time

from chabudai.cli.cloud.channel import Channel, LineRefused
from chabudai.cli.cloud.findings import Finding, broken, fine, note

TRIES = 3
PAUSE = 3.0


def check_delivery(channel: Channel, url: str, log_group: str) -> Finding:
    try:
        result = channel.test_webhook(url)
        # A stack that is seconds old may not answer yet, nor its very first container in time.
        for _ in range(TRIES - 1):
            if result.success or result.status_code == 401:
                break
            time.sleep(PAUSE)
            result = channel.test_webhook(url)
    except LineRefused as refusal:
        if refusal.status != 429:
            raise
        return note("The webhook was not tested: LINE allows 60 tests an hour.", "Run `make doctor` later.")
    if result.success:
        return fine("LINE's test message reached the bot, and the channel secret is right.")
    if result.status_code == 401:
        return broken(
            "The stored channel secret is wrong: the bot refuses LINE's signature.",
            "Run `make deploy` and paste the channel secret from the Basic settings tab.",
        )
    read_logs = f"Read the CloudWatch log group {log_group}, then run `make deploy`."
    if result.reason == "REQUEST_TIMEOUT":
        return broken("The bot did not answer LINE's test message in time.", read_logs)
    if result.reason == "ERROR_STATUS_CODE":
        return broken(f"The bot answered LINE's test message with status {result.status_code}.", read_logs)
    return broken(f"LINE could not reach {url}: {result.detail}", "Wait a minute, then run `make deploy`.")
