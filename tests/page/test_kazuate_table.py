import pytest

from chabudai.games.kazuate.deduction import targets
from chabudai.games.kazuate.tiles import DITTO, MEWTWO, VALUES
from tests.page.taps import call, miss, tile_at
from tests.support import kazuate

ROWS = """(racks) => racks.map((rack) =>
  [...rack.querySelectorAll(".tile .unseen")].map((it) => it.textContent.replace(/, (かけた|いま).*/, "")))"""


def faces(phone, selector):
    return tuple(phone[selector].evaluate_all("(all) => all.map((it) => Number(it.dataset.face))"))


@pytest.mark.parametrize("special", [DITTO, MEWTWO])
def test_two_taps_move_a_tile_and_ready_confirms_that_row(family, open_page, special):
    family.start("かずあて")
    seat = next(seat for seat in range(3) if special in family.view(seat).phase.own_row)
    dealt = family.view(seat).phase.own_row
    phone = open_page(family.member_at(seat))
    phone.tap(f".movable[data-face='{DITTO}']" if special == DITTO else ".movable.sheltered")
    phone.line = "slow"
    phone.tap(".landing")
    shown = faces(phone, ".tile")
    assert shown != dealt
    phone.release()
    phone.offer("ready")
    assert family.view(seat).phase[1:] == (shown, True)


def test_a_miss_marks_the_tile_and_turns_the_stake_that_i_chose(family, open_page):
    kazuate.start_playing(family)
    me = family.awaited()[0]
    stake = family.view(me).rows[me].face_down[-1].animal
    phone = open_page(family.whose_turn())
    phone.tap(tile_at(me, stake))
    assert "かけた パイ" in phone[tile_at(me, stake)].text_content()
    seat, tile, wrong = miss(family, phone)
    assert phone[f"{tile_at(seat, tile.animal)} .misses"].text_content() == f"✕{wrong}"
    assert phone[f"{tile_at(me, stake)}.up.fresh"].count() == 1

    if family.awaited()[0] == seat:
        kazuate.hit(family)
        family.whose_turn().says("まもる")
    next_player = open_page(family.whose_turn())
    next_player.tap(f"{tile_at(seat, tile.animal)}:enabled")
    assert wrong in faces(next_player, ".key:disabled")


def test_the_dittos_owner_picks_a_tile_with_one_tap(family, open_page):
    kazuate.start_playing(family)
    while DITTO not in [tile.face for _, tile in kazuate.hidden_tiles(family)]:
        kazuate.miss(family)
    attacker = family.awaited()[0]
    kazuate.miss(family, on_ditto=True)
    picked = family.view().rows[attacker].face_down[-1].animal
    phone = open_page(family.whose_turn())
    phone.tap(f"{tile_at(attacker, picked)}:enabled")
    assert family.view().rows[attacker].tile(picked).up


@pytest.mark.parametrize("advice", ["オン", "オフ"])
def test_values_that_cannot_be_are_faded_only_where_advice_is_on(family, open_page, advice):
    kazuate.start_playing(family, f"おしえて {advice}")
    for _ in range(3):
        kazuate.hit(family)
    seat, tile, possible = min(targets(family.view(family.awaited()[0])), key=lambda it: len(it.values))
    phone = open_page(family.whose_turn())
    phone.tap(f"{tile_at(seat, tile.animal)}:enabled")
    impossible = tuple(value for value in VALUES if value not in possible)
    assert impossible
    assert faces(phone, ".key.faded") == (impossible if advice == "オン" else ())
    assert phone[".why"].count() == (advice == "オン")
    phone.tap(".pad .back")
    assert phone["[data-offer=advice]"].count() == (advice == "オン")


