import re
from collections import Counter
from dataclasses import replace
from itertools import chain
from random import Random

import pytest
from pydantic import TypeAdapter

from chabudai.decks import load_stock
from chabudai.games.omompakaru.cards import Hint, Picture, Stock, Topic
from chabudai.games.omompakaru.deal import deal
from chabudai.games.omompakaru.options import Options, with_played
from chabudai.games.omompakaru.state import Game
from chabudai.language import Text

SEEDS = range(60)
both_decks = pytest.mark.parametrize("easy", [True, False], ids=["easy", "full"])


def dealt(seed, players=4, easy=False, **options):
    return deal(load_stock(easy), players, 0, Options(easy=easy, **options), Random(seed))


def hints_of(game):
    return {*game.pile, *(held.hint for hand in game.hands for held in hand.cards)}


def hints_among(questions):
    return {question.hint for question in questions}


def asked_in(game, questions):
    hints = hints_of(game)
    return [question for question in questions if question.hint in hints]


def theme_of(game, easy=False):
    ids = {topic.id for topic in game.topics}
    (theme,) = (theme for theme in load_stock(easy).themes if ids & {topic.id for topic in theme.topics})
    return theme


@both_decks
def test_a_game_has_one_themes_topics_and_no_other_themes_hints(easy):
    for seed in SEEDS:
        game = dealt(seed, easy=easy)
        assert len(hints_of(game)) == 30
        assert hints_of(game) <= hints_among(theme_of(game, easy).questions)


@both_decks
def test_a_game_with_a_groups_own_topic_has_only_hints_that_fit_anything(easy):
    for seed in SEEDS:
        hints = hints_of(dealt(seed, easy=easy, own_topics=("うちの ごはん",)))
        assert len(hints) == 30
        assert hints <= hints_among(load_stock(easy).general_questions)


@both_decks
def test_few_of_a_games_pairs_are_marked_as_weak(easy):
    weak = []
    for game in (dealt(seed, easy=easy) for seed in SEEDS):
        asked = asked_in(game, theme_of(game, easy).questions)
        weak.append(sum(topic.id in question.weak_for for question in asked for topic in game.topics))
    # The goal allows one unhelpful pair in ten. The marks miss some, and a sample may be unlucky.
    assert sum(weak) / len(weak) < 0.03 * 12 * 30
    assert max(weak) < 0.08 * 12 * 30


@both_decks
@pytest.mark.parametrize("own_topics", [(), ("うち", "そと")], ids=["themed", "own topics"])
@pytest.mark.parametrize("own_hints", [0, 3, 20])
def test_game_after_game_asks_nothing_twice_and_little_about_spelling(easy, own_topics, own_hints):
    stock, themes = load_stock(easy), set()
    options = Options(easy, own_topics, tuple(f"ヒント{number}" for number in range(own_hints)))
    for seed in range(100):
        game = deal(stock, 2 + seed % 5, 0, options, Random(seed))
        options = with_played(options, tuple(topic.id for topic in game.topics[: 3 + seed % 9]))
        theme = None if own_topics else theme_of(game, easy)
        themes.add(theme and theme.name)
        asked = asked_in(game, theme.questions if theme else stock.general_questions)
        assert len({question.asks for question in asked}) == len(asked) == 30 - min(own_hints, 10)
        assert sum(question.spelling for question in asked) <= (0 if easy else 2)
    assert len(themes) == (1 if own_topics else 4)


@both_decks
def test_every_hint_that_speaks_of_the_words_name_is_marked_as_spelling(easy):
    stock = load_stock(easy)
    about_the_name = re.compile(
        r"なまえ|もじ|しりとり|あいうえお|its name|'s name|letter|vowel|syllable|spell|rhyme"
    )
    for question in chain(stock.general_questions, *(theme.questions for theme in stock.themes)):
        text = question.hint.text
        found = [bool(about_the_name.search(words)) for words in (text.ja, text.en)]
        assert found == [question.spelling] * 2, text.en


@both_decks
def test_a_game_with_an_own_topic_is_mostly_of_topics_that_general_hints_suit(easy):
    (anything,) = (theme for theme in load_stock(easy).themes if theme.name == "anything")
    for seed in SEEDS:
        ids = {topic.id for topic in dealt(seed, easy=easy, own_topics=("うち",)).topics}
        assert (len(ids), len(ids & {topic.id for topic in anything.topics})) == (13, 9)


