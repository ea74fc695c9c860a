import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
import urllib3
from moto.dynamodb.models.table import Table

from chabudai.playground import loopback
from chabudai.playground.dynamodb import LocalDynamoDB
from chabudai.playground.line.server import LineServer
from chabudai.playground.template import table_properties

TEMPLATE = """
Resources:
  Function:
    Type: AWS::Serverless::Function
    Properties: {Role: !GetAtt Role.Arn, Layers: !If [Big, [!Ref Layer], []]}
  Table:
    Type: AWS::DynamoDB::Table
    Properties:
      TableName: !Sub '${AWS::StackName}-table'
      BillingMode: PAY_PER_REQUEST
      AttributeDefinitions: [{AttributeName: id, AttributeType: S}]
      KeySchema: [{AttributeName: id, KeyType: HASH}]
"""


@pytest.fixture(scope="module")
def dynamodb():
    with LocalDynamoDB() as server:
        yield server


@pytest.fixture
def small_table(dynamodb, tmp_path):
    (tmp_path / "template.yaml").write_text(TEMPLATE)
    return dynamodb.create_table(template=tmp_path / "template.yaml")


def bot_info(server, scene, **headers):
    headers["Authorization"] = f"Bearer {scene.line.access_token}"
    return urllib3.request("GET", f"{server.url}/v2/bot/info", headers=headers, timeout=30)


def test_the_stand_in_answers_over_http_after_the_added_delay(scene, monkeypatch):
    waits = []
    monkeypatch.setattr(loopback.time, "sleep", waits.append)
    with LineServer(scene.line, delay=0.125) as server:
        response = bot_info(server, scene)
    assert response.json()["basicId"] == "@chabudai"
    assert response.headers["x-line-request-id"] == scene.line.calls[0].request_id
    assert waits.count(0.125) == 1


@pytest.mark.parametrize(
    "header", [{"Host": "other.invalid"}, {"Origin": "http://other.invalid"}, {"Origin": "null"}]
)
def test_a_request_from_another_site_is_turned_away(scene, header):
    with LineServer(scene.line) as server:
        assert bot_info(server, scene, **header).status == 403
        assert scene.line.calls == []
        assert bot_info(server, scene, Origin=server.url).status == 200


def test_the_local_table_has_the_templates_keys_index_and_expiry(dynamodb):
    name, client, declared = dynamodb.create_table(), dynamodb.client(), table_properties()
    table = client.describe_table(TableName=name)["Table"]
    expiry = client.describe_time_to_live(TableName=name)["TimeToLiveDescription"]
    assert table["KeySchema"] == declared["KeySchema"]
    assert (
        table["GlobalSecondaryIndexes"][0]["KeySchema"] == declared["GlobalSecondaryIndexes"][0]["KeySchema"]
    )
    assert expiry["AttributeName"] == declared["TimeToLiveSpecification"]["AttributeName"]


def test_the_client_ignores_the_users_profile(dynamodb, small_table, monkeypatch):
    monkeypatch.setenv("AWS_PROFILE", "no-such-profile")
    assert dynamodb.client().describe_table(TableName=small_table)["Table"]["TableName"] == small_table


def test_of_two_racing_conditional_writes_only_one_wins(dynamodb, small_table, monkeypatch):
    client, both_have_looked, look = dynamodb.client(), threading.Event(), Table.get_item
    lookers = []

    def look_then_wait_for_the_rival(*args, **kwargs):
        found = look(*args, **kwargs)
        lookers.append(found)
        if len(lookers) > 1:
            both_have_looked.set()
        both_have_looked.wait(0.3)
        return found

    def wins(_):
        try:
            item = {"id": {"S": "a"}}
            client.put_item(TableName=small_table, Item=item, ConditionExpression="attribute_not_exists(id)")
        except client.exceptions.ConditionalCheckFailedException:
            return False
        return True

    monkeypatch.setattr(Table, "get_item", look_then_wait_for_the_rival)
    with ThreadPoolExecutor(2) as pool:
        assert sorted(pool.map(wins, range(2))) == [False, True]
