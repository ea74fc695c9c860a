"""The AWS account, and the bot's stack in it."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import boto3
import botocore.session
from botocore.config import Config
from botocore.exceptions import ClientError

from chabudai.cli.localized import say
from chabudai.cli.target import DEFAULT_REGION
from chabudai.language import Text

_PATIENCE = Config(connect_timeout=5, read_timeout=20, retries={"mode": "standard"})

WHERE = Text(
    "AWSアカウント {number}、リージョン {region}、スタック {stack}",
    "AWS account {number}, region {region}, stack {stack}",
)
START_OVER = Text(
    "`{delete}` を実行してから、`make deploy` を実行してください。", "Run `{delete}`, then `make deploy`."
)


@dataclass(frozen=True)
class Stack:
    status: str
    parameters: dict[str, str]
    outputs: dict[str, str]

    @property
    def is_stuck(self) -> bool:
        """CloudFormation will not update such a stack."""
        return self.status in ("ROLLBACK_COMPLETE", "ROLLBACK_FAILED", "CREATE_FAILED", "DELETE_FAILED")

    @property
    def is_busy(self) -> bool:
        # A stack that is "in review" has only a change set, and waits for nothing.
        return self.status.endswith("_IN_PROGRESS") and self.status != "REVIEW_IN_PROGRESS"


class Account:
    def __init__(self, stack_name: str, region: str | None) -> None:
        settings = botocore.session.get_session()
        configured = settings.get_config_variable("region")
        self.ca_bundle: str | None = settings.get_config_variable("ca_bundle")
        self.stack_name = stack_name
        self.region_was_named = region is not None
        # The AWS CLI puts AWS_REGION first, but boto3 does not read it.
        exported = os.environ.get("AWS_REGION")
        self.region: str = region or exported or configured or DEFAULT_REGION
        # An `aws login` that does not record its region is renewed in the session's.
        self._session = boto3.Session(
            botocore_session=settings, region_name=configured or exported or self.region
        )

    def credentials(self) -> Any:
        """Renewed, if they were about to run out."""
        return self._session.get_credentials().get_frozen_credentials()

    def client(self, service: str, region: str | None = None) -> Any:
        return self._session.client(service, region_name=region or self.region, config=_PATIENCE)

    def describe(self) -> str:
        number = self.client("sts").get_caller_identity()["Account"]
        return say(WHERE, number=number, region=self.region, stack=self.stack_name)

    def stack(self) -> Stack | None:
        try:
            (found,) = self.client("cloudformation").describe_stacks(StackName=self.stack_name)["Stacks"]
        except ClientError as error:
            if _is_no_such_stack(error):
                return None
            raise
        return Stack(
            found["StackStatus"],
            {item["ParameterKey"]: item.get("ParameterValue", "") for item in found.get("Parameters", ())},
            {item["OutputKey"]: item["OutputValue"] for item in found.get("Outputs", ())},
        )

    def stack_events(self) -> Iterator[dict[str, Any]]:
        """The newest first."""
        pages = self.client("cloudformation").get_paginator("describe_stack_events")
        try:
            yield from pages.paginate(StackName=self.stack_name).search("StackEvents[]")
        except ClientError as error:
            if not _is_no_such_stack(error):
                raise

    def delete_stack(self) -> None:
        self.client("cloudformation").delete_stack(StackName=self.stack_name)

    def has_table(self, name: str) -> bool:
        dynamodb = self.client("dynamodb")
        try:
            return dynamodb.describe_table(TableName=name)["Table"]["TableStatus"] in ("ACTIVE", "UPDATING")
        except dynamodb.exceptions.ResourceNotFoundException:
            return False

    @property
    def how_to_start_over(self) -> Text:
        delete = f'make remove ARGS="--stack {self.stack_name} --region {self.region}"'
        return START_OVER.fill(delete=delete)


def _is_no_such_stack(error: ClientError) -> bool:
    """A missing stack has no error code of its own."""
    return "does not exist" in str(error)