@both_decks
def test_every_card_is_dealt_sooner_or_later(easy):
    games = [dealt(seed, easy=easy, own_topics=("うち",) * (seed % 4 == 0)) for seed in range(400)]
    stock = load_stock(easy)
    assert {topic.id for topic in stock.topics} <= {topic.id for game in games for topic in game.topics}
    # A normal game has better hints to choose from, and may pass over an easy one for good.
    written_for_it = set(stock.hints) - (set() if easy else set(load_stock(True).hints))
    assert written_for_it <= set().union(*map(hints_of, games)) <= set(stock.hints)


def test_a_group_plays_every_theme_before_one_comes_again():
    recent, themes = (), []
    for seed in range(8):
        game = dealt(seed, recent_cards=recent)
        recent += tuple(topic.id for topic in game.topics[:3])
        themes.append(theme_of(game).name)
    assert len(set(themes[:4])) == len(set(themes[4:])) == 4


@both_decks
def test_a_theme_that_comes_again_opens_with_new_topics_and_has_none_of_its_last_game(easy):
    options, last_game = Options(easy), {}
    for seed in range(12):
        game = deal(load_stock(easy), 4, 0, options, Random(seed))
        ids, theme = [topic.id for topic in game.topics], theme_of(game, easy).name
        assert set(ids[:5]).isdisjoint(options.recent_cards)
        assert set(ids).isdisjoint(last_game.get(theme, ()))
        last_game[theme] = tuple(ids[:7])
        options = with_played(options, last_game[theme])


def test_the_topics_that_the_hints_suit_worst_are_left_out_unless_they_are_the_freshest():
    theme = load_stock(easy=True).themes[0]
    ids = tuple(topic.id for topic in theme.topics)
    awkward = frozenset(ids[:7:2] + ids[7:10])
    questions = tuple(replace(question, weak_for=awkward) for question in theme.questions)
    stock = Stock((replace(theme, questions=questions),), ())
    game = deal(stock, 4, 0, Options(True, recent_cards=ids), Random(0))
    assert tuple(topic.id for topic in game.topics) == (ids[0], ids[1], ids[3], ids[5], *ids[10:18])


def test_own_topics_come_among_the_first_five_and_one_among_the_first_three():
    places = set()
    for seed in SEEDS:
        topics = dealt(seed, own_topics=("いち", "に", "さん")).topics
        first, second = (place for place, topic in enumerate(topics) if topic.id.startswith("own-"))
        assert (first < 3, second < 5, len(topics)) == (True, True, 14)
        places |= {first, second}
    assert places == {0, 1, 2, 3, 4}


@pytest.mark.parametrize("players", [2, 3, 6])
def test_personal_topics_go_round_the_table(players):
    first_seats = Counter()
    for seed in SEEDS:
        topics = dealt(seed, players).topics
        assert all((topic.about is not None) == ("{name}" in topic.text.ja) for topic in topics)
        seats = [topic.about for topic in topics if topic.about is not None]
        assert len(set(seats[:players])) == len(seats[:players])
        assert seats[players:] == seats[: max(len(seats) - players, 0)]
        first_seats.update(seats[:1])
    assert set(first_seats) == set(range(players))


def test_a_topic_says_the_name_that_its_seat_has_now_with_braces_as_text():
    topic = Topic("x", "😍", Text("{name}の すきな もの", "What {name} likes"), about=1)
    assert topic.say("ja", ["ママ", "パパ"]) == "パパの すきな もの"
    assert topic.say("en", ["Mom", "{name} {0} {"]) == "What {name} {0} { likes"


@pytest.mark.parametrize("text", ["{name}の くつ", "{0} {", "}{name.x}"])
def test_braces_in_an_own_topic_stay_text(text):
    (own,) = (topic for topic in dealt(0, own_topics=(text,)).topics if topic.id.startswith("own-"))
    assert own.say("ja", ["ママ"] * 4) == own.say("en", ["ママ"] * 4) == text


def test_a_dealt_game_is_stored_whole():
    game, stored = dealt(0, easy=True), TypeAdapter(Game)
    loaded = stored.validate_json(stored.dump_json(game))
    assert loaded == game
    assert isinstance(loaded.topics[0].pictures[0], Picture)


def test_a_hint_stored_without_pictures_still_has_its_answers():
    yes = {"ja": "はい", "en": "Yes"}
    hint = TypeAdapter(Hint).validate_python({"emoji": "❓", "text": yes, "choices": [yes]})
    assert hint.answers == (Picture("", Text("はい", "Yes")),)
