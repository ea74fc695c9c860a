import pytest

from chabudai.decks import load_stock
from tests.page.phone import HIDE, LARGE_TEXT, PHONE, SMALL_PHONE
from tests.page.taps import give_hint, give_word
from tests.support import omompakaru
from tests.support.family import NAMES

# Each text in turn takes the element's place, and is listed if it leaves its button or strands its ？.
MISFITS = """(element, texts) => texts.filter((text) => {
  element.textContent = text;
  const box = (start, end) => {
    const range = new Range();
    range.setStart(element.firstChild, start);
    range.setEnd(element.firstChild, end);
    return range.getBoundingClientRect();
  };
  const [all, button] = [box(0, text.length), element.closest("button").getBoundingClientRect()];
  const isStranded = /\\S？$/.test(text) && box(text.length - 2, text.length).height > box(0, 1).height * 1.5;
  return all.left < button.left || all.right > button.right || isStranded;
})"""


def test_the_words_stay_hidden_through_the_countdown_and_turn_over_together(family, open_page):
    family.start("おもんぱかる")
    phone = open_page(family.mama)
    phone.page.evaluate("""() => {
      window.seen = new Set();
      const count = (selector) => document.querySelectorAll(selector).length;
      const call = () => document.querySelector(".call");
      const look = () => count(".revealed") && seen.add(
        [call().textContent, count(".card-front .words"), count(".star.full")].join());
      new MutationObserver(look).observe(document.body, { subtree: true, childList: true });
    }""")
    omompakaru.win_topic(family)
    phone.until(".turned")
    assert phone.page.evaluate("[...seen]") == ["せー,0,0", "せーー,0,0", "の！,0,0", "⭐そろった！,3,1"]
    phone.tap("[data-next]")
    phone.reload()
    assert phone[".topic small"].inner_text() == "おだい 2"


def test_a_verdict_can_be_taken_back(family, open_page):
    family.start("おもんぱかる")
    omompakaru.challenge(family, "みかん", "りんご")
    phone = open_page(family.mama)
    phone.offer("different")
    assert phone[".heart.full"].count() == 2
    phone.offer("undo")
    phone.offer("same")
    assert (phone[".heart.full"].count(), phone[".star.full"].count()) == (3, 1)


def test_an_early_word_can_be_changed_and_others_see_only_that_it_is_there(family, open_page):
    family.start("おもんぱかる")
    mama, papa = open_page(family.mama), open_page(family.papa)
    for word in ("はじめの ことば", "あとの ことば"):
        mama.tap("[data-opens=word]")
        give_word(mama, word)
        assert mama[".my-word .words"].inner_text() == word
    assert "ことばを きめたよ" in papa.until(".seats li:has(.mark)").text_content()
    assert "あとの ことば" not in papa.page.content()


def test_each_seat_has_the_same_pictures_in_an_order_of_its_own(family, open_page):
    family.start("おもんぱかる", "かんたん")
    family.whose_turn().says("チャレンジ")
    mamas, papas = (open_page(member)[".choice"].all_inner_texts() for member in (family.mama, family.papa))
    assert 8 <= len(mamas) <= 12
    assert sorted(mamas) == sorted(papas)
    assert mamas[0] != papas[0]


def test_a_card_turned_up_in_the_chat_is_answered_on_the_page(family, open_page):
    family.start("おもんぱかる")
    phone = open_page(family.whose_turn())
    family.whose_turn().says("ヒント 2")
    phone.write("おおきいよ")
    assert [clue.answer.text for clue in family.view().clues] == ["おおきいよ"]


def test_an_answer_is_corrected_by_a_picture_or_in_writing_until_the_next_move(family, open_page):
    family.start("おもんぱかる", "かんたん")
    phone, following = open_page(family.whose_turn()), family.awaited()[0] + 1
    omompakaru.give_hint(family, "まちがい")
    phone.tap("[data-opens=correct]")
    phone.tap(".choice")
    assert [clue.answer.text for clue in family.view().clues] == [family.view().clues[0].hint.choices[0].ja]
    phone.tap("[data-opens=correct]")
    phone.write("なおした")
    assert [clue.answer.text for clue in family.view().clues] == ["なおした"]
    assert family.awaited() == (following % 3,)
    phone.tap("[data-opens=correct]")
    family.whose_turn().says("ヒント 1")
    phone.caught_up(family)
    assert phone["[data-opens=correct], [data-offer=correct]"].count() == 0


