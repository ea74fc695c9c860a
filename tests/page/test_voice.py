"""What is spoken, what never is, and phones whose voice is locked, slow or missing."""

import re

import pytest

from tests.page.gateway import ORIGIN
from tests.page.phone import HIDE
from tests.support import kazuate, omompakaru
from tests.support.family import NAMES
from tests.support.page import Page

READ_ALOUD = 'localStorage.setItem("chabudai:preferences:read-aloud", "true");'
SLOW_VOICE = "msPerLetter = 150;"
NO_API = "delete window.speechSynthesis; delete window.SpeechSynthesisUtterance;"
LINE_ON_ANDROID = "Mozilla/5.0 (Linux; Android 14; wv) Chrome/126.0 Mobile Safari/537.36 Line/14.10.0/IAB"
NO_VOICES = {
    "no API": NO_API,
    "no voice for the language": 'speechSynthesis.getVoices = () => [{ lang: "en-US" }];',
    "an error": """speechSynthesis.speak = (utterance) => setTimeout(() => utterance.dispatchEvent(
      new SpeechSynthesisErrorEvent("error", { utterance, error: "synthesis-failed" })));""",
    "silence": "speechSynthesis.speak = () => {};",
}


def childs_link(family):
    seat = [player.child for player in family.table.players].index(True)
    return Page.of(family.mama).child_link(seat).json["url"]


def start_with_child(family, game):
    family.start(game, "こども たろう", members=[family.mama, family.papa])
    return childs_link(family)


def wake(phone):
    """A first tap, on nothing."""
    assert phone.tap_at((1, 1))


def heard(phone, seconds=5):
    for _ in range(seconds):
        phone.pass_time(1000)
    return "\n".join(phone.page.evaluate("spoken.splice(0)"))


def test_the_first_tap_unlocks_the_voice_which_then_says_what_was_missed(family, open_page):
    phone = open_page(start_with_child(family, "おもんぱかる"))
    giver = family.table.players[family.awaited()[0]].name
    omompakaru.give_hint(family, "つるつる")
    phone.until(".clue")
    assert heard(phone) == ""
    assert phone["[data-meant]"].all_inner_texts() == [phone.prompt]
    wake(phone)
    topic, hint, *_ = heard(phone).split("\n")
    assert omompakaru.topic_shown(family) in topic
    assert re.fullmatch(f"{giver}の ヒント。.+ つるつる", hint)


def test_a_grown_ups_phone_is_silent_until_the_switch_is_on(family, open_page):
    family.start("おもんぱかる")
    phone = open_page(family.mama)
    wake(phone)
    omompakaru.give_hint(family, "つるつる")
    assert heard(phone) == ""
    assert "つるつる" in phone["#announcer"].inner_text()
    phone.menu("よみあげ")
    assert "つるつる" in heard(phone)
    phone.tap("dialog .toggle:has-text('よみあげ')")
    omompakaru.give_hint(family)
    assert heard(phone) == ""


def test_the_lobby_says_the_game_who_is_in_and_how_to_start(family, open_page):
    family.gather("かずあて")
    phone = open_page(family.mama, script=READ_ALOUD)
    wake(phone)
    assert heard(phone).split("\n")[:-1] == [
        "かずあてで あそぶよ",
        *(f"{name}が いるよ" for name in NAMES[:3]),
    ]
    assert phone["[data-meant]"].get_attribute("data-offer") == "start"


def test_anothers_stamp_is_said_once_and_ones_own_is_not(family, open_page):
    child, papa = open_page(start_with_child(family, "かずあて")), open_page(family.papa)
    child.tap("[data-repeats=haha]")
    for _ in range(3):
        papa.tap("[data-repeats=wow]")
        child.pass_time(1000)
    papa.pass_time(3000)
    said = heard(child, 3)
    assert (said.count("パパから、すごい！"), "あはは" in said) == (1, False)