def test_moves_made_while_i_watch_play_out_one_at_a_time_and_only_once(family, open_page):
    kazuate.start_playing(family)
    watcher = family.someone_else()
    for _ in range(3):
        kazuate.hit(family)
    phone = open_page(watcher, reduced_motion="no-preference")
    phone.tap("[data-next=now]")
    phone.page.evaluate("""() => {
      window.counts = new Set();
      const count = () => counts.add(document.querySelectorAll(".tile.up").length);
      new MutationObserver(count).observe(document.body, { subtree: true, attributes: true });
    }""")
    for _ in range(2):
        kazuate.hit(family)
    now = sum(tile.up for row in family.view().rows for tile in row.tiles)
    phone.until(f".tile.up >> nth={now - 1}")
    assert phone.page.evaluate("[...counts]")[-3:] == [now - 2, now - 1, now]
    assert phone[".story li:has-text('あたり')"].count() == 5
    phone.reload()
    assert (phone[".tile.up"].count(), phone["[data-next]"].count()) == (now, 0)


def test_stepping_back_shows_the_table_just_as_it_stood(family, open_page):
    kazuate.start_playing(family)
    sheltered = next(row.seat for row in family.view().rows if any(t.shelter == 0 for t in row.tiles))
    phone = open_page(family.member_at((sheltered + 1) % 3))

    def table_now():
        phone.until(f"[data-step='{family.table.step}']")
        phone.until(".tray:not(:has([data-next]))", tapping_on=True)
        return phone[".rack"].evaluate_all(ROWS)

    stood = [table_now()]
    kazuate.miss(family)
    stood.append(table_now())
    while any(tile.shelter == 0 for tile in family.view().rows[sheltered].tiles):
        behind = [(seat, tile) for seat, tile in kazuate.hidden_tiles(family) if tile.shelter == 0]
        kazuate.call(family, *behind[0], behind[0][1].face) if behind else kazuate.miss(family)
        stood.append(table_now())
    for earlier in reversed(stood[:-1]):
        phone.tap("[aria-label='ひとつ まえ']")
        assert phone[".rack"].evaluate_all(ROWS) == earlier
    phone.tap("[data-next]")
    assert phone[".rack"].evaluate_all(ROWS) == stood[-1]


def test_the_calls_can_be_stepped_through_after_the_game(family, open_page):
    kazuate.start_playing(family)
    kazuate.win(family)
    phone = open_page(family.mama)
    turned, moves = phone[".tile.up"].count(), len(family.view().history)
    phone.tap("[aria-label='ひとつ まえ']")
    assert (phone.prompt, phone[".tile.up"].count()) == (f"ふりかえり {moves - 1}／{moves}", turned - 1)


def test_a_ditto_that_was_called_wrongly_is_drawn_and_not_spelled(family, open_page):
    kazuate.start_playing(family)
    phone = open_page(family.whose_turn())
    seat, tile = next((seat, tile) for seat, tile in kazuate.hidden_tiles(family) if tile.face != DITTO)
    call(family, phone, seat, tile.animal, DITTO)
    misses = phone[f"{tile_at(seat, tile.animal)} .misses"]
    assert (misses.text_content(), misses.locator(".ghost").count()) == ("✕", 1)


def test_charms_are_chosen_in_the_lobby_spent_in_sight_and_back_in_the_replay(family, open_page):
    family.gather("かずあて")
    phone, switch = open_page(family.papa), "button:has-text('おまもり')"
    assert phone[switch].count() == 0
    family.mama.says("こども たろう")
    phone.tap(switch)
    phone.offer("start")
    kazuate.everyone_is_ready(family)
    while family.awaited()[0] != 3:
        kazuate.miss(family)
    phone.caught_up(family)
    assert phone[".charms"].all_inner_texts() == ["🍀🍀"]

    kazuate.miss(family)
    assert "おまもりで セーフ" in phone.until("[data-moment=near]").inner_text()
    assert (phone[".charms"].inner_text(), phone[".tile.fresh"].count()) == ("🍀", 0)
    assert "おまもり あと 1こ" in phone["#announcer"].text_content()
    phone.tap("[aria-label='ひとつ まえ']")
    assert phone[".charms"].inner_text() == "🍀🍀"
