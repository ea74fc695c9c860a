"""Lend the SAM CLI our sign-in.

Its own, older botocore would renew an `aws login` in the region of the deploy, and AWS renews one only in the
region that gave it. So SAM is shown no profile, and asks us as it would ask a container's host.
"""

import hmac
import json
import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta

from botocore.exceptions import BotoCoreError, ClientError
from werkzeug.wrappers import Request, Response

from chabudai.cli.cloud.account import Account
from chabudai.playground.loopback import LoopbackServer

# So short that SAM asks before each call, and never holds credentials that have run out.
_LENT_FOR = timedelta(minutes=2)
_OTHER_SOURCES = (
    *("AWS_PROFILE", "AWS_DEFAULT_PROFILE", "AWS_ACCESS_KEY_ID", "AWS_WEB_IDENTITY_TOKEN_FILE"),
    *(
        "AWS_CREDENTIAL_FILE",
        "AWS_CONTAINER_CREDENTIALS_RELATIVE_URI",
        "AWS_CONTAINER_AUTHORIZATION_TOKEN_FILE",
    ),
)


@contextmanager
def lending_credentials(account: Account) -> Iterator[dict[str, str]]:
    """Gives the environment to run SAM in. No other process knows the key that it holds."""
    key = secrets.token_urlsafe()

    @Request.application
    def lend(request: Request) -> Response:
        if not hmac.compare_digest(request.headers.get("Authorization", "").encode(), key.encode()):
            return Response(status=403)
        try:
            ours = account.credentials()
        except (BotoCoreError, ClientError) as error:
            return Response(str(error), 500)
        lent = {"AccessKeyId": ours.access_key, "SecretAccessKey": ours.secret_key, "Token": ours.token}
        return Response(json.dumps(lent | {"Expiration": (datetime.now(UTC) + _LENT_FOR).isoformat()}))

    with LoopbackServer(lend) as server:
        yield {
            **{name: value for name, value in os.environ.items() if name not in _OTHER_SOURCES},
            **dict.fromkeys(("AWS_CONFIG_FILE", "AWS_SHARED_CREDENTIALS_FILE", "BOTO_CONFIG"), os.devnull),
            **({"AWS_CA_BUNDLE": account.ca_bundle} if account.ca_bundle else {}),
            "AWS_CONTAINER_CREDENTIALS_FULL_URI": server.url,
            "AWS_CONTAINER_AUTHORIZATION_TOKEN": key,
        }
