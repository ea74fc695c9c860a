"""`chabudai invoke` with Docker, of which there is only a stand-in here."""

import json
import sys

import pytest

from chabudai.cli.local.docker import has_engine
from tests.deploy.cloud import install_program

DOCKER = """#!/bin/sh
case "$1" in version) echo 28.0 ;; network) echo {bridge} ;; esac
"""
CLIENT_ALONE = "#!/bin/sh\necho 'Cannot connect to the Docker daemon' >&2\nexit 1\n"

# Plays the container: it knows the host by one name only, and replies to the event that it is given.
SAM = """{python}
import http.client, json, os, sys
assert os.environ["AWS_ACCESS_KEY_ID"] != "mine" and "AWS_PROFILE" not in os.environ
options = dict(zip(sys.argv[4::2], sys.argv[5::2]))
assert sys.argv[1:3] == ["local", "invoke"] and options["--event"] == "-"
variables = json.load(open(options["--env-vars"]))[sys.argv[3]]
name, address = options["--add-host"].split(":")

def post(variable, path, body, **headers):
    host = variables[variable].removeprefix("http://")
    assert host.startswith(name + ":")
    server = http.client.HTTPConnection(host.replace(name, address))
    server.request("POST", path, json.dumps(body), dict(headers, Host=host))
    assert server.getresponse().status == 200

post("AWS_ENDPOINT_URL_DYNAMODB", "/", dict(TableName=variables["TABLE_NAME"]), **{{
    "X-Amz-Target": "DynamoDB_20120810.DescribeTable",
    "Authorization": "AWS4-HMAC-SHA256 Credential=x/20250101/%s/dynamodb/aws4_request" % options["--region"],
}})
(event,) = json.loads(json.load(sys.stdin)["body"])["events"]
reply = dict(replyToken=event["replyToken"], messages=[dict(type="text", text="from the container")])
post("LINE_API_URL", "/v2/bot/message/reply", reply, **{{
    "Authorization": "Bearer " + variables["LINE_CHANNEL_ACCESS_TOKEN"], "Content-Type": "application/json",
}})
print(json.dumps(dict(statusCode=200)))
"""


@pytest.fixture
def docker(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    return tmp_path / "bin" / "docker"


def test_a_missing_client_or_one_without_an_engine_is_not_docker(docker, checkout, project, chabudai):
    assert not has_engine()

    install_program(docker, CLIENT_ALONE)
    run = chabudai("invoke", "--runner", "docker", project.samples[0])

    assert run.status == 1
    assert "No Docker engine is running" in run.output


@pytest.mark.skipif(
    sys.platform != "linux", reason="Only Linux has a second loopback address to be the bridge."
)
def test_a_container_reaches_both_servers_over_the_bridge_and_gets_no_real_credentials(
    docker, checkout, project, chabudai, monkeypatch
):
    install_program(docker, DOCKER, bridge="127.0.0.2")
    install_program(checkout.sam_venv / "bin" / "sam", SAM)
    monkeypatch.setenv("AWS_ACCESS_KEY_ID", "mine")
    monkeypatch.setenv("AWS_PROFILE", "mine")

    run = chabudai("invoke", "--json", project.samples[0])

    assert run.status == 0, run.output
    assert "reply to かぞく" in run.output
    assert json.dumps("from the container") in run.output
