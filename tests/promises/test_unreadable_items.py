"""An item that is damaged, or of a newer format, blocks nothing but itself."""

import json

import pytest

from chabudai.playground.clock import DAY
from chabudai.table.stored_format import FORMAT
from tests.promises.rigs import (
    Trouble,
    alarms,
    bot_leaves,
    expire,
    is_forgotten,
    items,
    list_key,
    reminders_to,
    table_key,
    typed,
)
from tests.support.family import Family
from tests.support.omompakaru import give_hint
from tests.support.page import Page

DAMAGED, NEWER = "よめなく なった", "アップデート"
PASSPHRASE = "ひらけごま"


def with_json(change):
    return lambda item: item | {"body": {"S": json.dumps(change(json.loads(item["body"]["S"])))}}


def without(name):
    return lambda item: {key: value for key, value in item.items() if key != name}


def cut_short(item):
    return item | {"body": {"S": item["body"]["S"][:-40]}}


def newer(item):
    return item | {"format": {"N": str(FORMAT + 1)}, "body": {"S": "what today's code cannot read"}}


DAMAGE = {
    "cut short": cut_short,
    "no body": without("body"),
    "no format": without("format"),
    "no revision": without("revision"),
    "a revision in words": lambda item: item | {"revision": {"S": "seven"}},
    "format 0": lambda item: item | {"format": {"N": "0"}},
    "taken for format 1": lambda item: item | {"format": {"N": "1"}},
    "nested too deep": lambda item: item | {"format": {"N": "1"}, "body": {"S": "[" * 100_000}},
    "a list": with_json(lambda table: [table]),
    "another table's": with_json(lambda table: table | {"id": "C" + "0" * 32}),
    "no state": with_json(lambda table: table | {"activity": table["activity"] | {"state": {}}}),
    "a seat too few": with_json(lambda table: table | {"players": table["players"][:-1]}),
    "a seat too many": with_json(lambda table: table | {"players": [*table["players"], table["players"][0]]}),
}


def spoil(home, key, how=cut_short):
    where = {"TableName": home.settings.table_name}
    item = how(home.dynamodb.get_item(Key={"pk": {"S": key}}, ConsistentRead=True, **where)["Item"])
    home.dynamodb.put_item(Item=item, **where)
    return item


def damage(family, how=cut_short):
    return spoil(family.home, table_key(family.group), how)


def is_kept(home, item):
    return any(stored.get("body") == item["body"] for stored in items(home))


def admitted_family():
    family = Family(passphrase=PASSPHRASE)
    family.mama.says(f"あいことば {PASSPHRASE}")
    return family