def test_a_notice_is_said_once_and_its_button_glows(family, open_page):
    phone = open_page(start_with_child(family, "かずあて"))
    phone.offer("ready")
    phone.line = "down"
    assert heard(phone, 20).count("つながらないよ") == 1
    phone.line = "up"
    phone.wait_for(lambda: not phone[".notice:has-text('つながらない')"].count())
    phone.pass_time(16 * 60_000)
    assert "ひとやすみ" in heard(phone)
    assert "つづきを みる" in phone["[data-meant]"].all_inner_texts()


def test_a_child_is_not_sent_into_line_to_tell_the_group(family, open_page):
    phone = open_page(start_with_child(family, "おもんぱかる"))
    omompakaru.pick_pictures(family)
    while family.awaited()[0] != 2:
        omompakaru.give_hint(family)
    phone.caught_up(family)
    phone.tap(".card")
    phone.tap(".choice")
    phone.until(".notice:has-text('しらないよ')")
    assert "しらないよ" not in heard(phone)
    assert phone[".notice [data-meant]"].count() == 0


def test_a_child_who_has_no_picture_to_tap_is_told_to_ask_for_help(family, open_page):
    family.start("おもんぱかる", "こども たろう", "ふつう")
    phone = open_page(childs_link(family))
    wake(phone)
    heard(phone)
    family.whose_turn().plays("チャレンジ")
    assert "かいて もらってね" in heard(phone)


def test_nothing_comes_between_the_count_and_the_words_and_every_pair_is_praised(family, open_page):
    family.start("おもんぱかる", "こども たろう")
    phone = open_page(childs_link(family))
    wake(phone)
    ours, theirs = (picture.text.ja for picture in family.view().pictures[:2])
    for seat, word in enumerate([theirs, theirs, ours, ours]):
        family.member_at(seat).whispers(f"{family.table.players[seat].name} こたえ {word}")
    family.whose_turn().plays("チャレンジ")
    heard(phone)
    phone.offer("reveal")
    count, first, second, outcome, _ = heard(phone, 8).split("\n")
    assert (count, first, second) == ("せーの！", f"ママと パパは、{theirs}", f"ばあばと たろうは、{ours}")
    assert "ママ・パパも、ばあば・たろうも おなじ" in outcome


def test_the_last_reveal_says_how_to_go_on_whoever_held_the_phone(family, open_page):
    start_with_child(family, "おもんぱかる")
    for _ in range(2):
        omompakaru.lose_topic(family)
    phone = open_page(family.mama)
    family.mama.whispers(f"たろう こたえ {family.view().pictures[0].text.ja}")
    family.papa.whispers(f"こたえ {family.view().pictures[1].text.ja}")
    family.whose_turn().plays("チャレンジ")
    phone.caught_up(family)
    phone.tap(".choice")
    phone.offer("reveal")
    assert heard(phone, 8).endswith("ゆびの ボタンで つぎへ")


def test_aloud_a_child_has_the_pictures_after_anothers_hint_and_is_told_when_to_speak(family, open_page):
    family.start("おもんぱかる", "こども たろう", "こえで", members=[family.mama, family.papa])
    while family.awaited() != (2,) or not family.view().clues:
        seat = family.awaited()[0]
        family.member_at(seat).plays(f"ヒント {family.view().card_numbers[seat][0]}")
    phone = open_page(family.mama)
    phone.tap(".take-phone")
    assert "こころの なかで えらんでね" in heard(phone)
    pictures = phone[".table > .listed-choices > *"]
    assert pictures.count() == len(family.view().pictures)
    assert len({picture.bounding_box()["y"] for picture in pictures.all()}) <= 4
    phone.tap(".card")
    assert "こえで こたえてね" in heard(phone)
    phone.tap(".back")
    heard(phone)
    phone.offer("challenge")
    phone.pass_time(1200)
    assert phone.spoken == ["いくよ！"]
    assert heard(phone).split("\n")[1:3] == ["せーの！", "おなじ ことばだった？"]


