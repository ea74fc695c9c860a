import pytest

from tests.support.family import Family
from tests.support.page import Page, set_up_liff


@pytest.fixture
def pages(family):
    """Each member's page, in a game of Omompakaru that has just been dealt."""
    family.start("おもんぱかる")
    return {member: Page.of(member) for member in family.members}


@pytest.fixture
def liff_family():
    family = Family()
    family.liff_id = set_up_liff(family.home)
    return family
