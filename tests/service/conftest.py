import pytest

from tests.service.desk import Desk


@pytest.fixture
def desk():
    return Desk()
