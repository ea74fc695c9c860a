import pytest

from chabudai.deadline import Deadline
from chabudai.playground.memory_dynamodb import MemoryDynamoDB
from chabudai.storage.items import Items


@pytest.fixture
def memory():
    return MemoryDynamoDB()


@pytest.fixture
def in_memory(memory):
    return Items(memory, "games")


@pytest.fixture
def in_time():
    return Deadline(9, lambda: 0, lambda pause: None)
