"""The way in, through the real command."""

import json
import re
from dataclasses import replace

from bench.home.computer import GAMES
from chabudai.home.folder import patiently
from chabudai.table import stored_format
from chabudai.table.lifetime import DAY
from chabudai.table.lobby import MOST_NICKNAMES


def join(computer, name, code=None):
    return computer.ask("/table/join", body={"code": computer.code if code is None else code, "name": name})


def state(computer, token):
    return computer.ask("/table/state", token)


def kinds(computer, token):
    return {offer["kind"] for offer in state(computer, token).json["offers"]}


def claim(computer, name):
    return computer.ask("/table/claim", body={"code": computer.code, "name": name}).json["ticket"]


def confirm(computer, token, yes=True):
    (asked,) = state(computer, computer.screen).json["home"]["claims"]
    return computer.ask("/table/confirm", token, {"id": asked["id"], "yes": yes})


def given(computer, ticket):
    return computer.ask("/table/claim", ticket).json["token"]


def test_it_prints_the_link_for_joining_and_then_the_big_screens(computer):
    base = rf"http://127\.0\.0\.1:{computer.port}/table#"
    assert re.search(rf"(?s)█.*{base}join=[a-z2-7]{{26}}\n.*{base}[a-z2-7]{{26}}\n", computer.output)
    assert state(computer, computer.code).status == 401
    assert join(computer, "ママ", computer.screen).status == 401


def test_a_newcomer_can_always_open_a_game_or_join_it(computer):
    mama = computer.join("ママ")
    computer.page.takes(mama, "open", game="omompakaru")
    papa = computer.join("パパ")
    computer.page.takes(papa, "join")
    computer.page.takes(papa, "add_child", text="たろう")
    computer.page.takes(papa, "start")
    late = computer.page.takes(computer.join("ばあば"), "join")
    assert [player["name"] for player in late["players"]] == ["ママ", "パパ", "たろう", "ばあば"]

    computer.page.takes(mama, "end")
    assert computer.page.takes(computer.join("じいじ"), "open", game="kazuate")["stage"] == "lobby"


def test_a_wrong_code_a_bad_name_and_one_person_too_many_are_refused(computer, people):
    before = computer.item()
    for code in ("", "wrong", computer.code[:-1], "あ", 7, [computer.code]):
        for route in ("join", "claim", "knock"):
            assert computer.ask(f"/table/{route}", body={"code": code, "name": "ママ"}).status == 401
    for name, error in {
        "ママ": "name_taken",
        " ﾏﾏ！": "name_taken",
        "": "bad_name",
        "あ" * 99: "bad_name",
    }.items():
        answer = join(computer, name)
        assert (answer.status, answer.json["error"], "token" in answer.json) == (409, error, False)
        assert answer.json["message"]
    assert [join(computer, name).status for name in (None, "\ud800")] == [400, 409]
    assert computer.item() == before

    for number in range(MOST_NICKNAMES - len(people)):
        computer.join(f"guest{number}")
    full = join(computer, "おそく")
    assert (full.status, str(MOST_NICKNAMES) in full.json["message"]) == (409, True)
    computer.deal("kazuate", people)
    assert {state(computer, token).status for token in computer.tokens.values()} == {200}


def test_thats_me_gives_the_seat_back_only_when_someone_says_yes(computer, people):
    mama, papa, _ = people
    computer.deal("kazuate", people)
    old, hand = computer.tokens[mama], computer.page.state(mama)["view"]
    practice = computer.page.takes(mama, "practice", game="kazuate")["token"]

    ticket = claim(computer, "まま")
    assert given(computer, ticket) is None
    assert [confirm(computer, token).status for token in (ticket, computer.code, practice)] == [401, 401, 403]
    assert confirm(computer, computer.tokens[papa], yes=False).status == 200
    assert computer.ask("/table/claim", ticket).json == {"answered": True, "token": None}
    computer.ask("/table/withdraw", claim(computer, "ママ"), {})
    assert state(computer, old).json["home"]["claims"] == []

    for confirming in (computer.screen, computer.tokens[papa]):
        ticket = claim(computer, "ママ")
        assert confirm(computer, confirming).status == 200
        assert [state(computer, token).status for token in (old, practice)] == [401, 401]
        old = given(computer, ticket)
        assert state(computer, old).json["view"] == hand


