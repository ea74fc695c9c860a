"""Any change to what the page is answered is a diff of `recorded/`."""

import pytest

from tests.playthroughs.page_scripts import PAGE_SCRIPTS
from tests.playthroughs.record import RECORDED


@pytest.mark.parametrize("name", PAGE_SCRIPTS)
def test_every_page_is_answered_what_was_recorded(name):
    recorded, played = (RECORDED / f"{name}.txt").read_text(encoding="utf-8"), PAGE_SCRIPTS[name]()
    assert played.splitlines() == recorded.splitlines(), "If meant: python -m tests.playthroughs.record"
