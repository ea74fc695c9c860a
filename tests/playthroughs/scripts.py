"""An evening of each game, with a child, a skip, a leaver and a rematch, in either language."""

from chabudai.chat.kazuate.grammar import ANIMALS
from chabudai.games.kazuate.tiles import DITTO, NUMBERS
from tests.playthroughs.transcript import RecordedFamily
from tests.support.kazuate import hidden_tiles

NAMES = {"ja": ("ママ", "パパ", "ばあば"), "en": ("Mama", "Papa", "Granny")}


class Evening:
    def __init__(self, language, seed):
        self.family, self.language = RecordedFamily(NAMES[language], seed=seed), language
        self.mama, self.papa, self.grandma = self.family.members
        self.family.hears(self.family.group, self.family.line.events.join(self.family.group))

    def either(self, ja, en):
        return ja if self.language == "ja" else en

    def name(self, seat):
        return self.family.table.players[seat].name

    def on_turn(self, ja, en):
        return self.family.whose_turn().plays(self.either(ja, en))

    def confirm(self, member):
        member.taps(self.either("ほんとうに", "really"))

    def gather(self, ja, en):
        self.mama.says(self.either(ja, en))
        for member in (self.papa, self.grandma):
            member.taps(self.either("さんか", "join"))
        self.mama.says(self.either("こども たろう", "child Taro"))

    def skip_the_awaited(self):
        other = self.family.someone_else()
        other.says(self.either("とばす", "skip"))
        self.confirm(other)

    def grandma_leaves(self):
        self.grandma.says(self.either("/ぬける", "/leave"))

    def rematch(self):
        self.papa.taps(self.either("🔁", "🔁"))
        self.papa.says(self.either("/おわる", "/end"))
        self.confirm(self.papa)
        self.mama.says(self.either("きろく", "album"))


class OmompakaruEvening(Evening):
    def play(self):
        mama, papa, either = self.mama, self.papa, self.either
        self.gather("おもんぱかる", "omompakaru")
        mama.says(either("おだい ついか うちの ごはん", "add topic our dinner"))
        papa.says(either("なまえ ひろし", "name Hiro"))
        papa.says(either("ルール", "rules"))
        mama.says(either("スタート", "start"))
        mama.whispers(either("てふだ", "hand"))
        self.family.someone_else().says(either("チャレンジ", "challenge"))
        self.hint(either("まるい", "round"))
        self.on_turn(f"ヒント {self.first_card()}", f"hint {self.first_card()}")
        self.on_turn("こたえ あかい", "answer red")
        self.skip_the_awaited()
        self.family.pass_hours(25)
        self.challenge(either("りんご", "apple"), either("林檎", "Apples"))
        self.challenge(either("いぬ", "dog"), either("ねこ", "cat"))
        mama.says(either("おなじだよ", "same"))
        papa.says(either("もどす", "undo"))
        papa.says(either("ちがった", "different"))
        self.grandma_leaves()
        while self.family.awaited():
            self.hint(either("おおきい", "big"))
            self.challenge(either("ぞう", "elephant"))
        self.rematch()

    def first_card(self):
        return self.family.view().card_numbers[self.family.awaited()[0]][0]

    def hint(self, answer):
        self.on_turn(f"ヒント {self.first_card()} {answer}", f"hint {self.first_card()} {answer}")

    def challenge(self, *words):
        self.on_turn("チャレンジ", "challenge")
        for index, seat in enumerate(self.family.awaited()):
            member, word = self.family.member_at(seat), words[min(index, len(words) - 1)]
            member.whispers(f"{self.name(seat)} {word}" if member is self.mama else word)
        self.papa.says(self.either("せーの", "reveal"))


class KazuateEvening(Evening):
    def play(self):
        mama, papa, either = self.mama, self.papa, self.either
        self.gather("かずあて", "kazuate")
        papa.says(either("コンピューター ふつう", "computer normal"))
        papa.says(either("ルール", "rules"))
        mama.says(either("スタート", "start"))
        for seat in self.family.awaited():
            self.family.member_at(seat).whispers(f"{self.name(seat)} {either('じゅんびOK', 'ready')}")
        papa.says(either("ようす", "board"))
        papa.whispers(either("おしえて", "advice"))
        mama.says(either("おしえて オフ", "advice off"))
        papa.whispers(either("おしえて", "advice"))
        seat, tile = hidden_tiles(self.family)[0]
        self.family.whose_turn().says(self.tile(seat, tile))
        self.call(seat, tile, tile.face)
        self.on_turn("まもる", "defend")
        self.miss(on_ditto=True)
        self.pick()
        self.skip_the_awaited()
        self.pick()
        self.grandma_leaves()
        for _ in range(2):
            self.pick()
            self.miss(on_ditto=False)
        mama.whispers(either("てふだ", "hand"))
        while self.pick() or self.family.awaited():
            seat, tile = hidden_tiles(self.family)[0]
            self.call(seat, tile, tile.face)
        self.rematch()
        papa.whispers(either("かずあて よわい", "kazuate easy"))
        papa.taps(either("じゅんび", "eady"), privately=True)

    def tile(self, seat, tile):
        animal = ANIMALS[tile.animal].text
        return self.either(f"{self.name(seat)}の {animal.ja}", f"{self.name(seat)}'s {animal.en}")

    def call(self, seat, tile, value):
        called = self.tile(seat, tile)
        ja, en = ("メタモン", "Ditto") if value == DITTO else (value, value)
        self.on_turn(f"{called}は {ja}", f"{called} is {en}")

    def miss(self, on_ditto):
        seat, tile = max(hidden_tiles(self.family), key=lambda found: (found[1].face == DITTO) == on_ditto)
        self.call(seat, tile, next(n for n in NUMBERS if n != tile.face and n not in tile.misses))

    def pick(self):
        while self.family.state.phase.kind == "picking":
            self.family.whose_turn().taps(self.either("めくる", "flip"))


SCRIPTS = {
    "omompakaru-ja": (OmompakaruEvening, "ja", 1),
    "omompakaru-en": (OmompakaruEvening, "en", 2),
    "kazuate-ja": (KazuateEvening, "ja", 3),
    "kazuate-en": (KazuateEvening, "en", 4),
}


def played(name):
    script, language, seed = SCRIPTS[name]
    evening = script(language, seed)
    evening.play()
    return evening.family.recording