@pytest.mark.parametrize("game", ["おもんぱかる", "かずあて"])
@pytest.mark.parametrize("how", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_table_is_told_raises_the_alarm_and_offers_a_fresh_start(family, capsys, game, how):
    family.start(game)
    damage(family, how)
    assert DAMAGED in family.papa.says("ようす")
    assert alarms(capsys) == ["Damaged"]
    family.papa.taps("おもんぱかる")
    family.start("おもんぱかる")
    alarms(capsys)
    assert DAMAGED not in give_hint(family)
    assert alarms(capsys) == []


@pytest.mark.parametrize("how", [cut_short, DAMAGE["no revision"], DAMAGE["a revision in words"]])
def test_dynamodb_takes_the_fresh_start_whatever_became_of_the_revision(on_moto, how):
    family = Family(**on_moto)
    family.start("かずあて")
    item = damage(family, how)
    family.mama.says("ようす")
    assert DAMAGED in family.mama.says("おもんぱかる")
    assert family.table.lobby
    assert is_kept(family.home, item)


def test_a_players_word_is_told_of_the_damage_and_chatter_is_not(family):
    family.start("おもんぱかる")
    damage(family)
    assert DAMAGED in family.mama.says("チャレンジ")
    assert DAMAGED in family.mama.whispers("てふだ")
    assert DAMAGED in family.mama.whispers("りんご")
    assert not family.mama.says("スタート")
    assert not family.mama.says("ごはんだよ")


@pytest.mark.parametrize("starts_afresh", [False, True])
def test_the_damaged_item_is_kept_for_thirty_days_from_when_it_was_found(family, starts_afresh):
    family.start("おもんぱかる")
    item = damage(family)
    family.mama.says("ようす")
    family.home.clock.advance(30 * DAY - 1)
    family.mama.says("かずあて" if starts_afresh else "ようす")
    expire(family.home)
    assert is_kept(family.home, item)
    family.home.clock.advance(1)
    expire(family.home)
    assert not is_kept(family.home, item)


def test_a_table_that_is_mended_before_the_fresh_start_plays_on(family):
    family.start("おもんぱかる")
    whole = family.home.dynamodb.items[table_key(family.group)]["body"]
    damage(family)
    for words in ("ようす", "さんか", "チャレンジ"):
        family.mama.says(words)
    damage(family, lambda item: item | {"body": whole})
    assert "まるい" in give_hint(family)


def test_two_fresh_starts_at_once_share_one_lobby_and_keep_the_item(on_moto):
    trouble = Trouble(**on_moto)
    family = trouble.family
    family.start("おもんぱかる")
    item = damage(family)
    family.mama.says("ようす")
    assert trouble.at_once(*(typed(member, "かずあて") for member in family.members[:2])) == [200, 200]
    assert len(family.table.players) == 2
    assert is_kept(family.home, item)


def test_nothing_from_before_the_fresh_start_counts_after_it(family):
    family.start("おもんぱかる")
    button, english = f"ぬける #{family.table.step}", typed(family.mama, "English")
    family.home.deliver(english)
    damage(family)
    family.start("おもんぱかる")
    before = family.table.players
    family.papa.says(button)
    family.home.deliver(english, redelivery=True)
    assert (family.table.players, family.table.language) == (before, "ja")


def test_an_admitted_group_starts_afresh_without_the_passphrase():
    family = admitted_family()
    family.start("おもんぱかる")
    damage(family)
    family.start("かずあて")
    assert family.table.match


@pytest.mark.parametrize("how", [cut_short, newer])
def test_its_players_other_games_help_and_practice_go_on(family, how):
    there = Family([family.mama, "あね", "いもうと"], home=family.home)
    for group in (family, there):
        group.start("おもんぱかる")
    damage(family, how)
    there.whose_turn().says("チャレンジ")
    there.mama.whispers("りんご")
    assert len(there.state.phase.words) == 1
    assert family.papa.whispers("ヘルプ").messages == Family().papa.whispers("ヘルプ").messages
    family.papa.whispers("かずあて")
    assert family.home.table(family.papa.id).match


@pytest.mark.parametrize(("how", "words"), [(cut_short, DAMAGED), (newer, NEWER)])
def test_a_button_of_its_hand_says_what_is_wrong_though_another_game_is_on(family, how, words):
    family.start("かずあて")
    button = family.mama.pushed.button("じゅんびOK")
    family.mama.whispers("かずあて")
    damage(family, how)
    assert words in family.mama.taps(button, privately=True)


@pytest.mark.parametrize("privately", [False, True])
@pytest.mark.parametrize("starts_afresh", [False, True])
def test_forget_me_erases_the_damaged_item_too(family, privately, starts_afresh):
    family.start("おもんぱかる")
    damage(family)
    if starts_afresh:
        family.gather("かずあて", [family.mama, family.papa])
        family.papa.says("ぬける")
    family.papa.whispers("ヘルプ")
    assert "わすれたよ" in is_forgotten(family.papa, privately)
    assert [word for word in (family.papa.id, "パパ") if word in family.home.stored()] == []
    assert DAMAGED not in family.mama.says("ようす")


@pytest.mark.parametrize("write", ["the mark", "the copy", "the opener's list", "the new table"])
def test_a_fresh_start_that_forget_me_overtakes_keeps_no_copy(write):
    trouble = Trouble()
    family, table = trouble.family, table_key(trouble.family.group)
    family.start("おもんぱかる")
    yes = typed(family.papa, family.papa.says("わすれて").button("#")["text"])
    damage(family)
    key = {"the copy": f"damaged#{table}", "the opener's list": list_key(family.mama)}.get(write, table)
    earlier = [None] if write == "the new table" else []
    trouble.at("put_item", *earlier, lambda: family.home.deliver(yes), to=key)
    family.mama.says("かずあて")
    assert family.table.lobby
    assert family.papa.id not in family.home.stored()


@pytest.mark.parametrize("starts_afresh", [False, True])
def test_unsending_an_answer_erases_the_damaged_item_and_unsending_chatter_does_not(family, starts_afresh):
    family.start("おもんぱかる")
    player = family.whose_turn()
    give_hint(family, "らっこ")
    answer = player.last_message_id
    damage(family)
    player.says("かずあて" if starts_afresh else "ようす")
    player.says("ごはんだよ")
    player.unsends(player.last_message_id)
    assert "らっこ" in family.home.stored()
    player.unsends(answer)
    assert "らっこ" not in family.home.stored()


@pytest.mark.parametrize("starts_afresh", [False, True])
def test_removing_the_bot_erases_the_damaged_item_too(family, starts_afresh):
    family.start("おもんぱかる")
    damage(family)
    if starts_afresh:
        family.mama.says("かずあて")
    bot_leaves(family)
    assert [who for who in (family.group, *family.members) if who.id in family.home.stored()] == []


@pytest.mark.parametrize("starts_afresh", [False, True])
def test_a_damaged_practice_table_is_told_started_afresh_and_forgotten(family, starts_afresh):
    family.mama.whispers("かずあて")
    spoil(family.home, f"table#{family.mama.id}")
    assert DAMAGED in family.mama.whispers("てふだ")
    if starts_afresh:
        family.mama.whispers("かずあて")
        assert family.home.table(family.mama.id).match
    is_forgotten(family.mama, privately=True)
    assert family.mama.id not in family.home.stored()


def test_the_page_of_a_damaged_table_says_so_and_raises_the_alarm(family, capsys):
    family.start("おもんぱかる")
    page = Page.of(family.mama)
    state = page.state()
    item = damage(family)
    for answer in (page.poll(), page.post(state["offers"][0], state["step"])):
        assert (answer.status, answer.json["error"]) == (401, "damaged")
    assert alarms(capsys) == ["Damaged"] * 2
    assert is_kept(family.home, item)


def test_the_hourly_round_raises_the_alarm_once_and_reminds_the_others(family, capsys):
    there = Family(["あね", "いもうと", "おとうと"], home=family.home)
    for group in (family, there):
        group.start("おもんぱかる")
    item = damage(family)
    family.home.pass_hours(27)
    assert alarms(capsys) == ["Damaged"]
    assert reminders_to(there.whose_turn()) == 1
    assert is_kept(family.home, item)


@pytest.mark.parametrize("how", [cut_short, *(DAMAGE[name] for name in ("no body", "no revision", "a list"))])
def test_a_damaged_gate_raises_the_alarm_once_and_stops_nothing(capsys, how):
    family = admitted_family()
    item = spoil(family.home, "gate", how)
    family.start("おもんぱかる")
    assert family.table.match
    assert "てふだ" in family.newcomer("おじさん").whispers("ヘルプ")
    assert alarms(capsys) == ["Damaged"]
    kept = next(stored for stored in items(family.home) if stored["pk"]["S"] == "damaged#gate")
    assert (kept.get("body"), int(kept["expires_at"]["N"])) == (
        item.get("body", {"S": "{}"}),
        family.home.clock() + 30 * DAY,
    )


@pytest.mark.parametrize("is_found_before", [False, True])
def test_removing_the_bot_takes_the_group_out_of_a_damaged_gate(is_found_before):
    family = admitted_family()
    spoil(family.home, "gate", lambda item: item | {"body": {"S": item["body"]["S"][:-2]}})
    if is_found_before:
        family.start("おもんぱかる")
    bot_leaves(family)
    assert family.group.id not in family.home.stored()


def test_a_newer_gate_is_left_alone_and_stops_only_the_passphrase():
    family = admitted_family()
    item = spoil(family.home, "gate", lambda item: item | {"format": {"N": "99"}})
    family.start("おもんぱかる")
    assert family.table.match
    assert NEWER in Family(home=family.home).mama.says(f"あいことば {PASSPHRASE}")
    bot_leaves(family)
    assert item in items(family.home)
    assert family.table.match is None


@pytest.mark.parametrize("words", ["てふだ", "さんか"])
@pytest.mark.parametrize("format_", [2, 3])
def test_a_damaged_list_of_tables_raises_the_alarm_and_is_mended(on_moto, capsys, words, format_):
    family = Family(**on_moto)
    there = Family(["あね", family.mama], home=family.home)
    family.start("おもんぱかる")
    there.mama.says("かずあて")
    no_list = {"S": family.group.id}
    spoilt = {
        2: lambda item: {"pk": item["pk"], "expires_at": item["expires_at"], "table_ids": no_list},
        3: lambda item: item | {"body": no_list},
    }
    spoil(family.home, list_key(family.mama), spoilt[format_])
    (there.papa.says if words == "さんか" else there.papa.whispers)(words)
    assert alarms(capsys) == ["Damaged"]
    assert family.view(0).hand[0].hint.text.ja in family.mama.whispers("てふだ")
    is_forgotten(family.mama)
    assert family.mama.id not in family.home.stored()


def test_forget_me_leaves_a_newer_practice_table_says_so_and_erases_the_rest(family, capsys):
    family.start("おもんぱかる")
    family.mama.whispers("かずあて")
    item = spoil(family.home, f"table#{family.mama.id}", newer)
    assert NEWER in is_forgotten(family.mama, privately=True)
    assert NEWER in family.mama.whispers("かずあて")
    assert item in items(family.home)
    assert not family.table.seats_of(family.mama.id)
    assert alarms(capsys) == ["NewerFormat"]


@pytest.mark.parametrize("practice", [False, True])
def test_a_table_that_newer_code_saves_while_it_is_being_erased_stays(practice):
    trouble, saved = Trouble(), []
    family = trouble.family
    family.start("おもんぱかる")
    family.mama.whispers("かずあて")
    key = f"table#{family.mama.id if practice else family.group.id}"

    def upgrade():
        saved.append(spoil(family.home, key, lambda item: newer(item) | {"revision": {"N": "99"}}))

    trouble.at("delete_item", upgrade, to=key)
    is_forgotten(family.mama) if practice else bot_leaves(family)
    assert saved[0] in items(family.home)
