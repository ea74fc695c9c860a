"""Rare turns of events, each first met in a game of tests/simulation."""

from tests.support.family import Family
from tests.support.page import Page, ask, set_up_liff


def signed_in(member):
    family, home = member.family, member.family.home
    handle = home.bot.service.links.handle(family.group.id)
    body = {"table": handle, "id_token": family.line.login.id_token(member.person)}
    return Page(home, ask(home, "POST", "/table/liff", body=body).json["token"])


def test_a_game_dealt_on_the_page_has_links_though_nobody_had_one_at_the_last_word_in_the_chat():
    family = Family()
    set_up_liff(family.home)
    family.gather("おもんぱかる")
    family.mama.says("/こども たろう")
    page = signed_in(family.mama)
    page.takes("start")
    assert family.papa.pushed.link
    assert page.child_link(3).status == 200
