"""The bot's secrets, as secure strings in SSM Parameter Store."""

import hashlib
from dataclasses import astuple, dataclass, field
from typing import Any

from chabudai.cli.cloud.account import Account

NAMES = ("channel-secret", "channel-access-token", "passphrase", "login-channel-secret", "open")


@dataclass(frozen=True)
class Secrets:
    """In the order of `NAMES`. An empty one is not stored."""

    channel_secret: str = field(repr=False)
    access_token: str = field(repr=False)
    passphrase: str = field(repr=False)
    login_secret: str = field(default="", repr=False)
    chose_open: str = ""
    """No secret, and the bot never reads it. It tells a choice from a passphrase that was never set."""


NO_SECRETS = Secrets("", "", "")


class Vault:
    def __init__(self, account: Account) -> None:
        self._ssm = account.client("ssm")
        self._paths = [f"/{account.stack_name}/{name}" for name in NAMES]

    def read(self) -> Secrets:
        stored = self._stored()
        return Secrets(*(stored[path]["Value"] if path in stored else "" for path in self._paths))

    def write(self, secrets: Secrets) -> None:
        for path, old, new in zip(self._paths, astuple(self.read()), astuple(secrets), strict=True):
            if new and new != old:
                self._ssm.put_parameter(Name=path, Value=new, Type="SecureString", Overwrite=True)
            elif old and not new:
                self._ssm.delete_parameter(Name=path)

    def version(self) -> str:
        """Changes whenever a secret does, and tells nothing of any."""
        # A parameter that is removed and made again starts from version 1 again, hence the dates.
        history = [
            (path, item["Version"], item["LastModifiedDate"].timestamp())
            for path, item in sorted(self._stored().items())
        ]
        return f"v{hashlib.sha256(repr(history).encode()).hexdigest()[:12]}"

    def _stored(self) -> dict[str, Any]:
        found = self._ssm.get_parameters(Names=self._paths, WithDecryption=True)["Parameters"]
        return {item["Name"]: item for item in found}
