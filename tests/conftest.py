import os

import pytest

from chabudai.playground.dynamodb import DUMMY_AWS_ENVIRONMENT, LocalDynamoDB

pytest.register_assert_rewrite("tests.support")

from tests.support.family import Family  # noqa: E402

# No test may find the accounts of whoever runs it.
for name in [name for name in os.environ if name.startswith(("AWS_", "LINE_"))]:
    del os.environ[name]
os.environ.update(DUMMY_AWS_ENVIRONMENT, SAM_CLI_TELEMETRY="0")


@pytest.fixture
def family():
    return Family()


@pytest.fixture(scope="session")
def moto_server():
    with LocalDynamoDB() as server:
        yield server


@pytest.fixture
def on_moto(moto_server):
    """Options for a `Home` or a `Family` that keeps its games in moto, in the template's table."""
    return {"dynamodb": moto_server.client(), "table_name": moto_server.create_table()}