def test_playing_on_is_said_and_so_is_why_it_ended(family, open_page):
    family.start("おもんぱかる", "こども たろう", "みじかく", members=[family.mama, family.papa])
    for _ in range(3):
        omompakaru.win_topic(family)
    family.mama.says("つづける")
    phone = open_page(childs_link(family))
    wake(phone)
    phone.until(".choice", tapping_on=True)
    assert "つづくよ" in heard(phone)
    for _ in range(3):
        omompakaru.lose_topic(family)
    phone.until("[data-asks=again]", tapping_on=True)
    assert "ライフが なくなるまで" in heard(phone)


def test_a_computer_that_stands_in_is_not_given_its_seats_name(family, open_page):
    kazuate.start_playing(family)
    phone = open_page(family.someone_else(), script=READ_ALOUD)
    wake(phone)
    family.whose_turn().says("ぬける")
    said = heard(phone, 20)
    assert said.index("が ぬけたよ") < said.index("かわりの コンピューターの よそう")


@pytest.mark.parametrize("game", ["おもんぱかる", "かずあて"])
def test_a_childs_tablet_goes_on_reading_when_the_child_has_no_seat(family, open_page, game):
    family.start(game, "こども たろう")
    phone = open_page(childs_link(family))
    wake(phone)
    heard(phone)
    Page.of(family.mama).takes("leave")
    assert heard(phone, 10).count("ママ・たろうが ぬけたよ") == 1


def test_a_child_is_told_to_pick_a_face(family, open_page):
    phone = open_page(start_with_child(family, "おもんぱかる"))
    phone.tap(".seats button")
    assert "かおを えらんでね" in heard(phone)
    assert phone["[data-meant]"].count() == phone[".faces button"].count()


def test_a_child_who_is_handed_the_phone_hears_the_topic_again_and_may_change_their_mind(family, open_page):
    start_with_child(family, "おもんぱかる")
    family.mama.whispers("ママ こたえ りんご")
    omompakaru.give_hint(family)
    phone = open_page(family.mama)
    wake(phone)
    phone.until(".take-phone:has-text('たろう')")
    heard(phone)
    phone.tap(".take-phone")
    assert heard(phone).count(omompakaru.topic_shown(family)) == 1
    omompakaru.pick_pictures(family)
    family.whose_turn().plays("チャレンジ")
    phone.until("[data-offer=reveal]")
    assert "かえたく なったら" in heard(phone)
    assert phone["[data-meant]"].get_attribute("data-offer") == "reveal"


def test_quick_moves_wait_for_a_slow_voice_and_none_is_cut_off(family, open_page):
    kazuate.start_playing(family)
    phone = open_page(family.someone_else(), script=READ_ALOUD + SLOW_VOICE)
    wake(phone)
    heard(phone, 10)
    for _ in range(3):
        kazuate.hit(family)
    first = heard(phone, 3)
    assert (first.count("よそう"), phone[".tile.fresh"].count(), "あたり" in first) == (1, 0, False)
    rest = heard(phone, 20)
    assert (rest.count("よそう"), rest.count("あたり！\n"), "cut off" in rest) == (2, 3, False)


def test_a_card_is_spoken_only_for_the_tap_that_lifts_it_and_a_word_never(family, open_page):
    family.start("おもんぱかる")
    member = family.whose_turn()
    member.whispers("こたえ ないしょのことば")
    secrets = ["ないしょのことば", *(held.hint.text.ja for held in family.view(family.seat_of(member)).hand)]
    phone = open_page(member, script=READ_ALOUD)

    def told():
        said = heard(phone)
        assert said
        return [secret for secret in secrets if secret in said]

    wake(phone)
    assert told() == []
    phone.tap(".card")
    assert told() == [secrets[1]]
    phone.reload()
    wake(phone)
    assert (phone[".held"].count(), told()) == (1, [])
    phone.tap(".prompt")
    assert told() == []


