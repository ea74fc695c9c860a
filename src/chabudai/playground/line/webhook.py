"""Sign a webhook body, and wrap it as API Gateway does."""

import base64
import hashlib
import hmac
from datetime import UTC, datetime

from chabudai.playground.line.wire import Json

_HOST = "playground.execute-api.ap-northeast-1.amazonaws.com"
_USER_AGENT = "LineBotWebhook/2.0"


def sign(secret: str, body: bytes) -> str:
    return base64.b64encode(hmac.digest(secret.encode(), body, hashlib.sha256)).decode()


def webhook_headers(signature: str | None) -> dict[str, str]:
    headers = {"content-type": "application/json; charset=utf-8", "user-agent": _USER_AGENT}
    return headers if signature is None else {**headers, "x-line-signature": signature}


def lambda_request(
    body: bytes, signature: str | None, *, at: float = 0, base64_encoded: bool = False
) -> Json:
    """HTTP API payload 2.0 for `POST /callback`."""
    return {
        "version": "2.0",
        "routeKey": "POST /callback",
        "rawPath": "/callback",
        "rawQueryString": "",
        "headers": {"host": _HOST, "content-length": str(len(body)), **webhook_headers(signature)},
        "requestContext": {
            "accountId": "123456789012",
            "apiId": "playground",
            "domainName": _HOST,
            "domainPrefix": "playground",
            "http": {
                "method": "POST",
                "path": "/callback",
                "protocol": "HTTP/1.1",
                "sourceIp": "192.0.2.1",
                "userAgent": _USER_AGENT,
            },
            "requestId": hashlib.sha256(body).hexdigest()[:16],
            "routeKey": "POST /callback",
            "stage": "$default",
            "time": datetime.fromtimestamp(at, UTC).strftime("%d/%b/%Y:%H:%M:%S +0000"),
            "timeEpoch": int(at * 1000),
        },
        "body": (base64.b64encode(body) if base64_encoded else body).decode(),
        "isBase64Encoded": base64_encoded,
    }
