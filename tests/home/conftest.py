import pytest

from bench.home.computer import Computer
from tests.home.wifi import own_wifi

NAMES = ("ママ", "パパ", "ばあば")


@pytest.fixture
def computer(tmp_path):
    with Computer(tmp_path / "data") as computer:
        yield computer.start()
        assert "Traceback" not in computer.output


@pytest.fixture
def people(computer):
    return [computer.join(name) for name in NAMES]


@pytest.fixture
def wifi():
    with own_wifi() as wifi:
        yield wifi
