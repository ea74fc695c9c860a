"""Each rule, with examples written as `a/b`. The examples are model-labelled."""

import pytest

from chabudai.words import same_word, word_lists
from tests.words.pairs import pairs, verdicts


def assert_same(a, b):
    assert verdicts(same_word, a, b) == {True}


def assert_different(a, b):
    assert verdicts(same_word, a, b) == {False}


@pairs("りんご/リンゴ ﾘﾝｺﾞ/りんご か゛っこう/がっこう あかい_りんご/あかいリンゴ")
def test_kana_of_any_kind_and_width_are_the_same(a, b):
    assert_same(a, b)


@pairs("はなぢ/はなじ みかづき/みかずき ヴァイオリン/バイオリン すゞめ/すずめ")
def test_kana_that_sound_alike_are_the_same(a, b):
    assert_same(a, b)


@pairs("りんご/林檎 ﾘﾝｺﾞ/林檎 あめ/雨 あめ/飴 しゃけ/鮭 ふじさん/富士山 ティーシャツ/Tシャツ")
def test_kana_match_any_reading_of_the_kanji(a, b):
    assert_same(a, b)


@pairs("とりのからあげ/鶏の唐揚げ はしったいぬ/走った犬 うちゅうがえる/宇宙蛙 赤い林檎/あかいリンゴ")
def test_a_phrase_is_read_from_its_parts(a, b):
    assert_same(a, b)


@pairs("唐揚/唐揚げ 玉ねぎ/玉葱 玉ねぎ/たま葱 一晩/ひと晩 洗たく機/洗濯機 蝶々/蝶蝶 一ヶ月/1か月")
def test_okurigana_and_kana_in_place_of_a_kanji_make_no_difference(a, b):
    assert_same(a, b)


@pairs("玉子/卵 赤い玉子/赤い卵 河/川 町/街")
def test_kanji_variants_are_the_same(a, b):
    assert_same(a, b)


@pairs("雨/飴 橋/箸 雲/蜘蛛 風/風邪 朝/朝日 赤/赤い 暑い/厚い 5/語 赤い橋/赤い箸")
def test_kanji_that_only_sound_or_look_alike_are_different(a, b):
    assert_different(a, b)


@pairs("湖/うみ 湖/海 猿/ざる 蓋/ぶた 大人/だいじん")
def test_a_reading_from_poems_or_compounds_is_not_the_word(a, b):
    assert_different(a, b)


@pairs("活力/気力 休日/休暇 希望/願望 昼寝/午睡 お家/落ち 振替休日/振替休暇 売買/売り買い 担当医/担当医師")
def test_kanji_are_read_the_usual_way_so_synonyms_stay_apart(a, b):
    assert_different(a, b)


@pairs("お腹/腹 奥様/奥さん ナルシシスト/ナルシスト")
def test_a_politer_or_longer_form_that_is_said_another_way_is_another_word(a, b):
    assert_different(a, b)


@pairs("ぶどう/ぶどー こうり/氷 けえき/ケーキ ケ〜キ/ケーキ せんせー/先生")
def test_a_long_vowel_may_be_respelt(a, b):
    assert_same(a, b)


@pairs("おじさん/おじいさん とり/とおり ビル/ビール ちず/チーズ かれー/彼 ひこき/ひこうき おおかみ/おかみ")
def test_a_long_vowel_may_not_be_dropped(a, b):
    assert_different(a, b)


@pairs("ちょうちょ/ちょうちょう さくらんぼ/さくらんぼう チョウチョ/ちょーちょー")
def test_a_word_that_is_said_both_ways_may_lose_its_last_long_vowel(a, b):
    assert_same(a, b)


@pairs("こうこ/こうこう きょうと/きょうとう しょうじょ/しょうじょう")
def test_other_words_keep_their_last_long_vowel(a, b):
    assert_different(a, b)


@pairs(
    "スパゲッティ/スパゲティー ヘアスタイル/ヘアースタイル ウインナー/ウィンナー",
    "キウイ/キウィ ライター/ライタ",
)
def test_a_loanword_has_several_spellings(a, b):
    assert_same(a, b)


@pairs("かき/かぎ カラス/ガラス ねこ/ねっこ バター/バッタ セーター/セッター")
def test_voicing_and_a_small_tsu_make_another_word(a, b):
    assert_different(a, b)


@pairs("きゆうり/きゅうり でんしや/電車 らつこ/ラッコ しやつ/シャツ しようぼうしや/消防車")
def test_a_child_may_type_small_kana_large(a, b):
    assert_same(a, b)


@pairs("びよういん/びょういん びよういん/病院 じゆう/じゅう")
def test_large_kana_that_spell_another_word_are_that_word(a, b):
    assert_different(a, b)


@pairs(
    "お寿司/すし おちゃ/茶 おにく/にく おゆ/湯 ごほうび/褒美 おさかなだよ/魚 ぞうさん/象 お月様/つき お金/金"
)
def test_politeness_makes_no_difference(a, b):
    assert_same(a, b)


@pairs("オレンジ/レンジ おとこ/とこ おにぎり/にぎり ごぼう/ぼう ごま/ま おおかみ/かみ 赤ちゃん/赤")
def test_what_needs_no_record_polite_is_part_of_the_word(a, b):
    assert_different(a, b)


@pairs(
    "おさかな/魚 かめさん/亀 おかし/菓子 おかし/かし お菓子/かし おはし/箸 おにく/肉 おうま/うま",
    "おさるさん/猿 おほしさま/星 お母さん/かあさん ぞーさん/象 おさかなのほね/魚の骨",
    "おでんわ/電話 お祝い/お祝 お手伝い/手伝い お片付け/かたづけ",
)
def test_a_polite_word_is_the_word_that_it_was_made_from(a, b):
    assert_same(a, b)


