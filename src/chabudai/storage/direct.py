"""Calls to DynamoDB as plain JSON, which botocore still signs and sends.

Our requests are already in DynamoDB's wire format, as none holds bytes. Walking them through the
service model and the client's hooks took a fifth of a warm move's CPU, which put it over its goal.
"""

import json
from collections.abc import Callable
from functools import partial
from typing import Any
from zlib import crc32

from botocore.auth import SigV4Auth
from botocore.awsrequest import AWSRequest
from botocore.exceptions import ChecksumError, ClientError, NoCredentialsError
from botocore.httpsession import URLLib3Session
from botocore.utils import get_environ_proxies


class DirectDynamoDB:
    """Has the methods and errors of `client`, takes its address and time-outs, and never retries."""

    def __init__(self, client: Any, session: Any) -> None:
        self._meta = meta = client.meta
        self._credentials = session.get_credentials()
        self._http = URLLib3Session(
            verify=session.get_config_variable("ca_bundle") or True,
            proxies=get_environ_proxies(meta.endpoint_url),
            timeout=(meta.config.connect_timeout, meta.config.read_timeout),
        )

    def __getattr__(self, method: str) -> Callable[..., dict[str, Any]]:
        if method not in self._meta.method_to_api_mapping:
            raise AttributeError(method)
        return partial(self._call, self._meta.method_to_api_mapping[method])

    def _call(self, operation: str, **parameters: Any) -> dict[str, Any]:
        request = self._signed(operation, parameters)
        # This is the hook by which moto's mock_aws answers. Without it, a test would reach the real AWS.
        _, mocked = self._meta.events.emit_until_response(
            f"before-send.dynamodb.{operation}", request=request
        )
        response = mocked or self._http.send(request)
        if response.status_code != 200:
            raise ClientError(_error(response.status_code, response.content), operation)
        checksum = str(crc32(response.content))
        if (expected := str(response.headers.get("x-amz-crc32", checksum))) != checksum:
            raise ChecksumError(checksum_type="crc32", expected_checksum=expected, actual_checksum=checksum)
        answer: dict[str, Any] = json.loads(response.content)
        return answer

    def _signed(self, operation: str, parameters: dict[str, Any]) -> Any:
        if self._credentials is None:
            raise NoCredentialsError
        headers = {
            "X-Amz-Target": f"DynamoDB_20120810.{operation}",
            "Content-Type": "application/x-amz-json-1.0",
        }
        body = json.dumps(parameters).encode()
        request = AWSRequest("POST", self._meta.endpoint_url.rstrip("/") + "/", headers, body)
        SigV4Auth(self._credentials.get_frozen_credentials(), "dynamodb", self._meta.region_name).add_auth(
            request
        )
        return request.prepare()


def _error(status: int, body: bytes) -> dict[str, Any]:
    try:
        code = json.loads(body)["__type"].rpartition("#")[2]
    except (ValueError, LookupError, TypeError):  # Something in front of DynamoDB answered.
        code = str(status)
    return {"Error": {"Code": code}, "ResponseMetadata": {"HTTPStatusCode": status}}
