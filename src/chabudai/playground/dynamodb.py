"""DynamoDB on loopback: moto, with a lock round it."""

import os
import threading
import uuid
from collections.abc import Iterable
from pathlib import Path
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

import botocore.session
from botocore.config import Config
from moto.moto_server.werkzeug_app import DomainDispatcherApplication, create_backend_app

from chabudai.playground.loopback import OWN_NAMES_WITH_DOCKER, LoopbackServer
from chabudai.playground.template import table_properties

REGION = "ap-northeast-1"
DUMMY_KEY = "playground"
DUMMY_AWS_ENVIRONMENT = {
    "AWS_ACCESS_KEY_ID": DUMMY_KEY,
    "AWS_SECRET_ACCESS_KEY": DUMMY_KEY,
    "AWS_DEFAULT_REGION": REGION,
    "AWS_REGION": REGION,
    "AWS_CONFIG_FILE": os.devnull,
    "AWS_SHARED_CREDENTIALS_FILE": os.devnull,
    "AWS_EC2_METADATA_DISABLED": "true",
}
_CREATE_TABLE_PROPERTIES = (
    "AttributeDefinitions",
    "KeySchema",
    "BillingMode",
    "GlobalSecondaryIndexes",
    "LocalSecondaryIndexes",
)
# moto keeps one store for the whole process and has no locks: two conditional writes could both win.
_STORE_LOCK = threading.Lock()


class LocalDynamoDB(LoopbackServer):
    """moto's other services, such as SSM, answer at the same address."""

    def __init__(self, *, port: int = 0, delay: float = 0.0) -> None:
        self._moto = DomainDispatcherApplication(create_backend_app)
        super().__init__(self._one_at_a_time, port=port, delay=delay, names=OWN_NAMES_WITH_DOCKER)
        self._own_client = self.client()

    def client(self, service: str = "dynamodb", **config: Any) -> Any:
        """A new boto3 client that ignores the user's profile, keys and proxy. `config` is botocore's."""
        session = botocore.session.Session(
            session_vars={
                "profile": (None, None, None, None),
                "config_file": (None, None, os.devnull, None),
                "credentials_file": (None, None, os.devnull, None),
            }
        )
        return session.create_client(
            service,
            region_name=REGION,
            endpoint_url=self.url,
            aws_access_key_id=DUMMY_KEY,
            aws_secret_access_key=DUMMY_KEY,
            config=Config(proxies={}, defaults_mode="legacy", **config),
        )

    def create_table(self, name: str | None = None, *, template: Path | None = None) -> str:
        """Make an empty table as the template declares it, and return its name."""
        name = name or f"chabudai-{uuid.uuid4().hex[:12]}"
        declared = table_properties(template)
        self._own_client.create_table(
            TableName=name, **{key: declared[key] for key in _CREATE_TABLE_PROPERTIES if key in declared}
        )
        if expiry := declared.get("TimeToLiveSpecification"):
            self._own_client.update_time_to_live(TableName=name, TimeToLiveSpecification=expiry)
        return name

    def environment(self) -> dict[str, str]:
        """The variables that point another process's boto3 here, for every service."""
        return {**DUMMY_AWS_ENVIRONMENT, "AWS_ENDPOINT_URL": self.url, "AWS_ENDPOINT_URL_DYNAMODB": self.url}

    def _one_at_a_time(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        with _STORE_LOCK:
            return list(self._moto(environ, start_response))
