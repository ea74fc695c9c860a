import re
import tomllib
from collections import Counter
from datetime import date
from itertools import combinations

import pytest

from bench import topics as bench
from chabudai.decks.today import load_stock
from chabudai.words import same_answer
from tests.decks.test_stock import DATA, fits_a_button, is_spaced_kana, old_phones_draw, repeats

STOCK = load_stock()
TOPICS = {key: card.topic for key, card in STOCK.items()}
PICTURES = {picture for topic in TOPICS.values() for picture in topic.pictures}
FILES = [tomllib.loads(path.read_text(encoding="utf-8")) for path in DATA.glob("today/*.toml")]
WRITTEN = [entry for file in FILES for kind in ("alike", "about") for entry in file.get(kind, {}).items()]


def is_in_every_year(month_and_day):
    return f"{date.fromisoformat(f'2001-{month_and_day}'):%m-%d}" == month_and_day


def test_a_group_goes_over_a_year_without_a_repeat():
    all_year = Counter(card.topic.is_personal for card in STOCK.values() if not (card.day or card.season))
    assert all_year[False] >= 375
    assert all_year[True] >= 100


def test_every_topic_has_a_key_of_its_own():
    assert repeats(key for key, _ in WRITTEN) == []


def test_nothing_is_written_that_the_loader_would_pass_over():
    assert {table for file in FILES for table in file} == {"alike", "about", "pictures"}
    fields = {field for _, card in WRITTEN for field in card}
    assert fields == {"emoji", "ja", "en", "pictures", "words", "season", "day"}


@pytest.mark.parametrize("language", ["ja", "en"])
def test_no_two_topics_say_the_same(language):
    assert repeats(topic.text.say(language) for topic in TOPICS.values()) == []


def test_the_japanese_is_kana_with_spaces_between_words():
    lines = [re.sub("[「」]|！$", "", topic.text.say("ja", name="パパ")) for topic in TOPICS.values()]
    sentences = [sentence for line in lines for sentence in re.split("。|！ ", line)]
    words = [picture.text.ja for picture in PICTURES]
    assert [text for text in sentences + words if not is_spaced_kana(text)] == []


def test_the_english_is_a_short_plain_line():
    lines = [topic.text.say("en", name="Al") for topic in TOPICS.values()]
    assert [line for line in lines if not re.fullmatch(r"[A-Z][A-Za-z0-9 ,.'?!-]{1,59}", line)] == []


def test_a_topic_names_someone_once_if_it_is_about_them_and_otherwise_never():
    for key, topic in TOPICS.items():
        assert [text.count("{name}") for text in (topic.text.ja, topic.text.en)] == [topic.is_personal] * 2, (
            key
        )


def test_every_topic_and_word_has_one_emoji_that_old_phones_draw():
    emoji = {pictured.emoji for pictured in (*TOPICS.values(), *PICTURES)}
    assert [one for one in emoji if not old_phones_draw(one)] == []


def test_at_most_one_topic_in_twelve_needs_typing():
    assert sum(not topic.pictures for topic in TOPICS.values()) * 12 <= len(TOPICS)


def test_the_others_offer_six_to_ten_words_and_their_own_picture_is_none_of_them():
    for key, topic in TOPICS.items():
        assert len(topic.pictures) in (0, *range(6, 11)), key
        assert repeats([topic.emoji, *(picture.emoji for picture in topic.pictures)]) == [], key


def test_a_word_fits_on_a_button():
    assert [picture for picture in PICTURES if not fits_a_button(picture.text)] == []


@pytest.mark.parametrize("language", ["ja", "en"])
def test_no_two_pictures_of_a_topic_count_as_the_same_word(language):
    offered_together = {
        (one.text.say(language), other.text.say(language))
        for topic in TOPICS.values()
        for one, other in combinations(topic.pictures, 2)
    }
    assert [pair for pair in offered_together if same_answer(*pair)] == []


def test_a_topic_may_have_its_own_word_for_a_picture():
    def word(key):
        return {emoji: text.en for emoji, text in TOPICS[key].pictures}["🐶"]

    assert (word("imitate"), word("animal-cry")) == ("dog", "woof")


def test_a_topic_has_words_only_for_pictures_that_it_offers():
    for key, card in WRITTEN:
        assert set(card.get("words", ())) <= set(card.get("pictures", "").split()), key


def test_the_folder_lists_once_each_picture_that_it_needs_and_the_games_lack():
    in_games = tomllib.loads((DATA / "pictures.toml").read_text(encoding="utf-8"))
    needed = {
        emoji
        for _, card in WRITTEN
        for emoji in card.get("pictures", "").split()
        if emoji not in card.get("words", ()) and emoji not in in_games
    }
    assert sorted(emoji for file in FILES for emoji in file.get("pictures", ())) == sorted(needed)


def test_a_season_runs_between_two_days_that_every_year_has():
    seasons = [card.season.split() for card in STOCK.values() if card.season]
    assert len(seasons) >= 40
    assert [ends for ends in seasons if len(ends) != 2 or not all(map(is_in_every_year, ends))] == []


def test_a_day_of_the_year_has_two_topics_for_any_group():
    dated = [card for card in STOCK.values() if card.day]
    per_day = Counter(card.day for card in dated)
    assert {"01-01", "02-03", "03-03", "05-05", "07-07", "09-mon-3", "12-31"} <= set(per_day)
    assert set(per_day.values()) == {2}
    assert [card for card in dated if card.season or card.topic.is_personal] == []
    for day in per_day:
        assert re.fullmatch("(0[1-9]|1[0-2])-mon-[1-4]", day) or is_in_every_year(day)


def test_a_sample_for_a_reader_shows_all_that_a_family_sees(capsys):
    bench.main(["--language", "en", "--count", str(len(STOCK))])
    sample = capsys.readouterr().out
    assert "❤️ A red fruit\n    Words to tap: 🍎 apple | 🍓 strawberry" in sample
    assert "When: 09-mon-3" in sample
    assert "{name}" not in sample
