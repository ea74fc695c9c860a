"""From the gateway's event to a request, and from an answer to the gateway's shape."""

import base64
import gzip
import json

import pytest

from chabudai.web.http import HttpRequest, Rejected, compact, file_response, response
from tests.support.page import page_event

PRIVATE = {"cache-control": "no-store", "x-content-type-options": "nosniff", "referrer-policy": "no-referrer"}


def request(**event):
    return HttpRequest.of({"rawPath": "/table/act", "routeKey": "POST /table/act", **event})


def status_of(call):
    with pytest.raises(Rejected) as caught:
        call()
    return caught.value.status, caught.value.error


def test_an_answer_is_never_cached_or_sniffed_and_sends_no_referrer():
    assert response(304, etag="x") == {"statusCode": 304, "headers": PRIVATE | {"etag": "x"}, "body": ""}
    assert response(200, "{}")["headers"] == PRIVATE | {"content-type": "application/json; charset=utf-8"}


def test_json_has_no_spaces_and_kana_are_not_escaped():
    assert compact({"あ": [1, 2]}) == '{"あ":[1,2]}'


def test_only_a_compressed_file_goes_as_base64():
    zipped = {"content-encoding": "gzip"}
    assert file_response(200, {}, b"abc") == {"statusCode": 200, "headers": {}, "body": "abc"}
    assert file_response(200, zipped, b"abc") == {
        "statusCode": 200,
        "headers": zipped,
        "body": "YWJj",
        "isBase64Encoded": True,
    }


def test_the_page_comes_through_the_handler_compressed_and_with_its_guards(family):
    answer = family.home.webhook(page_event("GET", "/table", **{"accept-encoding": "gzip"}), None)
    packed = base64.b64decode(answer["body"])
    assert b"<html" in gzip.decompress(packed)
    assert packed[4:8] == bytes(4), "With no time in it, every container sends the same bytes"
    assert answer["headers"].items() >= {
        ("cache-control", "no-cache"),
        ("content-encoding", "gzip"),
        ("content-type", "text/html; charset=utf-8"),
        ("referrer-policy", "no-referrer"),
        ("vary", "accept-encoding"),
        ("x-content-type-options", "nosniff"),
    }


def test_a_body_may_come_as_base64():
    assert request(body=base64.b64encode(b'{"a":1}').decode(), isBase64Encoded=True).json() == {"a": 1}


def test_a_body_may_have_16_kb_and_no_more():
    body = json.dumps({"a": "x" * (16 * 1024 - 9)})
    assert list(request(body=body).json()) == ["a"]
    assert status_of(request(body=body + " ").json) == (413, "body_too_large")
    assert status_of(request().json) == (400, "malformed")


@pytest.mark.parametrize(
    ("text", "seat"), [("0", 0), ("12345678", 12345678), ("123456789", None), ("２", None), ("-1", None)]
)
def test_a_seat_is_a_few_ascii_digits(text, seat):
    asked = request(queryStringParameters={"seat": text})
    assert status_of(asked.seat) == (400, "malformed") if seat is None else asked.seat() == seat
