"""The scrapbook through the page's routes, and the file that it is saved as."""

import json
from datetime import date, timedelta
from html.parser import HTMLParser
from urllib.parse import parse_qsl

import pytest

from chabudai.language import Text
from chabudai.playground.clock import HOUR
from chabudai.playground.peek import nobodys_request
from chabudai.service.today.scrapbook import CONTENTS, MONTHS
from chabudai.today.model import Author, Contents, Day, Month, Topic, Word
from chabudai.today.moves import LONGEST_WORD, MOST_PEOPLE
from tests.support.page import ask
from tests.today.pages import pages_of, words_in

DAY = 24 * HOUR
SECRET = "ひみつのことば"


class Markup(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = [], set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes |= {name for name, _ in attributes}

    def handle_data(self, data):
        self.text += data


def parts_of_the_file(page, look="today=scrapbook"):
    while look:
        answer = ask(page.home, "GET", "/table/scrapbook", page.token, query=dict(parse_qsl(look)))
        assert answer.status == 200
        look = answer.json["next"]
        yield answer


def saved(page, *look):
    return "".join(part.json["html"] for part in parts_of_the_file(page, *look))


def fill_scrapbook(family, days, words):
    """With that many days before 2027, straight into the store."""
    request, months = nobodys_request(family.home.bot.service), {}
    for day in (date(2027, 1, 1) - timedelta(days=back) for back in range(days, 0, -1)):
        months.setdefault(f"{day:%Y-%m}", []).append(Day(day, Topic("🍎", Text("あ", "a")), words=words))
    for month, its in months.items():
        MONTHS.update(request, f"{family.group.id}#{month}", lambda _, its=its: Month(tuple(its)))
    CONTENTS.update(request, family.group.id, lambda _: Contents(tuple(months), request.now))


@pytest.fixture
def pages(family):
    """Mama, her child and Papa have answered on 1 January, 21 January and 10 February."""
    mama, papa, grandma = pages_of(family)
    child = mama.lent_to("たろう")
    for number in range(3):
        mama.gives(f"ままの{number}")
        child.gives(f"こどもの{number}")
        papa.gives(f"ぱぱの{number}")
        family.home.clock.advance(20 * DAY)
    return mama, papa, grandma


def dates(page):
    return [day["date"] for day in page.today["days"]]


def test_it_opens_on_the_latest_month_and_turns_back_and_on(pages):
    book = pages[0].goes("おもいで")
    assert (book.today["prompt"], dates(book)) == ("2027ねん 2がつ", ["2027-02-10"])
    assert dates(book.goes("1がつ")) == ["2027-01-21", "2027-01-01"]
    assert dates(book.goes("1がつ").goes("2がつ")) == dates(book)


def test_by_person_it_has_their_words_alone(pages):
    book = pages[1].goes("おもいで").goes("たろう").goes("1がつ")
    assert [words_in(day) for day in book.today["days"]] == [[[("たろう", f"こどもの{n}")]] for n in (1, 0)]
    text = Markup(saved(book, book.today["file"])).text
    assert ("たろうの おもいで" in text, text.count("こどもの"), "ままの" in text) == (True, 3, False)


def test_only_ones_own_word_and_ones_childs_can_be_taken_out(pages):
    mamas, papas = (page.goes("おもいで") for page in pages[:2])
    own, childs = (offer for offer in mamas.state()["offers"] if offer["kind"] == "today_take_out")
    assert [offer["child"] for offer in papas.state()["offers"] if "whose" in offer] == [None]
    papas.post(childs, 0)
    assert len(words_in(mamas.today["days"][0])) == 3
    mamas.post(childs, 0)
    assert words_in(mamas.post(own, 0).json["today"]["days"][0]) == [[("パパ", "ぱぱの2")]]
    assert "こどもの2" not in mamas.home.stored()


def test_an_open_days_words_are_in_no_look_and_no_file_until_four(family, pages):
    mama, papa, _ = pages
    mama.gives(SECRET)
    book = papa.goes("おもいで")
    hers = book.goes("ママ")
    hers.look = hers.look.replace("2027-02", "2027-03")

    def shown():
        texts = [book.poll().body, hers.poll().body, saved(papa), saved(papa, hers.today["file"])]
        return [SECRET in text for text in texts]

    family.home.clock.advance(16 * HOUR - 1)
    assert shown() == [False] * 4
    family.home.clock.advance(1)
    assert shown() == [True] * 4


def test_the_file_has_no_script_or_reference_and_what_was_typed_stays_text(family, pages):
    typed = "<script src=//a.test></script>&amp;{x}"
    pages[0].gives(typed)
    pages[1].gives("</article><img src=x>")
    family.home.clock.advance(DAY)
    html = saved(pages[0])
    markup = Markup(html)
    assert typed in markup.text
    assert "</article><img src=x>" in markup.text
    assert not {"script", "img", "link", "a"} & set(markup.tags)
    assert markup.attributes == {"lang", "charset", "name", "content", "http-equiv"}
    assert "url(" not in html
    assert "@import" not in html
    assert not any(member.id in html for member in family.members)


def test_ten_years_come_whole_in_fewer_parts_than_the_gateway_lets_through_at_once(family):
    mama, *_ = pages_of(family)
    fill_scrapbook(
        family, 3652, tuple(Word(Author(f"U{n}", "たろう"), "ラーメン", group=n) for n in range(4))
    )
    mama.state()
    parts = [part.json["html"] for part in parts_of_the_file(mama)]
    tags = Markup("".join(parts)).tags
    assert (tags.count("article"), tags.count("h2"), tags.count("html")) == (3652, 120, 1)
    assert len(parts) < 16


def test_the_fullest_months_fit_lambdas_answer(family):
    mama, *_ = pages_of(family)
    words = (Word(Author(f"U{n}", "🍎" * 20), "🍎" * LONGEST_WORD, group=n) for n in range(MOST_PEOPLE))
    fill_scrapbook(family, 184, tuple(words))
    mama.state()
    parts = list(parts_of_the_file(mama))
    assert sum(part.body.count("<article>") for part in parts) == 184
    assert max(len(json.dumps(part.body)) for part in (*parts, mama.goes("おもいで").poll())) < 6_000_000


def test_the_file_needs_a_link(family, pages):
    assert ask(family.home, "GET", "/table/scrapbook", "forged").status == 401


@pytest.mark.parametrize("odd", ["month=soon", "month=9999-99", "month=../x", "of=nobody", "who=%ff"])
def test_an_odd_look_is_answered(pages, odd):
    pages[0].look = f"today=scrapbook&{odd}"
    assert pages[0].today["prompt"]
    assert saved(pages[0], pages[0].look).endswith("</html>\n")


def test_it_opens_on_the_latest_month_that_still_has_a_word(family):
    page = pages_of(family)[0]
    for word, days_later in (("たこやき", 20), ("おでん", 20), ("ちまき", 1)):
        page.gives(word)
        family.home.clock.advance(days_later * DAY)
    page.state()
    scrapbook = page.goes("おもいで")
    scrapbook.takes("today_take_out")
    assert [words_in(day) for day in scrapbook.today["days"]] == [
        [[("ママ", word)]] for word in ("おでん", "たこやき")
    ]
