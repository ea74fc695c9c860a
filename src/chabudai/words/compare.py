"""Compare two answers as they were typed, in whichever language."""

from chabudai.words.affixes import bare_forms
from chabudai.words.decoration import inner_pictures, pictures, undecorated
from chabudai.words.english import same_english
from chabudai.words.japanese import same_japanese
from chabudai.words.spelling import JAPANESE, KANJI, KATAKANA, fold

# Longer text is no word, and reading it would take time that a reveal does not have.
LONGEST = 50


def compare(a: str, b: str) -> bool:
    if max(len(a), len(b)) > 4 * LONGEST:
        return a.split() == b.split()
    a, b = undecorated(a), undecorated(b)
    folded_a, folded_b = fold(a), fold(b)
    if not folded_a or not folded_b:
        return folded_a == folded_b and pictures(a) == pictures(b)
    if inner_pictures(a) and inner_pictures(b) and inner_pictures(a) != inner_pictures(b):
        return False  # 🍎ジュース is not 🍊ジュース.
    if not JAPANESE.search(a + b):
        return same_english(a, b)
    if folded_a == folded_b:
        return True
    if max(len(folded_a), len(folded_b)) > LONGEST:
        return False
    forms_a = bare_forms(a, as_said=not KANJI.search(folded_b))
    forms_b = bare_forms(b, as_said=not KANJI.search(folded_a))
    in_katakana = bool(KATAKANA.search(a) and KATAKANA.search(b))
    return bool(forms_a & forms_b) or any(
        same_japanese(x, y, in_katakana=in_katakana) for x in forms_a for y in forms_b
    )