@pairs("おかし/歌詞 おはし/橋 おさけ/鮭 おしろ/白 おかね/きん お金/きん かみさま/紙 おさとー/里")
def test_a_polite_word_is_not_what_only_sounds_like_its_plain_word(a, b):
    assert_different(a, b)


@pairs(
    "おきる/切る おきる/きる おとうと/とうと おこる/凝る おちた/ちた おいた/板 おまけ/負け お化け/化け",
    "お手洗い/手洗い おかわり/かわり お開き/開き ごさい/さい ごはん/半 オイチィ/いち オラフ/ラフ",
)
def test_a_word_of_its_own_keeps_its_o_or_go(a, b):
    assert_different(a, b)


@pairs("おじさん/お姉さん おじさん/お父さん こうさん/こう ふじさん/藤 奥さん/奥 にじゅうさん/20")
def test_a_word_of_its_own_keeps_its_san(a, b):
    assert_different(a, b)


@pairs("ハンガー/はんが バッター/バッタ カバー/かば ふくろー/袋 さとー/里 いっしょう/いっしょ いちごう/苺")
def test_a_last_long_vowel_stays_where_it_makes_another_word(a, b):
    assert_different(a, b)


@pairs("ソファー/ソファ ソファー/そふぁ メーカー/メーカ ねこー/猫 かめー/亀 ふくろー/梟")
def test_a_last_long_vowel_goes_where_it_makes_no_other_word(a, b):
    assert_same(a, b)


def test_every_word_that_is_listed_with_an_affix_matches_its_plain_word():
    listed = [(plain, said) for plain, forms in word_lists.rows("affixed") for said in forms]
    assert len(listed) > 100
    assert [pair for pair in listed if not same_word(*pair)] == []


MARKS = ["！", "。", "…", "〜", "ー", "ぉ", "🍎", "㊗️", "👍🏽"]
LAUGHS = ["w", "ｗｗｗ", "w！", "笑", "(笑)", "（＾o＾）"]
SPEECH = ["です", "でーす！", "だよ", "だよね", "かな？", "かなぁw", "だと思う"]


@pytest.mark.parametrize("ending", MARKS + LAUGHS + SPEECH)
@pytest.mark.parametrize("word", ["いちご", "イチゴ", "苺"])
def test_what_trails_after_a_word_is_no_part_of_it(word, ending):
    assert_same(word + ending, "いちご")
    assert_different(word + ending, "いち")


@pairs("さかな/さ ぱんだ/ぱん サラダ/皿 いかだ/いか きつね/きつ 苦笑/苦 cow/co はし(橋)/はし(箸)")
def test_a_word_keeps_what_needs_no_record_like_an_ending(a, b):
    assert_different(a, b)


@pairs("さかなかな/魚 さかなです/さかな パンだ/ぱん")
def test_an_ending_comes_off_without_spoiling_the_word(a, b):
    assert_same(a, b)


@pairs(
    "３/三 ⑤/ご 15/十五 1,000/千 1000/一千 10000/一万 2024/二〇二四 1.5/一点五 0/〇",
    "3つ/みっつ 2人/ふたり 1匹/いっぴき 300円/さんびゃくえん 3りんしゃ/三輪車 3_pigs/three_pigs",
)
def test_digits_match_their_kanji_and_their_names(a, b):
    assert_same(a, b)


@pairs("いっかい/一回 いっかい/1回 ろっぽん/6本 さんぼん/三本 さんぷん/3分 はっさい/8歳 よじ/4時 くじ/9時")
def test_a_number_changes_its_sound_before_a_counter(a, b):
    assert_same(a, b)


@pairs("みまい/三枚 みほん/三本 さんご/三個 いっかい/二回")
def test_a_count_is_not_another_word_that_its_kanji_could_spell(a, b):
    assert_different(a, b)


@pairs("1.5/15 1.5キロ/15キロ 10-5/15 1:5/1.5 -5/5 12/21 007/7 七五三/753")
def test_different_numbers_are_different(a, b):
    assert_different(a, b)


@pairs(
    "Ｃａｔ/cat CAFE/café an_apple/Apple it's_the_moon/moon ice-cream/icecream hot_dog/hotdog",
    "salt_&_pepper/salt_and_pepper dog!_:)/dog dog_lol/dog dogwww/dog cowww/cow",
)
def test_english_case_accents_articles_and_spaces_make_no_difference(a, b):
    assert_same(a, b)


@pairs("my_pillow/pillow your_hands/hand our_dog/the_dog to_swim/swim it's_my_bed/bed")
def test_a_leading_my_or_to_makes_no_difference(a, b):
    assert_same(a, b)


@pairs("myth/th today/day to/my tomato/mato his_mom/my_mom")
def test_a_word_keeps_what_needs_no_record_like_my_or_to(a, b):
    assert_different(a, b)


@pairs("cats/cat buses/bus cherries/cherry leaves/leaf snowmen/snowman oxen/ox cups_of_tea/a_cup_of_tea")
def test_an_english_plural_is_the_same_word(a, b):
    assert_same(a, b)


@pairs("princes/princess news/new cares/car caves/cafe acorn/corn acorn/a_corn pear/pair apple/りんご")
def test_english_words_that_only_look_alike_are_different(a, b):
    assert_different(a, b)


@pairs("🍎/🍎！ ❤️/❤ 👍🏽/👍 🍎りんご/りんご")
def test_an_emoji_is_itself_however_it_is_dressed(a, b):
    assert_same(a, b)


@pairs("🍎/🍊 🍎/りんご 🍎/ ?/! 🍎ジュース/🍊ジュース")
def test_an_emoji_that_is_the_answer_counts(a, b):
    assert_different(a, b)
