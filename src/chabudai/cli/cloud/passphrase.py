"""Make a passphrase that a child could say, and the line with which a group gives it."""

import secrets

from chabudai.cli.localized import say, terminal_language
from chabudai.language import Language, Text

LENGTH = 4
"""In words. That makes 94 million phrases, of which strangers may try 30 a day."""
WORDS: dict[Language, str] = {
    "ja": """
        いぬ ねこ うま うし ぶた さる くま とら しか りす うさぎ きつね たぬき きりん らくだ
        ひつじ やぎ わに かめ へび かえる いるか くじら たこ いか かに えび さめ はと からす
        すずめ つばめ あひる ひよこ せみ とんぼ ほたる あり りんご みかん いちご もも なし すいか
        くり まめ いも なす にんじん だいこん たまねぎ きのこ たまご おにぎり うどん すし もち
        だんご そら うみ やま かわ もり しま ほし つき にじ ゆき かぜ なみ すな いし さくら
        ひまわり たんぽぽ どんぐり たけ もみじ ふね まど いす つくえ とけい かばん くつ かさ めがね
        はさみ えんぴつ えほん つみき たいこ ふえ すず まくら ふとん こたつ やかん かがみ はしご
    """,
    "en": """
        dog cat cow pig monkey tiger lion rabbit fox camel sheep goat turtle snake frog dolphin crab shark
        owl duck robin panda zebra mouse otter puppy kitten spider penguin parrot apple orange lemon peach
        melon grape cherry banana carrot onion potato tomato bean rice bread butter honey egg soup cake sky
        ocean hill river forest island star moon rainbow snow wind cloud sand stone tulip daisy acorn maple
        bamboo garden boat train bus rocket window chair table clock bag sock hat button pencil book drum
        piano bell pillow blanket kettle mirror ladder spoon basket candle kite balloon castle bridge tent
    """,
}
LINE = Text("あいことば {passphrase}", "passphrase {passphrase}")


def make_passphrase() -> str:
    return " ".join(secrets.SystemRandom().sample(WORDS[terminal_language()].split(), LENGTH))


def admitting_line(passphrase: str) -> str:
    return say(LINE, passphrase=passphrase)