def test_a_childs_tablet_gets_that_childs_seat_back_and_no_other(computer, people):
    mama = people[0]
    computer.page.takes(mama, "open", game="kazuate")
    computer.page.takes(mama, "add_child", text="たろう")
    url = computer.ask("/table/child-link?seat=1", computer.tokens[mama]).json["url"]
    address, _, old = url.partition("#")
    assert address == computer.join_link.partition("#")[0]

    ticket = claim(computer, "たろう")
    assert confirm(computer, old).status == 403
    assert {computer.ask("/table/erase-album", token, {}).status for token in (old, computer.screen)} == {403}
    confirm(computer, computer.screen)
    assert state(computer, given(computer, ticket)).json["my_seats"] == [1]
    assert (state(computer, old).status, computer.page.state(mama)["my_seats"]) == (401, [0, 1])


def test_the_big_screen_plays_no_seat_and_phones_are_not_sent_the_code(computer, people):
    computer.deal("omompakaru", people)
    shown, own = state(computer, computer.screen).json, computer.page.state(people[0])
    assert (shown["seat"], shown["offers"], shown["view"]["hand"]) == (None, [], [])
    assert shown["home"]["invitation"]["url"] == computer.join_link
    assert shown["home"]["people"] == ["ママ", "パパ", "ばあば"]
    assert computer.ask("/table/state?seat=0", computer.screen).status == 403
    act = {"key": "from the screen", "step": own["step"], "offer": {"kind": "end"}}
    assert computer.ask("/table/act", computer.screen, act).status == 403
    assert not re.search(f"{computer.code}|(?i:line)", json.dumps(own))


def test_forget_me_reaches_the_practice_table_and_frees_the_name(computer, people):
    mama = people[0]
    computer.page.takes(mama, "practice", game="kazuate")
    assert computer.page.takes(mama, "forget") == {"forgotten": True}
    stored = b"".join(file.read_bytes() for file in computer.folder.iterdir())
    assert [word for word in ("ママ", mama) if word.encode() in stored] == []
    assert join(computer, "ママ").status == 200


def test_a_new_code_voids_every_token_and_loses_no_seat(computer, people):
    computer.deal("kazuate", people)
    code, old = computer.code, [computer.screen, *computer.tokens.values()]
    computer.kill()
    assert computer.start().code == code
    assert {state(computer, token).status for token in old} == {200}
    computer.kill()

    assert join(computer.start("--new-code"), "じいじ", code).status == 401
    assert {state(computer, token).status for token in old} == {401}
    ticket = claim(computer, "パパ")
    confirm(computer, computer.screen)
    assert state(computer, given(computer, ticket)).json["seat"] == 1


def turn_back(computer, days):
    """As if all of it had happened that long ago."""
    item, table, by = computer.item(), computer.table(), days * DAY
    table = replace(
        table,
        used_at=table.used_at - by,
        activity=replace(table.activity, moved_at=table.activity.moved_at - by),
        grants=tuple(replace(grant, expires_at=grant.expires_at - by) for grant in table.grants),
    )
    item = item._replace(body=stored_format.write(table, GAMES), revision=item.revision + 1)
    computer.store.put(item._replace(expires_at=item.expires_at - by, due_at=item.due_at - by), patiently())


def test_only_the_game_expires_however_long_it_is_switched_off(computer, people):
    computer.deal("kazuate", people)
    newcomer = computer.tokens[computer.join("じいじ")]
    assert "end" not in kinds(computer, newcomer)
    turn_back(computer, 2)
    assert "end" in kinds(computer, newcomer)

    computer.kill()
    turn_back(computer, 20 * 365)
    computer.start()
    assert [computer.page.state(person)["stage"] for person in people] == ["empty"] * 3
    assert computer.page.takes(people[1], "open", game="kazuate")["players"][0]["name"] == "パパ"
