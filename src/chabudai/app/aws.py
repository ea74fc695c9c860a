"""AWS clients that give up in time."""

from typing import Any

import boto3
from botocore.config import Config


def aws_client(service: str, tries: int = 1) -> Any:
    """One try by default: storage retries by itself, within the event's deadline."""
    config = Config(connect_timeout=1, read_timeout=2, retries={"total_max_attempts": tries})
    return boto3.client(service, config=config)
