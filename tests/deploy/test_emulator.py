"""The built package, run as Lambda runs it."""

import json
import uuid
from random import Random

import pytest

from chabudai.app.core import build_service
from chabudai.cli.local.emulator import can_emulate, emulated
from chabudai.cli.local.event_lines import event_from
from chabudai.cli.local.servers import running_servers
from chabudai.playground.line import texts_in
from chabudai.playground.peek import stored_table
from chabudai.storage.dynamodb import DynamoDBStore
from tests.support.chat_adapter import words_for
from tests.support.playing import play

pytestmark = pytest.mark.skipif(not can_emulate(), reason="The package runs only on Linux on x86-64.")

PATIENT = 120  # seconds: a busy machine is no fault of the package


@pytest.fixture
def servers():
    with running_servers() as servers:
        yield servers


def as_deployed(servers, **secrets):
    """The function's variables, with these secrets in SSM alone."""
    prefix = f"/family-{uuid.uuid4().hex[:8]}"
    ssm = servers.dynamodb.client("ssm")
    for name, value in secrets.items():
        ssm.put_parameter(Name=f"{prefix}/{name.replace('_', '-')}", Value=value, Type="SecureString")
    return servers.variables() | {
        "LINE_CHANNEL_SECRET": "",
        "LINE_CHANNEL_ACCESS_TOKEN": "",
        "PARAMETER_PREFIX": prefix,
        "AWS_ENDPOINT_URL_SSM": servers.dynamodb.url,
    }


def said_in(chat):
    return " ".join(text for message in chat.bot_messages() for text in texts_in(message))


def test_the_samples_tell_an_opening_in_which_each_event_is_answered(built, servers):
    family = servers.family
    with emulated(built, servers.variables(), timeout=PATIENT) as invoke:
        for sample in built.samples:
            outcome = invoke(family.with_token(json.loads(sample.read_bytes())))
            assert outcome.status == 200, outcome

    assert not family.refusals
    assert len(family.calls_to("reply")) == sum("page" not in sample.name for sample in built.samples)
    assert "りんご" in outcome.body
    assert sorted(family.addressee(call.json).name for call in family.calls_to("push")) == ["パパ", "ママ"]
    board = " ".join(text for message in family.calls_to("reply")[-1].messages for text in texts_in(message))
    assert "チャレンジ" in board


def test_the_webhook_takes_its_secrets_and_passphrase_from_ssm(built, servers):
    family = servers.family
    variables = as_deployed(
        servers,
        channel_secret=family.channel_secret,
        channel_access_token=family.access_token,
        passphrase="ひらけごま",
    )
    with emulated(built, variables, timeout=PATIENT) as invoke:
        forged = event_from("Mama says かずあて in the group", family)
        forged["headers"]["x-line-signature"] = "forged"
        assert invoke(forged).status == 401

        invoke(event_from("Mama says かずあて in the group", family))
        assert "あいことば" in said_in(family.group)
        assert "さんか" not in said_in(family.group)

        for text in ("あいことば ひらけごま", "かずあて", "コンピューター", "コンピューター", "スタート"):
            assert invoke(event_from(f"Mama says {text} in the group", family)).status == 200

    assert len(family.calls_to("push")) == 1


def test_the_reminder_runs_with_the_token_alone_in_a_time_zone_from_the_package(built, servers):
    variables = as_deployed(servers, channel_access_token=servers.family.access_token)
    with emulated(built, variables | {"TIME_ZONE": "Europe/London"}, "ReminderFunction", PATIENT) as invoke:
        outcome = invoke({})

    assert "errorType" not in outcome.answer, outcome
    assert '"error"' not in outcome.log


def test_a_failure_is_logged_in_the_form_that_the_alarm_counts(built, servers):
    with emulated(built, servers.variables() | {"TABLE_NAME": "gone"}, timeout=PATIENT) as invoke:
        outcome = invoke(event_from("Mama says おもんぱかる in the group", servers.family))

    assert outcome.status == 500
    assert "error" in [json.loads(line).get("level") for line in outcome.log.splitlines() if line[:1] == "{"]


def test_invoke_shows_what_line_received_and_stops_at_a_failure(built, chabudai, monkeypatch, tmp_path):
    monkeypatch.chdir(built.root)
    deal = built.root / "events" / "05-start.json"
    tampered = tmp_path / "tampered.json"
    tampered.write_text(deal.read_text("utf-8").replace("スタート", "おわる"), "utf-8")

    run = chabudai("invoke", "--runner", "emulator", deal, tampered, deal)

    assert run.status == 1
    assert run.output.count("パパ says スタート in the group") == 1
    assert run.output.count("reply to かぞく") == 1
    assert "push to ママ" in run.output
    assert "status 401" in run.output


@pytest.mark.parametrize(("game", "seating"), [("おもんぱかる", "かんたん"), ("かずあて", "コンピューター")])
def test_a_whole_game_is_played_in_the_chats(built, servers, game, seating):
    family, variables = servers.family, servers.variables()
    service = build_service(DynamoDBStore(servers.dynamodb.client(), variables["TABLE_NAME"]), None, "")

    def table():
        return stored_table(service, family.group.id)

    with emulated(built, variables, timeout=PATIENT) as invoke:

        def says(person, text, chat=family.group):
            assert invoke(family.webhook_request([family.events.text(person, chat, text)])).status == 200

        def types(turn, move):
            person = family.world.people[turn.user_id]
            says(
                person,
                words_for(move, turn.names),
                person.chat if turn.rules.is_secret(move) else family.group,
            )

        mama, papa = family.person("Mama"), family.person("Papa")
        for person, text in [(mama, game), (papa, "さんか"), (mama, seating), (mama, "スタート")]:
            says(person, text)
        play(service.games, table, types, Random(0))

    assert service.games.at(table()).tally(table().match.state).finished
    assert not family.refusals
