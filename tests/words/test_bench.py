import pytest

from bench import word_pairs, words


def test_the_figures_are_given_by_kind_and_a_missed_goal_is_named(tmp_path, capsys):
    file = tmp_path / "pairs.tsv"
    rows = ["a b same kind", "林檎 りんご 1 kanji-hiragana", "犬 ねこ 1 kanji-hiragana", "雨 飴 0 homophone"]
    rows += ["卵 玉子 0 synonym"]
    file.write_text("\n".join(rows).replace(" ", "\t"), encoding="utf-8")
    words.print_accuracy(words.judge(words.read_pairs(file)))
    assert [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()] == [
        "Same words found 1 of 2 50.0% goal at least 95%: MISSED",
        "kanji-hiragana 1 of 2 50.0%",
        "Kana against kanji 1 of 2 50.0% goal at least 98%: MISSED",
        "Different words merged 0 of 1 0.0% goal at most 0.5%: met",
        "homophone 0 of 1 0.0%",
        "Synonyms merged 1 of 1 100.0% goal at most 0.3%: MISSED",
    ]


def test_answers_are_judged_by_the_wider_rule_when_asked(tmp_path, capsys):
    file = tmp_path / "pairs.tsv"
    file.write_text(
        "a b same kind\n🍎 りんご 1 picture\n🍎 みかん 0 picture".replace(" ", "\t"), encoding="utf-8"
    )
    words.main(["--answers", str(file)])
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert {"Same answers found 1 of 1 100.0%", "Different ones merged 0 of 1 0.0%"} <= set(lines)


def test_with_no_file_it_gives_the_timings_and_asks_for_one(capsys):
    words.main([])
    out = capsys.readouterr().out
    assert "first pair" in out
    assert "python -m bench.words FILE" in out


def test_a_file_of_another_shape_is_refused_with_the_right_shape(tmp_path, capsys):
    file = tmp_path / "pairs.csv"
    file.write_text("a,b\nx,y\n")
    with pytest.raises(SystemExit):
        words.main([str(file)])
    assert "parted by tabs" in capsys.readouterr().err


def test_every_everyday_pair_is_judged_as_labelled():
    verdicts = words.judge(words.read_pairs(words.EVERYDAY))
    assert [pair for pair, joined, _ in verdicts if joined != pair.same] == []


def test_the_pairs_judged_against_their_labels_are_listed(capsys):
    pairs = [words.Pair("林檎", "りんご", False, "x"), words.Pair("犬", "猫", True, "y")]
    words.print_disagreements(words.judge([*pairs, words.Pair("雨", "飴", False, "z")]))
    assert capsys.readouterr().out == "merged\t林檎\tりんご\tx\nmissed\t犬\t猫\ty\n"


def test_a_wordbank_list_gives_every_pair_of_its_words_without_their_notes(tmp_path):
    file = tmp_path / "list.csv"
    file.write_text("type,definition\nword,そら（空）\nword,かぜ・風 (そよ)\nother,ぶん\n", encoding="utf-8")
    pairs = [pair[:2] for pair in word_pairs.wordbank(file, bool)]
    assert pairs == [("かぜ", "そら"), ("かぜ", "風"), ("そら", "風")]