def test_the_curtain_stops_a_childs_card_in_mid_sentence(family, open_page):
    start_with_child(family, "おもんぱかる")
    while not family.table.players[family.awaited()[0]].child:
        omompakaru.give_hint(family)
    family.mama.whispers("たろう こたえ りんご")
    card = family.view(family.awaited()[0]).hand[0].hint
    phone = open_page(family.mama, script=SLOW_VOICE)
    phone.tap(".calling .card")
    phone.pass_time(300)
    phone.page.evaluate(HIDE, True)
    said = heard(phone, 30).split("\n")
    assert f"{card.text.ja} (cut off)" in said
    assert [answer for answer in card.answers if answer.text.ja in said] == []


@pytest.mark.parametrize("family", [NAMES[:5]], indirect=True)
def test_whatever_their_tiles_everyone_hears_the_same_while_arranging(family, open_page):
    family.start("かずあて")
    phones = [open_page(family.member_at(seat), script=READ_ALOUD) for seat in range(5)]
    for phone in phones:
        wake(phone)
        phone.pass_time(3000)
        phone.tap(".prompt")
    assert len({phone.prompt for phone in phones}) == 2
    [said] = {heard(phone) for phone in phones}
    assert "チェック" in said


def test_tiles_are_never_spoken_and_advice_only_for_its_tap(family, open_page):
    kazuate.start_playing(family)
    phone = open_page(family.whose_turn(), script=READ_ALOUD)
    values = re.compile(r"\d|メタモン|ミュウツー")
    phone.offer("stake")
    phone.tap("[data-opens=call]")
    phone.tap(".back")
    assert values.findall(heard(phone)) == []
    phone.offer("advice")
    reason = phone[".advice span"].first.inner_text().partition("。")[2].strip()
    assert values.findall(said := heard(phone))
    assert reason not in said
    phone.tap(".advice [aria-label=よみあげる]")
    assert reason in heard(phone)
    phone.reload()
    wake(phone)
    assert "これで いくなら" in (said := heard(phone))
    assert values.findall(said) == []


@pytest.mark.parametrize("script", NO_VOICES.values(), ids=NO_VOICES)
def test_where_there_is_no_voice_a_childs_page_says_so_and_keeps_its_switch(family, open_page, script):
    phone = open_page(start_with_child(family, "かずあて"), script=script)
    wake(phone)
    phone.until(".notice:has-text('こえが でないよ')")
    assert phone["[data-meant]"].get_attribute("data-offer") == "ready"
    lesson, notice = (phone[part].bounding_box() for part in (".lesson", ".notice"))
    assert lesson["y"] + lesson["height"] <= notice["y"]
    phone.tap(".notice button")
    phone.tap("[aria-label=メニュー]")
    assert phone[".tray .notice"].count() == 0
    assert phone[".toggle:has-text('よみあげ') + .notice"].is_visible()


def test_a_grown_up_is_told_of_no_voice_only_on_asking_for_one(family, open_page):
    family.start("おもんぱかる")
    phone = open_page(family.mama, script=NO_API)
    assert phone[".notice"].count() == 0
    phone.tap(".topic [aria-label=よみあげる]")
    assert "こえが でないよ" in phone[".notice"].inner_text()


def test_in_line_a_childs_seat_is_offered_the_phones_browser_with_the_token_in_no_request(family, open_page):
    link = start_with_child(family, "かずあて")
    token = link.partition("#")[2]
    phone = open_page(link, script=NO_API, user_agent=LINE_ON_ANDROID)
    phone.tap(".notice button:has-text('ブラウザで ひらく')")
    phone.page.wait_for_url(f"{ORIGIN}/table?openExternalBrowser=1#{token}")
    assert [request.url for request in phone.requests if token in request.url] == []
    assert open_page(phone.page.url)[".mine .name"].inner_text() == "たろう"