def test_aloud_nothing_is_typed_and_anyone_gives_the_verdict(family, open_page):
    family.start("おもんぱかる", "こえで")
    phone = open_page(family.whose_turn())
    phone.tap(".card")
    assert phone["input"].count() == 0
    phone.offer("hint")
    assert phone[".latest small > .words"].inner_text() == family.view().clues[0].hint.text.ja
    family.whose_turn().says("チャレンジ")
    phone.until(".call")
    phone.offer("same")
    assert family.view().won == 1


def test_a_card_is_read_aloud_on_a_tap_and_unasked_for_a_child(family, open_page):
    family.start("おもんぱかる", "こども たろう", members=[family.mama])
    omompakaru.pick_pictures(family)
    if family.awaited() != (0,):
        omompakaru.give_hint(family)
    phone = open_page(family.mama)
    phone.tap(".card")
    topic = family.view().topic.say("ja", ["ママ", "たろう"])
    phone.pass_time(2000)
    assert [line for line in phone.spoken if family.view(0).hand[0].hint.text.ja in line] == []
    phone.tap(".topic [aria-label=よみあげる]")
    phone.pass_time(1000)
    assert phone.spoken[-1] == topic
    phone.tap(".choice")
    phone.tap(".calling .card")
    card = family.view(1).hand[0].hint
    phone.pass_time(2000)
    read = phone.spoken[phone.spoken.index(card.text.ja) + 1 :][: len(card.answers)]
    assert read == [answer.text.ja for answer in card.answers]


def test_aloud_a_card_keeps_its_choices_in_hand_and_on_the_table(family, open_page):
    family.start("おもんぱかる", "かんたん", "こえで")
    answers = [answer.text.ja for answer in family.view(family.awaited()[0]).hand[0].hint.answers]
    phone = open_page(family.whose_turn())
    phone.tap(".card")
    assert phone[".tray .listed-choices .words"].all_inner_texts() == answers
    phone.offer("hint")
    assert phone[".clue .listed-choices .words"].all_inner_texts() == answers


def test_aloud_one_phone_counts_for_the_whole_room(family, open_page):
    family.start("おもんぱかる", "こえで")
    name = family.whose_turn().name
    challenger, other = open_page(family.whose_turn()), open_page(family.someone_else())
    challenger.offer("challenge")
    assert challenger[".call"].inner_text() == "せー"
    other.caught_up(family)
    assert other.prompt.startswith(f"{name}の「せーの」で")


@pytest.mark.parametrize("family", [NAMES], indirect=True)
def test_only_words_that_won_are_framed_as_a_match(family, open_page):
    family.start("おもんぱかる")
    omompakaru.challenge(family, "みかん", "みかん", "みかん", "りんご")
    phone = open_page(family.mama)
    phone.until(".turned")
    assert phone[".alike"].count() == 0
    phone.offer("same")
    assert phone[".alike .turned"].count() == 6


def piles(phone):
    return [pile.locator(".name").all_inner_texts() for pile in phone[".revealed > ul"].all()]


def test_the_reveal_groups_those_who_thought_alike_and_a_near_miss_breaks_no_heart(family, open_page):
    family.start("おもんぱかる", "かんたん")
    phone = open_page(family.mama)
    one, other = (picture.text.ja for picture in family.view().pictures[:2])
    omompakaru.challenge(family, one, other, one)
    phone.until(".card-back")
    assert piles(phone) == [["ママ", "パパ", "ばあば"]]
    phone.until(".turned")
    assert piles(phone) == [["ママ", "ばあば"], ["パパ"]]
    assert (phone[".call .words"].inner_text(), phone["[data-moment=near]"].count()) == ("おしい！", 1)
    assert "💔" not in phone["#page"].inner_text()
    phone.tap("[data-next]")
    omompakaru.win_topic(family)
    phone.until("[data-moment=match]")


def test_a_topic_begins_with_a_picture_that_stays_in_sight_while_hinting(family, open_page):
    family.start("おもんぱかる", "かんたん")
    phone, picture = open_page(family.whose_turn()), family.view(family.awaited()[0]).pictures[0]
    assert phone[".card"].count() == 0
    for control in (".choice", ".card"):
        phone.tap(control)
        assert phone[".my-word .icon"].inner_text() == picture.emoji
        assert phone.sees_all_of(".my-word")
    phone.tap(".choice")
    assert (len(family.view().clues), [word.text for word in family.state.words]) == (1, [picture.text.ja])


