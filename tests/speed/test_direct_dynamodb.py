"""The direct calls are held to what botocore's own client does. A version that parts them fails here."""

import threading
from datetime import UTC, datetime
from types import SimpleNamespace

import pytest
from botocore.auth import AUTH_TYPE_MAPS
from botocore.exceptions import ChecksumError, ClientError, EndpointConnectionError, ReadTimeoutError
from werkzeug.wrappers import Response

from chabudai.app import aws
from chabudai.playground.loopback import LoopbackServer
from chabudai.storage.direct import DirectDynamoDB
from tests.support.family import Family
from tests.support.omompakaru import give_hint, win_topic

KEY = {"pk": {"S": "かぞく🏠"}}


@pytest.fixture
def clients(monkeypatch):
    """botocore's client and the direct one, as the handler makes them for this address."""

    def make(url):
        monkeypatch.setenv("AWS_ENDPOINT_URL_DYNAMODB", url)
        aws.session.cache_clear()
        return aws.aws_client("dynamodb"), aws.dynamodb_client()

    yield make
    aws.session.cache_clear()


def outcome(call, **parameters):
    try:
        return {key: value for key, value in call(**parameters).items() if key != "ResponseMetadata"}
    except ClientError as error:
        return error.response["Error"]["Code"], error.response["ResponseMetadata"]["HTTPStatusCode"]


def test_a_familys_evening_leaves_the_same_items_and_messages(clients, moto_server):
    def evening(client):
        family = Family(dynamodb=client, table_name=moto_server.create_table())
        family.start("おもんぱかる")
        give_hint(family, "あかい🍎")
        win_topic(family)
        family.home.pass_hours(30)
        stored = family.home.stored()
        family.hears(family.group, family.line.events.leave(family.group))
        return stored, family.home.stored(), family.group.bot_messages(), set(family.home.counted.calls)

    usual, direct = map(evening, clients(moto_server.url))

    assert direct == usual
    assert direct[-1] == {"get_item", "put_item", "update_item", "delete_item", "query"}


def test_a_failed_condition_and_a_missing_table_are_the_same_errors(clients, moto_server):
    put = {"Item": KEY, "ConditionExpression": "attribute_exists(pk)"}
    names = (moto_server.create_table(), "missing")

    usual, direct = (
        [outcome(client.put_item, TableName=name, **put) for name in names]
        for client in clients(moto_server.url)
    )

    assert direct == usual == [("ConditionalCheckFailedException", 400), ("ResourceNotFoundException", 400)]


@pytest.mark.parametrize(
    "answer",
    [
        Response('{"__type": "com.amazonaws.dynamodb.v20120810#ThrottlingException"}', 400),
        Response("<html>Service Unavailable</html>", 503),
        Response("{}", 500),
    ],
)
def test_a_servers_fault_is_the_same_error(clients, answer):
    with LoopbackServer(answer) as server:
        usual, direct = (
            outcome(client.get_item, TableName="games", Key=KEY) for client in clients(server.url)
        )

    assert direct == usual


def test_a_damaged_answer_and_no_answer_are_errors_that_storage_retries(clients):
    with LoopbackServer(Response("{}", headers={"x-amz-crc32": "1"})) as server:
        _, direct = clients(server.url)
        with pytest.raises(ChecksumError):
            direct.get_item(TableName="games", Key=KEY)
    with pytest.raises(EndpointConnectionError):
        direct.get_item(TableName="games", Key=KEY)


def test_it_gives_up_when_its_client_would(clients):
    given_up = threading.Event()

    def stalls(environ, start_response):
        given_up.wait(30)
        return Response("{}")(environ, start_response)

    with LoopbackServer(stalls) as server:
        usual, _ = clients(server.url)
        usual.meta.config.read_timeout = 0.05
        with pytest.raises(ReadTimeoutError):
            DirectDynamoDB(usual, aws.session()).get_item(TableName="games", Key=KEY)
        given_up.set()


def test_a_request_is_signed_to_the_byte_as_botocores_is(clients, moto_server, monkeypatch):
    monkeypatch.setenv("AWS_SESSION_TOKEN", "as-lambda-has")
    # Where awscrt is installed, as `aws login` needs, botocore's client signs with that.
    for signer in {"botocore.auth", AUTH_TYPE_MAPS["v4"].__module__}:
        monkeypatch.setattr(f"{signer}.get_current_datetime", lambda **_: datetime(2027, 1, 1, tzinfo=UTC))
    usual, _ = clients(moto_server.url)
    table, sent = moto_server.create_table(), []
    usual.meta.events.register("before-send", lambda request, **_: sent.append(request))

    for client in (usual, DirectDynamoDB(usual, aws.session())):
        client.get_item(TableName=table, Key=KEY, ConsistentRead=True)

    seen = [(one.url, one.body, text(one.headers["Authorization"])) for one in sent]
    assert seen[1] == seen[0]
    assert "x-amz-security-token" in seen[1][2]


def text(header):
    return header.decode() if isinstance(header, bytes) else header


def test_a_mock_can_answer_in_place_of_the_server(clients):
    """This is how moto's mock_aws does it."""
    with LoopbackServer(Response("{}", 500)) as server:
        usual, _ = clients(server.url)
        answer = SimpleNamespace(status_code=200, headers={}, content=b'{"Item": {}}')
        usual.meta.events.register("before-send", lambda **_: answer)

        assert DirectDynamoDB(usual, aws.session()).get_item(TableName="games", Key=KEY) == {"Item": {}}
