"""The yardstick: an echo bot as LINE's and AWS's guides would have it, with one read from DynamoDB."""

import io
import os
from typing import Any

import boto3
from flask import Flask, request
from linebot.v3 import WebhookParser
from linebot.v3.messaging import ApiClient, Configuration, MessagingApi, ReplyMessageRequest, TextMessage

app = Flask(__name__)
parser = WebhookParser(os.environ["LINE_CHANNEL_SECRET"])
configuration = Configuration(
    host=os.environ["LINE_API_URL"], access_token=os.environ["LINE_CHANNEL_ACCESS_TOKEN"]
)
dynamodb = boto3.client("dynamodb")


@app.post("/callback")
def callback() -> str:
    for event in parser.parse(request.get_data(as_text=True), request.headers["X-Line-Signature"]):
        key = {"pk": {"S": f"table#{event.source.group_id}"}}
        dynamodb.get_item(TableName=os.environ["TABLE_NAME"], Key=key, ConsistentRead=True)
        echo = [TextMessage(text=event.message.text)]
        with ApiClient(configuration) as client:
            MessagingApi(client).reply_message(
                ReplyMessageRequest(replyToken=event.reply_token, messages=echo)
            )
    return "OK"


def handler(event: dict[str, Any], context: object) -> dict[str, int]:
    """The least that joins API Gateway to Flask, so that no adapter library slows the yardstick."""
    body = event["body"].encode()
    environ = {
        "REQUEST_METHOD": "POST",
        "PATH_INFO": event["rawPath"],
        "HTTP_HOST": event["headers"]["host"],
        "HTTP_X_LINE_SIGNATURE": event["headers"]["x-line-signature"],
        "CONTENT_LENGTH": str(len(body)),
        "wsgi.url_scheme": "https",
        "wsgi.input": io.BytesIO(body),
    }
    with app.request_context(environ):
        return {"statusCode": app.full_dispatch_request().status_code}
