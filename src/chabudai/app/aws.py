"""AWS clients that give up in time. They are boto3's own, without the S3 machinery that it imports."""

import os
from functools import cache
from typing import Any

from botocore.config import Config
from botocore.session import get_session

from chabudai.storage.direct import DirectDynamoDB


def aws_client(service: str, tries: int = 1) -> Any:
    config = Config(connect_timeout=1, read_timeout=2, retries={"total_max_attempts": tries})
    # Of the two usual variables, botocore reads only AWS_DEFAULT_REGION.
    region = session().get_config_variable("region") or os.environ.get("AWS_REGION")
    return session().create_client(service, region_name=region, config=config)


def dynamodb_client() -> DirectDynamoDB:
    """One try a call: storage retries by itself, within the event's deadline."""
    return DirectDynamoDB(aws_client("dynamodb"), session())


@cache
def session() -> Any:
    """Shared, so that the second client does not read AWS's endpoints and the credentials again."""
    return get_session()
