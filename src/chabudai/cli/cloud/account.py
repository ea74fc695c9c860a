"""The AWS account, and the bot's stack in it."""

import os
import shlex
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

import boto3
from botocore.config import Config
from botocore.exceptions import BotoCoreError, ClientError, MissingDependencyException, NoCredentialsError

from chabudai.cli.problem import Problem
from chabudai.cli.target import DEFAULT_REGION

_PATIENCE = Config(connect_timeout=5, read_timeout=20, retries={"mode": "standard"})
_SIGN_IN = "Sign in with `aws configure` or `aws sso login`, or set AWS_PROFILE, then try again."


@dataclass(frozen=True)
class Stack:
    status: str
    parameters: dict[str, str]
    outputs: dict[str, str]

    @property
    def is_stuck(self) -> bool:
        """CloudFormation will not update such a stack."""
        return self.status in ("ROLLBACK_COMPLETE", "ROLLBACK_FAILED", "CREATE_FAILED", "DELETE_FAILED")


class Account:
    def __init__(self, stack_name: str, region: str | None) -> None:
        self._session = boto3.Session()
        self.stack_name = stack_name
        # The AWS CLI puts AWS_REGION first, but boto3 does not read it.
        self.region: str = (
            region or os.environ.get("AWS_REGION") or self._session.region_name or DEFAULT_REGION
        )

    def client(self, service: str) -> Any:
        return self._session.client(service, region_name=self.region, config=_PATIENCE)

    def describe(self) -> str:
        number = self.client("sts").get_caller_identity()["Account"]
        return f"AWS account {number}, region {self.region}, stack {self.stack_name}"

    def stack(self) -> Stack | None:
        try:
            (found,) = self.client("cloudformation").describe_stacks(StackName=self.stack_name)["Stacks"]
        except ClientError as error:
            # A missing stack has no error code of its own.
            if "does not exist" in str(error):
                return None
            raise
        return Stack(
            found["StackStatus"],
            {item["ParameterKey"]: item["ParameterValue"] for item in found.get("Parameters", ())},
            {item["OutputKey"]: item["OutputValue"] for item in found.get("Outputs", ())},
        )

    def has_table(self, name: str) -> bool:
        dynamodb = self.client("dynamodb")
        try:
            return dynamodb.describe_table(TableName=name)["Table"]["TableStatus"] in ("ACTIVE", "UPDATING")
        except dynamodb.exceptions.ResourceNotFoundException:
            return False

    @property
    def how_to_start_over(self) -> str:
        delete = f".venv-sam/bin/sam delete --stack-name {self.stack_name} --region {self.region}"
        return f"Run `{delete}`, then `make deploy`."


@contextmanager
def explained_aws_errors() -> Iterator[None]:
    try:
        yield
    except NoCredentialsError as error:
        raise Problem(f"No AWS credentials were found. {_SIGN_IN}") from error
    except MissingDependencyException as error:
        # botocore's own advice would install it for some other Python.
        install = shlex.join([sys.executable, "-m", "pip", "install", "botocore[crt]"])
        raise Problem(f"`aws login` needs one more library. Run this, then try again:\n{install}") from error
    except ClientError as error:
        denied = "AccessDenied" in error.response.get("Error", {}).get("Code", "")
        remedy = "Use an AWS user or role with administrator access." if denied else _SIGN_IN
        raise Problem(f"AWS refused: {error}\n{remedy}") from error
    except BotoCoreError as error:
        raise Problem(
            f"AWS could not be used: {error}\nCheck the network and the region. {_SIGN_IN}"
        ) from error
