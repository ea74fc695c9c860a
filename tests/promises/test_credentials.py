"""The real handler, with nothing but its environment: moto for SSM and DynamoDB, and the stand-in LINE."""

import uuid

import pytest

from chabudai.app import aws
from chabudai.handlers import webhook
from chabudai.playground.line import StandInLine
from chabudai.playground.line.server import LineServer
from tests.promises.rigs import log_lines


class Container:
    def __init__(self, ssm, prefix):
        self.line, self._ssm, self._prefix = StandInLine(), ssm, prefix
        self.person = self.line.world.add_person("ママ")
        self.ssm_reads = []
        ssm.get_parameters(Names=[prefix])  # moto's first answer takes longer than the bot waits.
        aws.session().register("before-call.ssm", lambda **call: self.ssm_reads.append(call))

    def store_credentials(self):
        for name, value in (
            ("channel-secret", self.line.channel_secret),
            ("channel-access-token", self.line.access_token),
        ):
            self._ssm.put_parameter(Name=f"{self._prefix}/{name}", Value=value, Type="SecureString")

    def asks_for_the_menu(self):
        event = self.line.events.text(self.person, self.person.chat, "あそぶ")
        return webhook.handler(self.line.webhook_request([event]), None)["statusCode"]


@pytest.fixture
def container(moto_server, monkeypatch):
    prefix = f"/{uuid.uuid4()}-stack"
    aws.session.cache_clear()
    own = {"TABLE_NAME": moto_server.create_table(), "PARAMETER_PREFIX": prefix, "LINE_CHANNEL_SECRET": ""}
    for name, value in (moto_server.environment() | own | {"PASSPHRASE": ""}).items():
        monkeypatch.setenv(name, value)
    container = Container(moto_server.client("ssm"), prefix)
    with LineServer(container.line) as server:
        monkeypatch.setenv("LINE_API_URL", server.url)
        webhook._bot.cache_clear()
        yield container
        webhook._bot.cache_clear()
        aws.session.cache_clear()


def test_credentials_come_from_ssm_once_a_container_and_a_failure_to_find_them_is_not_kept(container, capsys):
    assert container.asks_for_the_menu() == 500
    assert "LINE_CHANNEL_SECRET" in log_lines(capsys)[0]["failures"][0]["detail"]
    container.store_credentials()
    container.ssm_reads.clear()
    assert [container.asks_for_the_menu() for _ in range(3)] == [200] * 3
    assert (len(container.ssm_reads), len(container.person.chat.bot_messages())) == (1, 3)
    log = capsys.readouterr().out
    assert container.line.access_token not in log
    assert container.line.channel_secret not in log


def test_with_credentials_in_the_environment_ssm_is_never_asked(container, monkeypatch):
    monkeypatch.setenv("LINE_CHANNEL_SECRET", container.line.channel_secret)
    monkeypatch.setenv("LINE_CHANNEL_ACCESS_TOKEN", container.line.access_token)
    assert container.asks_for_the_menu() == 200
    assert (container.ssm_reads, len(container.person.chat.bot_messages())) == ([], 1)


@pytest.mark.parametrize("unset", ["AWS_REGION", "AWS_DEFAULT_REGION"])
def test_either_of_awss_variables_gives_the_region(container, monkeypatch, unset):
    container.store_credentials()
    monkeypatch.delenv(unset)
    assert container.asks_for_the_menu() == 200
