"""Is it the same word?"""


def same_word(a: str, b: str) -> bool:
    """Whether two typed answers are spellings of one spoken word.

    It is symmetric but not transitive: あめ is both 雨 and 飴, which differ.
    """
    if a == b:
        return True
    # Only a reveal compares words, so no other cold start pays for the rules.
    from chabudai.words.compare import compare

    return compare(a, b)
