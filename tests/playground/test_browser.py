"""A family in Chromium, against a real `chabudai run`."""

FAMILY = ("ママ", "パパ", "おばあちゃん")


def gather(table, *, pictured=False):
    table.in_group("ママ").say("あそぶ")
    if pictured:
        table.group.screenshot("menu")
    table.group.tap_action("おもんぱかる")
    for name in FAMILY[1:]:
        table.in_group(name).tap("さんか")
    if pictured:
        table.group.screenshot("lobby")
    table.group.tap("スタート")


def give_hint(table, answer, *, pictured=False):
    group = table.in_group(table.whose_turn())
    group.tap_action("ヒント")
    if pictured:
        group.screenshot("question")
    group.tap("こたえを かく")
    assert group.box.input_value() == "こたえ "
    group.say(answer)


def challenge(table, *words):
    table.in_group(table.whose_turn()).tap("チャレンジ")
    for name, word in zip(FAMILY, words, strict=True):
        table.phone(name).say(word)
    table.group.tap("せーの")


def test_a_family_clears_omompakaru_by_tapping_and_typing_then_stops_with_ctrl_c(table, process):
    table.screenshot("page-welcome")
    gather(table, pictured=True)
    table.group.screenshot("deal")
    table.phone("パパ").screenshot("hand")
    assert table.pushes_used() == len(FAMILY)

    give_hint(table, "こうえんの すなば", pictured=True)
    give_hint(table, "はたらきもの")
    assert "こうえんの すなば" in table.group.latest_text()
    table.screenshot("page")
    table.group.screenshot("board")

    table.in_group(table.whose_turn()).tap("チャレンジ")
    table.group.screenshot("challenge")
    table.in_group("パパ").tap("こっそり")
    assert table.phone("パパ").box.input_value() == ""
    for name, word in zip(FAMILY, ("あり", "だんごむし", "蟻"), strict=True):
        table.phone(name).say(word)
    table.phone("パパ").screenshot("secret-word")
    assert "だんごむし" not in table.group.log.inner_text()
    table.group.tap("せーの")
    table.group.screenshot("difference")
    assert "だんごむし" in table.group.latest_text()
    table.group.tap("ちがった")

    challenge(table, "くるま", "じどうしゃ", "くるま")
    table.group.tap("おなじだよ")
    for word in ("いぬ", "すいか", "でんしゃ", "えんぴつ"):
        assert "クリア" not in table.group.latest_text()
        challenge(table, word, word, word)
    table.group.screenshot("cleared")
    assert "クリア" in table.group.latest_text()
    assert "❤️❤️🖤" in table.group.latest_text()
    assert process.press_ctrl_c() == (0, "")


def test_typed_html_stays_text_in_messages_names_and_cards(table):
    markup = "<u>あ</u>"
    table.add("person", markup)
    table.add("group", markup)
    table.in_group(markup).say('<img src="x" class="typed">')
    gather(table)
    give_hint(table, markup)

    assert '<img src="x" class="typed">' in table.group.log.inner_text()
    assert markup in table.group.latest_text()
    assert table.page.locator("u, .typed").count() == 0