def test_the_picture_can_be_put_off_only_until_ones_turn(family, open_page):
    family.start("おもんぱかる", "かんたん")
    phone = open_page(family.member_at((family.awaited()[0] + 1) % 3))
    phone.tap(".back")
    assert phone[".card"].count() == 4
    omompakaru.give_hint(family)
    phone.caught_up(family)
    assert (phone.prompt, phone[".back, .card"].count()) == ("えを ひとつ、こっそり えらんでね", 0)


@pytest.mark.parametrize("rounds_of_hints", [0, 3])
def test_a_lifted_card_is_in_sight_with_its_answers_and_my_picture_on_a_small_phone(
    family, open_page, rounds_of_hints
):
    family.start("おもんぱかる", "かんたん")
    omompakaru.pick_pictures(family)
    for _ in range(3 * rounds_of_hints):
        omompakaru.give_hint(family)
    phone = open_page(family.whose_turn(), SMALL_PHONE)
    answers = [len(card.hint.answers) for card in family.view(family.awaited()[0]).hand]
    phone.tap(f".card >> nth={answers.index(max(answers))}")
    assert phone.sees_all_of(".held, .choice, .my-word")


@pytest.mark.parametrize(("size", "shown"), [(SMALL_PHONE, ".revealed > :last-child"), (PHONE, ".shown")])
def test_whoever_thought_otherwise_is_in_sight_once_the_cards_have_regrouped(family, open_page, size, shown):
    family.start("おもんぱかる", "こども たろう", "こども はな")
    phone = open_page(family.papa, size)
    theirs, hers = (picture.text.ja for picture in family.view().pictures[:2])
    for seat, word in enumerate([*[theirs] * 4, hers]):
        family.member_at(seat).whispers(f"{family.table.players[seat].name} こたえ {word}")
    family.whose_turn().plays("チャレンジ")
    phone.offer("reveal")
    phone.until("[data-moment=near]")
    assert phone.sees_all_of(shown)


def test_a_word_is_asked_for_after_the_hint_and_a_half_typed_one_outlasts_the_turns_coming(family, open_page):
    family.start("おもんぱかる")
    phone = open_page(family.whose_turn())
    give_hint(phone, "まるい")
    phone["form[data-offer=word] input"].fill("りん")
    for _ in range(2):
        omompakaru.give_hint(family)
    phone.caught_up(family)
    assert phone["input"].input_value() == "りん"
    phone.write("りんご")
    assert (phone[".calling .card"].count(), phone[".my-word .words"].inner_text()) == (4, "りんご")


def test_a_shared_phone_asks_each_seat_for_its_word_before_it_is_put_down(family, open_page):
    family.start("おもんぱかる", "こども たろう", "ふつう", members=[family.mama, family.papa])
    while family.whose_turn() is not family.papa:
        omompakaru.give_hint(family)
    for _ in range(3):
        omompakaru.give_hint(family)
    phone = open_page(family.mama)
    for name in ("ママ", "たろう"):
        assert phone.prompt == f"スマホを {name}に わたしてね"
        phone.tap(".take-phone")
        give_word(phone, "ないしょ")
    assert (phone.prompt, len(family.view().given)) == ("パパの ばんだよ", 2)
    assert "ないしょ" not in phone.page.content()


def test_a_reveal_has_the_hints_that_came_while_the_phone_was_away(family, open_page):
    family.start("おもんぱかる")
    omompakaru.give_hint(family, "みたよ")
    phone = open_page(family.mama)
    phone.page.evaluate(HIDE, True)
    omompakaru.give_hint(family, "みて ないよ")
    omompakaru.win_topic(family)
    phone.reload()
    phone.until(".turned")
    assert phone[".clue b"].all_inner_texts() == ["みて ないよ"]


@pytest.mark.parametrize(("size", "script"), [(PHONE, ""), (PHONE, LARGE_TEXT), (SMALL_PHONE, "")])
def test_every_picture_and_hint_of_the_stock_fits_its_button(family, open_page, size, script):
    easy, normal = load_stock(True), load_stock(False)
    family.start("おもんぱかる", "かんたん")
    phone = open_page(family.whose_turn(), size, script=script)
    names = [picture.text.ja for topic in easy.topics for picture in topic.pictures]
    assert phone[".choice .words"].first.evaluate(MISFITS, sorted(set(names))) == []
    phone.tap(".choice")
    questions = [hint.text.ja for hint in easy.hints + normal.hints]
    assert phone[".card .words"].first.evaluate(MISFITS, questions) == []
