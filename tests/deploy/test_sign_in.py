"""A sign-in by `aws login`, which lasts 15 minutes and is renewed only in the region that gave it."""

import hashlib
import json
import os
import sys
from datetime import UTC, datetime, timedelta

import pytest
import urllib3
from botocore import handlers
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec
from werkzeug.wrappers import Request, Response

from chabudai.cli.cloud.account import Account
from chabudai.cli.cloud.sam_credentials import lending_credentials
from chabudai.playground.loopback import LoopbackServer
from tests.deploy.cloud import install_program

SESSION = "arn:aws:iam::123456789012:user/mama"
HOME, ELSEWHERE = "eu-west-2", "ap-southeast-2"

# Signs in as the SAM CLI does, and notes with what before it goes on to the stand-in.
SAM = """#!/bin/sh
'{sams_python}' -c '
import boto3, sys
session = boto3.Session(region_name=sys.argv[sys.argv.index("--region") + 1])
print(session.get_credentials().get_frozen_credentials().access_key)
' "$@" > signed-with && exec '{stand_in}' "$@"
"""


class Login:
    def __init__(self, folder):
        self.config, self.cache = folder / "config", folder / "login"
        self.renewed_in = []

    def sign_in(self, profile="[default]\n", **token):
        """With credentials that have run out."""
        self.config.write_text(f"{profile}login_session = {SESSION}\n")
        key = ec.generate_private_key(ec.SECP256R1()).private_bytes(
            serialization.Encoding.PEM,
            serialization.PrivateFormat.TraditionalOpenSSL,
            serialization.NoEncryption(),
        )
        spent = {
            "accountId": "123456789012",
            "expiresAt": (datetime.now(UTC) - timedelta(hours=1)).isoformat(),
        }
        token |= {"accessToken": _keys("spent") | spent, "refreshToken": "r", "clientId": "c"}
        self.cache.mkdir(exist_ok=True)
        name = hashlib.sha256(SESSION.encode()).hexdigest()
        (self.cache / f"{name}.json").write_text(json.dumps(token | {"dpopKey": key.decode()}))

    @Request.application
    def __call__(self, request):
        """The address names no region here, so the fixture has the client say which it meant."""
        region = request.headers.get("X-Region")
        self.renewed_in.append(region)
        if region != HOME:
            return Response(json.dumps({"error": "INVALID_REQUEST", "message": "Not from here"}), 400)
        # As near its end as one in the middle of a deploy, so that each use renews it.
        renewed = {"accessToken": _keys("renewed"), "tokenType": "t", "expiresIn": 200, "refreshToken": "r"}
        return Response(json.dumps(renewed))


def _keys(name):
    return {"accessKeyId": name, "secretAccessKey": "secret", "sessionToken": "token"}


@pytest.fixture
def login(cloud, tmp_path, monkeypatch):
    def say_region(request, **_):
        request.headers["X-Region"] = request.context["client_region"]

    login = Login(tmp_path)
    for name in ("AWS_ACCESS_KEY_ID", "AWS_SECRET_ACCESS_KEY", "AWS_REGION", "AWS_DEFAULT_REGION"):
        monkeypatch.delenv(name)
    monkeypatch.setenv("AWS_CONFIG_FILE", str(login.config))
    monkeypatch.setenv("AWS_LOGIN_CACHE_DIRECTORY", str(login.cache))
    monkeypatch.setattr(
        handlers, "BUILTIN_HANDLERS", [*handlers.BUILTIN_HANDLERS, ("request-created.signin", say_region)]
    )
    with LoopbackServer(login) as server:
        monkeypatch.setenv("AWS_ENDPOINT_URL_SIGNIN", server.url)
        yield login


@pytest.mark.parametrize("profile", ["default", "family"])
def test_sam_gets_a_renewed_sign_in_whatever_the_region_of_the_deploy(
    login, deploy, checkout, project, monkeypatch, profile
):
    """By the SAM CLI's own botocore, where that is installed."""
    sam, sams_python = checkout.sam_venv / "bin" / "sam", project.sam_venv / "bin" / "python"
    stand_in = sam.rename(sam.with_name("stand-in"))
    install_program(
        sam, SAM, sams_python=sams_python if sams_python.exists() else sys.executable, stand_in=stand_in
    )
    login.sign_in(f"[profile {profile}]\nregion = {HOME}\n", signInRegion=HOME)
    monkeypatch.setenv("AWS_PROFILE", profile)

    assert deploy("--region", ELSEWHERE).status == 0
    assert (checkout.root / "signed-with").read_text() == "renewed\n"
    assert set(login.renewed_in) == {HOME}


@pytest.mark.parametrize(
    ("profile", "variables", "options"),
    [
        ("", {"AWS_REGION": HOME}, ()),
        ("", {"AWS_REGION": HOME}, ("--region", ELSEWHERE)),
        ("", {}, ("--region", HOME)),
        (f"region = {HOME}\n", {"AWS_REGION": ELSEWHERE}, ()),
    ],
)
def test_a_sign_in_that_does_not_record_its_region_is_renewed_too(
    login, deploy, monkeypatch, profile, variables, options
):
    login.sign_in(f"[default]\n{profile}")
    for name, value in variables.items():
        monkeypatch.setenv(name, value)

    assert deploy(*options).status == 0
    assert set(login.renewed_in) == {HOME}


def test_credentials_are_lent_only_to_the_holder_of_the_key(cloud):
    with lending_credentials(Account("family", None)) as environment:
        address, key = (
            environment[f"AWS_CONTAINER_{name}"] for name in ("CREDENTIALS_FULL_URI", "AUTHORIZATION_TOKEN")
        )
        refused = [
            urllib3.request("GET", address, headers=headers) for headers in ({}, {"Authorization": "é"})
        ]
        lent = urllib3.request("GET", address, headers={"Authorization": key})

    assert [(answer.status, answer.data) for answer in refused] == [(403, b"")] * 2
    assert lent.json()["AccessKeyId"] == os.environ["AWS_ACCESS_KEY_ID"]


def test_sam_trusts_the_certificates_that_the_profile_names(login):
    login.sign_in("[default]\nca_bundle = office.pem\n")

    with lending_credentials(Account("family", None)) as environment:
        assert environment["AWS_CA_BUNDLE"] == "office.pem"
