"""Which topic comes on which day."""

from datetime import date, timedelta

import pytest

from chabudai.decks.today import load_stock
from chabudai.games.omompakaru.options import AddCard
from chabudai.language import Text
from chabudai.playground.clock import DAY
from chabudai.service import commands as c
from chabudai.today.choosing import Card, choose
from chabudai.today.model import Rotation, Topic
from tests.today.household import BAABA, MAMA, PAPA


def card(key, is_personal=False, **when):
    return Card(Topic("", Text(key, key), is_personal=is_personal), **when)


ALL_YEAR = {f"alike {number}": card(f"alike {number}") for number in range(20)}


def come(stock, days, group="C1", may_be_personal=False, rotation=None):
    rotation, topics = rotation or Rotation(), {}
    for day in (date(2027, 1, 1) + timedelta(days=number) for number in range(days)):
        topic, rotation = choose(stock, (), rotation, day, group, may_be_personal)
        topics[day] = topic.text.ja
    return topics, rotation


def days_of(topics, text):
    return [day for day, topic in topics.items() if topic == text]


@pytest.mark.parametrize("may_be_personal", [False, True])
def test_no_topic_comes_again_within_366_days(may_be_personal):
    topics, _ = come(load_stock(), 800, may_be_personal=may_be_personal)
    last_met = {}
    for day, topic in topics.items():
        assert (day - last_met.get(topic, date.min)).days >= 366
        last_met[topic] = day


def test_each_group_has_its_own_order():
    assert come(ALL_YEAR, 5, "C1")[0] != come(ALL_YEAR, 5, "C2")[0]


def test_a_change_to_the_stock_brings_no_topic_twice():
    before, rotation = come(ALL_YEAR, 10)
    changed = {key: ALL_YEAR[key] for key in sorted(ALL_YEAR)[3:]} | {"new": card("new")}
    after, _ = come(changed, 7, rotation=rotation)
    assert not set(before.values()) & set(after.values())


def test_a_days_topics_come_on_that_day_by_turns():
    stock = ALL_YEAR | {key: card(key, day="09-mon-3") for key in ("one", "other")}
    topics, _ = come(stock, 730)
    assert (days_of(topics, "other"), days_of(topics, "one")) == ([date(2027, 9, 20)], [date(2028, 9, 18)])


@pytest.mark.parametrize("group", ["C1", "C2", "C3", "C4"])
def test_a_seasons_topic_comes_only_then(group):
    topics, _ = come(ALL_YEAR | {"snow": card("snow", season="12-15 01-20")}, 730, group)
    (day,) = days_of(topics, "snow")
    assert not (1, 20) < (day.month, day.day) < (12, 15)


def test_personal_topics_go_round_those_who_have_been_answering(house):
    house.answer(BAABA, "えび")
    house.clock.advance(20 * DAY)
    for _ in range(20):
        house.answer(MAMA, "たこ")
        house.answer(PAPA, "いか")
        house.clock.advance(DAY)
    personal = [day for day in house.scrapbook() if day.about]
    assert [day.about.name for day in personal[:4]] == ["ママ", "パパ", "ママ", "パパ"]
    assert all(day.about.name in day.title.ja for day in personal)


def test_a_groups_own_topic_comes_up_once_and_stays_text(house):
    house.send(MAMA, c.Configure("omompakaru", AddCard("{name}の {0}", is_topic=True)))
    titles = []
    for _ in range(30):
        house.clock.advance(DAY)
        titles.append(house.ask().today.title.say("ja"))
    assert titles.count("{name}の {0}") == 1
