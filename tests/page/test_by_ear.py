"""Whole games for a child who cannot read, on a link of their own and on a parent's phone."""

import pytest

from tests.page.ear import SENSES, Ear
from tests.support import kazuate, omompakaru
from tests.support.page import Page

CHILD = "たろう"
MOST_TURNS = 400
A_PARENTS_TAPS = [
    ".primary[data-next]",
    "[data-offer=ready]",
    "[data-offer=different]",
    "[data-offer=reveal]",
    ".choice",
    ".calling .card",
    "[data-offer=challenge]",
    "[data-offer=flip]",
    ".key:enabled",
    "[data-opens=call]",
]
devices = pytest.mark.parametrize("is_shared", [False, True], ids=["own link", "shared phone"])


def play(family, open_page, game, is_shared, move_in_chat, *options):
    """Returns all that was said. Whoever is not at the phone plays in the chat."""
    family.start(game, f"こども {CHILD}", *options, members=[family.mama, family.papa])
    names = [player.name for player in family.table.players]
    at_phone = {names.index(CHILD), *([names.index("ママ")] if is_shared else [])}
    link = family.mama if is_shared else Page.of(family.mama).child_link(names.index(CHILD)).json["url"]
    phone = open_page(link, script=SENSES)
    child, holder = Ear(phone), CHILD
    child.listen()
    child.tap_what_glows()
    for _ in range(MOST_TURNS):
        child.listen()
        if child.has_heard("もういっかい") or (holder != CHILD and phone["[data-asks=again]"].count()):
            return [line.text for line in child.transcript]
        if child.has_heard("ママに わたして"):
            holder = "ママ"
            phone.tap(".take-phone")
            child.forget()
            continue
        if child.has_heard(f"{CHILD}に わたして"):
            holder = CHILD
        if child.do_as_told() if holder == CHILD else taps_as_a_reader(phone):
            continue
        if elsewhere := [seat for seat in family.awaited() if seat not in at_phone]:
            move_in_chat(family, elsewhere[0])
    raise AssertionError(f"Stuck at {phone.prompt!r}, after {[line.text for line in child.transcript[-6:]]}")


def taps_as_a_reader(phone):
    selector = next((selector for selector in A_PARENTS_TAPS if phone[selector].count()), None)
    return selector and phone.tap_at(phone.point_of(selector)) is not None


def view_of(family):
    return Page.of(family.papa).state()["view"]


def in_order(wanted, said):
    """What of `wanted` was not said in its turn. Each is the parts of one sentence."""
    lines = iter(said)
    return [parts for parts in wanted if not any(all(part in line for part in parts) for line in lines)]


def omompakaru_in_chat(family, seat):
    member, phase = family.member_at(seat), view_of(family)["phase"]
    if phase == "thinking":
        member.whispers(f"{family.table.players[seat].name} こたえ りんご")
    elif phase == "verdict":
        member.says("ちがった")
    elif len(family.view().clues) < 3 and family.view(seat).hand:
        omompakaru.give_hint(family)
    else:
        member.plays("チャレンジ")


def kazuate_in_chat(family, seat):
    if view_of(family)["phase"] == "arranging":
        family.member_at(seat).whispers(f"{family.table.players[seat].name} じゅんびOK")
    elif view_of(family)["phase"] == "picking":
        page = Page.of(family.member_at(seat))
        page.takes("flip")
    else:
        kazuate.hit(family) if len(family.view().history) > 12 else kazuate.miss(family)


@devices
def test_omompakaru_by_ear(family, open_page, is_shared):
    said = play(family, open_page, "おもんぱかる", is_shared, omompakaru_in_chat)
    view = view_of(family)
    names = [player.name for player in family.table.players]
    wanted = []
    for topic in view["rounds"]:
        wanted.append(["おだいは", topic["topic"]["text"]])
        wanted += [[names[it["seat"]], it["card"]["text"], it["answer"]["text"]] for it in topic["clues"]]
        wanted += [[names[group[0]["seat"]], group[0]["text"]] for group in topic["groups"]]
        wanted.append([topic["outcome"]["text"], "もらったよ" if topic["won"] else "へったよ"])
    assert len(view["rounds"]) >= 3
    assert in_order([*wanted, ["クリア" if view["won"] >= view["goal"] else "なくなったよ"]], said) == []


@devices
def test_kazuate_by_ear(family, open_page, is_shared):
    said = play(
        family, open_page, "かずあて", is_shared, kazuate_in_chat, *(["おまもり"] if is_shared else [])
    )
    view = view_of(family)
    names = [player.name for player in family.table.players]
    outcomes = {
        "hit": "あたり",
        "miss": "はずれ",
        "ditto_miss": "メタモンだ",
        "defend": "まもった",
        "pick": "おかえし",
    }
    wanted = []
    for move in view["history"]:
        if "value" in move:
            value = str(move["value"]).replace("10", "メタモン")
            wanted.append([f"{names[move['seat']]}の よそう", names[move["target"]], value])
        wanted.append([outcomes[move["kind"]]])
    assert any("セーフ" in line for line in said) == is_shared
    assert any(names[move["seat"]] == CHILD for move in view["history"])
    assert in_order([*wanted, [f"{names[view['winner']]}の かち"]], said) == []
