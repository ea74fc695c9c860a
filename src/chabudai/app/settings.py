"""Settings from the environment, and secrets from SSM where the environment has none."""

import os

from pydantic import BaseModel, ConfigDict, Field

from chabudai.app.aws import aws_client
from chabudai.event_log import Loggable

VARIABLES = {
    "table_name": "TABLE_NAME",
    "channel_secret": "LINE_CHANNEL_SECRET",
    "access_token": "LINE_CHANNEL_ACCESS_TOKEN",
    "line_api_url": "LINE_API_URL",
    "passphrase": "PASSPHRASE",
    "time_zone": "TIME_ZONE",
    "public_url": "PUBLIC_URL",
    "liff_id": "LIFF_ID",
    "login_channel_id": "LOGIN_CHANNEL_ID",
    "login_channel_secret": "LINE_LOGIN_CHANNEL_SECRET",
}
PARAMETERS = {
    "access_token": "channel-access-token",
    "channel_secret": "channel-secret",
    "passphrase": "passphrase",
}
LIFF_PARAMETERS = {"login_channel_secret": "login-channel-secret"}


class MissingSetting(Loggable):
    """Its message names the setting and never holds a value, so it may be logged."""


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)

    table_name: str
    access_token: str = Field(repr=False)
    channel_secret: str = Field(default="", repr=False)
    passphrase: str = Field(default="", repr=False)
    line_api_url: str = "https://api.line.me"
    time_zone: str = "Asia/Tokyo"
    public_url: str = ""
    liff_id: str = ""
    login_channel_id: str = ""
    login_channel_secret: str = Field(default="", repr=False)

    @classmethod
    def from_environment(cls, takes_webhooks: bool = True) -> "Settings":
        """A function that takes no webhooks needs only the token. With the secret too, it can send links."""
        values = {field: os.environ[name] for field, name in VARIABLES.items() if os.environ.get(name)}
        needed = ["access_token", "channel_secret"] if takes_webhooks else ["access_token"]
        if "table_name" in values and not all(field in values for field in needed):
            names = PARAMETERS | (LIFF_PARAMETERS if takes_webhooks and "liff_id" in values else {})
            values = _from_ssm(names) | values
        if missing := [VARIABLES[field] for field in ("table_name", *needed) if field not in values]:
            raise MissingSetting(f"Not set: {', '.join(missing)}")
        return cls(**values)


def _from_ssm(parameters: dict[str, str]) -> dict[str, str]:
    prefix = (os.environ.get("PARAMETER_PREFIX") or "/chabudai").rstrip("/")
    names = {f"{prefix}/{name}": field for field, name in parameters.items()}
    found = aws_client("ssm", tries=2).get_parameters(Names=list(names), WithDecryption=True)
    return {names[parameter["Name"]]: parameter["Value"] for parameter in found["Parameters"]}
