"""A DynamoDB that stalls, met through botocore's real client. Sockets' time-outs are read, not timed."""

import socket
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from botocore.exceptions import ReadTimeoutError
from botocore.session import get_session
from werkzeug.wrappers import Response

from chabudai.app import aws
from chabudai.deadline import Deadline
from chabudai.playground.loopback import LoopbackServer
from chabudai.service.ports import LEFT_FOR_LAMBDA
from chabudai.service.store import Unavailable
from chabudai.storage.dynamodb import DynamoDBStore


def leaving(seconds):
    """On a clock that stands still."""
    return Deadline(seconds, lambda: 0, lambda pause: None)


@pytest.fixture
def server(monkeypatch):
    """It answers only while `answers` is set."""

    def serve(environ, start_response):
        server.calls += 1
        server.answers.wait(60)
        return Response("{}")(environ, start_response)

    with LoopbackServer(serve) as server:
        server.calls, server.answers = 0, threading.Event()
        monkeypatch.setenv("AWS_ENDPOINT_URL_DYNAMODB", server.url)
        yield server
        server.answers.set()


@pytest.fixture
def waits(monkeypatch):
    """The time-out under which each answer was awaited, by thread."""
    waits, makefile = {}, socket.socket.makefile

    def noted(self, *arguments, **options):
        if self.gettimeout() is not None:
            waits.setdefault(threading.get_ident(), []).append(self.gettimeout())
        return makefile(self, *arguments, **options)

    monkeypatch.setattr(socket.socket, "makefile", noted)
    return lambda: waits.pop(threading.get_ident())


@pytest.mark.parametrize(("left", "wait"), [(9, aws.READ_TIMEOUT), (1.75, 1.75)])
def test_an_answer_is_awaited_no_longer_than_the_deadline_allows(server, waits, left, wait):
    server.answers.set()
    DynamoDBStore(aws.dynamodb_client(), "games").get("key", leaving(left))

    assert max(waits()) == wait


def test_calls_side_by_side_each_keep_to_their_own_deadline(server, waits):
    server.answers.set()
    store = DynamoDBStore(aws.dynamodb_client(), "games")

    def wait_of(left):
        store.get("key", leaving(left))
        return max(waits())

    lefts = [1.5, 1.6, 1.7, 1.8]
    with ThreadPoolExecutor(len(lefts)) as threads:
        assert list(threads.map(wait_of, lefts)) == lefts


def test_a_stalled_call_is_given_up_at_the_deadline_and_not_tried_again(server):
    store = DynamoDBStore(aws.dynamodb_client(), "games")
    with pytest.raises(Unavailable) as raised:
        store.get("key", Deadline(time.monotonic() + 0.5, time.monotonic, time.sleep))

    assert isinstance(raised.value.__cause__, ReadTimeoutError | None)
    assert server.calls <= 1


def test_a_plain_boto3_client_keeps_to_the_deadline_too_though_it_retries_by_itself(server, waits):
    client = get_session().create_client("dynamodb")
    now = [0]
    client.meta.events.register("needs-retry", lambda **_: now.append(1))
    with pytest.raises(Unavailable):
        DynamoDBStore(client, "games").get("key", Deadline(0.05, lambda: now[-1], time.sleep))

    assert waits() == [0.05]

    server.answers.set()
    client.get_item(TableName="games", Key={"pk": {"S": "its owner's own call"}})
    assert waits() == [client.meta.config.read_timeout]


def test_connecting_shaking_hands_and_sending_fit_into_the_time_that_the_deadline_keeps_back(server):
    config = aws.dynamodb_client().meta.config

    assert 3 * config.connect_timeout < LEFT_FOR_LAMBDA
    assert config.retries["total_max_attempts"] == 1
