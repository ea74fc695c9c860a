"""A short game of each kind on the page, through every phase and into the next lobby."""

from chabudai.games.kazuate.tiles import DITTO, NUMBERS
from tests.playthroughs.page_transcript import RecordedPages
from tests.support import kazuate
from tests.support.family import Family


def play_omompakaru():
    family = Family(seed=5)
    family.start("おもんぱかる", "こども たろう", "みじかく", members=family.members[:2])
    pages = RecordedPages(family)

    def on_turn(kind, **filled_in):
        return pages.takes(family.awaited()[0], kind, **filled_in)

    def challenge(*words):
        on_turn("challenge")
        for seat, word in enumerate(words):
            pages.takes(seat, "word", text=word)
        return pages.takes(0, "reveal")

    picture = pages.looks(0)["view"]["pictures"][0]["text"]
    card = on_turn("hint")["view"]["card"]
    on_turn("answer", text=card["answers"][0]["text"])
    on_turn("hint_and_answer", text="まるい")
    pages.posts(0, {"kind": "reveal", "seat": 0}, family.table.step)
    challenge(picture, "いす", picture)
    pages.takes(1, "different")
    pages.takes(1, "undo")
    pages.takes(0, "same")
    challenge("いす", "つくえ", "いす")
    pages.takes(0, "different")
    pages.takes(family.seat_of(family.someone_else()), "skip")
    for _ in range(2):
        challenge("りんご", "林檎", "🍎")
    pages.takes(0, "continue")
    pages.takes(0, "end")
    family.mama.says("おもんぱかる")
    for name in ("easy", "short", "aloud"):
        pages.takes(0, "option", name=name)
    pages.takes(0, "add_child", text="はな")
    pages.takes(0, "start")
    return pages.recording


def play_kazuate():
    family = Family(seed=6)
    family.start("かずあて")
    pages = RecordedPages(family)

    def call(seat, tile, value):
        pages.takes(family.awaited()[0], "call", target=seat, animal=tile.animal, choice=value)

    def miss(on_ditto):
        seat, tile = next(
            found for found in kazuate.hidden_tiles(family) if (found[1].face == DITTO) == on_ditto
        )
        call(seat, tile, next(number for number in NUMBERS if number != tile.face))

    arranger = next(seat for seat in range(3) if DITTO in family.view(seat).phase.own_row)
    pages.takes(arranger, "arrange")
    for seat in range(3):
        pages.takes(seat, "ready")
    first = family.awaited()[0]
    pages.takes(first, "stake")
    pages.takes(first, "advice")
    seat, tile = kazuate.hidden_tiles(family)[0]
    call(seat, tile, tile.face)
    pages.takes(first, "defend")
    miss(on_ditto=True)
    pages.takes(family.awaited()[0], "flip")
    miss(on_ditto=False)
    kazuate.win(family)
    pages.looks(0)
    family.mama.says("かずあて")
    pages.takes(0, "add_computer", choice="easy")
    pages.takes(0, "leave", seats=[1])
    pages.takes(0, "open")
    return pages.recording


PAGE_SCRIPTS = {"omompakaru-page": play_omompakaru, "kazuate-page": play_kazuate}
