"""Not every gateway fills in every field of an event."""

import pytest

from chabudai.web.http import HttpRequest


@pytest.mark.parametrize(
    "event",
    [
        {"routeKey": "GET /table/state", "rawQueryString": "seat=2"},
        {
            "routeKey": "$default",
            "requestContext": {"http": {"method": "GET"}},
            "queryStringParameters": {"seat": "2"},
        },
    ],
)
def test_the_method_and_the_query_are_read_from_whichever_field_has_them(event):
    request = HttpRequest.of({"rawPath": "/table/state", **event})
    assert (request.method, request.path, request.query) == ("GET", "/table/state", {"seat": "2"})
