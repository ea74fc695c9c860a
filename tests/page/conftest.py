import os

import pytest

from tests.page.gateway import ORIGIN
from tests.page.phone import AXE, NODE_MODULES, Phone
from tests.support.family import NAMES, Family


@pytest.fixture
def family(request):
    return Family(getattr(request, "param", NAMES[:3]), public_url=ORIGIN)


@pytest.fixture
def open_page(browser, family):
    """Opens a member's link, or an address. A script error or a breach of the CSP fails the test."""
    phones = []

    def open_page(who, *size, **options):
        url = who if isinstance(who, str) else who.whispers("てふだ").link
        phones.append(Phone(browser, family.home, url, *size, **options))
        return phones[-1]

    yield open_page
    for phone in phones:
        phone.context.close()
    assert [error for phone in phones for error in phone.errors] == []


@pytest.fixture
def axe():
    require(AXE.exists(), "The accessibility tests were skipped: `npm ci` installs axe-core")


@pytest.fixture
def liff_sdk():
    require((NODE_MODULES / "@line/liff").exists(), "The LIFF tests were skipped: `npm ci` installs its SDK")


def require(is_there, otherwise):
    if not is_there:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(otherwise)
