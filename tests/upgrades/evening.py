"""The play whose stored items are recorded as fixtures."""

from chabudai.playground.clock import DAY
from tests.support import kazuate
from tests.support.omompakaru import challenge, give_hint, win_topic
from tests.support.page import Page

PASSPHRASE = "ひらけごま"


def an_evening(family):
    """Yields a name at each moment worth keeping."""
    mama, papa = family.mama, family.papa
    for words in (
        f"あいことば {PASSPHRASE}",
        "おだい ついか うちの ごはん",
        "ヒント ついか パパは すき？",
        "おしらせ オフ",
    ):
        mama.says(words)
    yield "no-game"
    family.gather("おもんぱかる")
    mama.says("こども たろう")
    papa.says("なまえ とうさん")
    yield "omompakaru-lobby"
    mama.says("スタート")
    give_hint(family)
    yield "omompakaru-turn"
    family.whose_turn().says("ヒント 1")
    yield "omompakaru-answering"
    family.whose_turn().says("こたえ あかい")
    family.whose_turn().says("チャレンジ")
    papa.whispers("りんご")
    mama.says("ばあば とばす")
    mama.taps("はい")
    yield "omompakaru-challenge"
    for name in ("ママ", "たろう"):
        mama.whispers(f"{name} こたえ みかん")
    mama.says("せーの")
    yield "omompakaru-verdict"
    mama.says("ちがった")
    challenge(family, "いぬ", "こいぬ")
    mama.says("おなじだよ")
    for _ in range(4):
        win_topic(family)
    yield "omompakaru-cleared"
    mama.says("おわる")
    mama.taps("はい")
    yield "omompakaru-finished"
    family.gather("かずあて")
    mama.says("こども たろう")
    mama.says("コンピューター つよい")
    yield "kazuate-lobby"
    mama.says("スタート")
    papa.whispers("じゅんびOK")
    yield "kazuate-arranging"
    kazuate.everyone_is_ready(family)
    papa.whispers("おしえて")
    yield "kazuate-first_call"
    kazuate.hit(family)
    yield "kazuate-after_hit"
    family.whose_turn().says("まもる")
    kazuate.miss(family, on_ditto=True)
    yield "kazuate-picking"
    family.whose_turn().taps("めくる")
    family.grandma.says("ぬける")
    papa.whispers("かずあて よわい")
    yield "kazuate-leaver-and-practice"
    kazuate.win(family)
    yield "kazuate-finished"
    yield from _with_the_page(family)


def _with_the_page(family):
    mama, papa = family.mama, family.papa
    for words in ("もじ おおきく", "じっきょう オン", "おしえて オフ", "おしらせ オン"):
        mama.says(words)
    papa.whispers("もじ おおきく")
    guest = family.newcomer("おきゃくさん")
    family.gather("おもんぱかる", [mama, papa, guest])
    for words in ("こども たろう", "みじかく", "ふつう"):
        mama.says(words)
    guest.whispers("わすれて")
    guest.taps("はい", privately=True)
    family.members.remove(guest)
    yield "lobby-after-an-erasure"
    mama.says("スタート")
    family.grandma.says("さんか")
    papa.whispers("こたえ ないしょ")
    papa.unsends(papa.last_message_id, privately=True)
    mama.says("せーの")
    Page.of(mama).takes("word", seat=0, text="みかん")
    awaited = family.awaited()[0]
    Page.of(family.whose_turn()).takes("hint_and_answer", seat=awaited, text="まるい")
    yield "page-untold"
    win_topic(family)
    mama.says("おわる")
    mama.taps("はい")
    family.gather("おもんぱかる")
    mama.says("こえで")
    mama.says("スタート")
    family.whose_turn().says("チャレンジ")
    yield "omompakaru-aloud"
    family.hears(family.group, family.line.events.member_left(family.group, family.grandma.person))
    family.home.pass_hours(25)
    yield "reminded-after-a-leaving"
    family.home.clock.advance(30 * DAY)
    family.home.pass_hours(1)
    yield "expired"
    yield from _with_days(family)


def _with_days(family):
    mama, papa = family.mama, family.papa
    family.gather("かずあて", [mama, papa])
    for words in ("こども たろう", "おまもり", "スタート", "まいにち オン"):
        mama.says(words)
    for words in (("たこやき", "タコヤキ"), ("おでん", "すし"), ("いちご", "もも")):
        family.home.clock.advance(12 * DAY)
        for member, word in zip((mama, papa), words, strict=True):
            member.whispers("きょうの おだい")
            member.whispers(f"きょうの こたえ {word}")
    yield "days-and-charms"
