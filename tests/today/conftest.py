import pytest

from tests.today.household import Household


@pytest.fixture
def house():
    house = Household()
    house.ask()
    return house
