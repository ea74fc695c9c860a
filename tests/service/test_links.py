import pytest

from chabudai.service.links import Links
from chabudai.table.model import Grant, Table

TABLE = Table("C1", grants=(Grant("0123456789ab", "U1", None, 0),), public_url="https://example.com")
LINKS = Links("secret")


def test_a_link_that_a_family_already_holds_still_opens():
    token = "zK2J9xks7Ef5taL7E7MrMiMBXKR6CM2r50lVDvHmyw"
    assert LINKS.url(TABLE, "U1") == f"https://example.com/table#{token}"
    assert LINKS.open(token) == ("C1", "0123456789ab")


def test_a_handle_names_a_table_and_no_grant():
    assert LINKS.open(LINKS.handle("C1")) == ("C1", "")


@pytest.mark.parametrize("length", range(30, 33))
def test_a_token_opens_whatever_padding_it_lacks(length):
    assert LINKS.open(LINKS.handle("C" * length)) == ("C" * length, "")


def test_without_a_secret_no_link_is_made_or_taken():
    links = Links("")
    assert (links.token(TABLE, "U1"), links.open(links.handle("C1"))) == (None, None)


def test_there_is_no_link_without_a_grant_or_an_address():
    assert LINKS.url(TABLE, "U1", "たろう") is None
    assert LINKS.url(Table("C1", grants=TABLE.grants), "U1") is None
