"""How a number is said before a counter. The dictionary lacks many of these: its 一回 is only いちかい."""


def _table(text: str) -> dict[str, list[str]]:
    entries = (entry.split(":") for entry in text.split())
    return {kanji: said.split(",") for written, said in entries for kanji in written}


_NUMBERS = _table(
    "一:いち 二:に 三:さん 四:よん 五:ご 六:ろく 七:なな,しち 八:はち 九:きゅう 十:じゅう 百:ひゃく 千:せん"
)
_CLIPPED = _table("一:いっ 六:ろっ 八:はっ 十:じゅっ,じっ 百:ひゃっ")
_BEFORE_HOURS = _table("四:よ 九:く")
# Each counter as it is said alone, after a clipped number, and after さん or せん.
_COUNTERS = _table(
    "回:かい,かい,かい 階:かい,かい,がい 個:こ,こ,こ 軒:けん,けん,げん 曲:きょく,きょく,きょく "
    "歳才:さい,さい,さい 冊:さつ,さつ,さつ 周週:しゅう,しゅう,しゅう 頭等:とう,とう,とう 点:てん,てん,てん "
    "本:ほん,ぽん,ぼん 杯:はい,ぱい,ばい 匹:ひき,ぴき,びき 分:ふん,ぷん,ぷん 歩:ほ,ぽ,ぽ 泊:はく,ぱく,ぱく "
    "時:じ,,じ 年:ねん,,ねん 円:えん,,えん 枚:まい,,まい 台:だい,,だい"
)


def count_readings(spelling: str) -> set[str]:
    """The readings of one numeral and a counter, and none for anything else."""
    numeral, counter = spelling[:1], spelling[1:]
    if numeral not in _NUMBERS or counter not in _COUNTERS:
        return set()
    alone, after_clipped, after_n = _COUNTERS[counter]
    numbers = _NUMBERS[numeral] + (_BEFORE_HOURS.get(numeral, []) if counter in "時年円" else [])
    readings = {number + alone for number in numbers}
    readings |= {number + after_n for number in numbers if number.endswith("ん")}
    return readings | {clipped + after_clipped for clipped in _CLIPPED.get(numeral, ()) if after_clipped}
