"""A table's item stays far below DynamoDB's 400 KB, and a month of its scrapbook fits."""

from dataclasses import replace
from datetime import date
from itertools import combinations, count

from chabudai.chat.parsing.meaning import LONGEST_NAME
from chabudai.decks import load_stock
from chabudai.decks.today import load_stock as days_topics
from chabudai.games.omompakaru import options as own_cards
from chabudai.games.omompakaru.deal import HINTS, SPARE_TOPICS, TOPICS
from chabudai.games.omompakaru.moves import LONGEST_ANSWER
from chabudai.games.omompakaru.public import Clue, Round, Said, Verdict
from chabudai.games.omompakaru.record import Record
from chabudai.language import Text
from chabudai.line.payload import LONGEST_ID
from chabudai.service.today import scrapbook
from chabudai.table import album, faces, grants, history, lobby
from chabudai.table.model import Album, GameRecord, Grant, History, Member, Owed, Player, Seen
from chabudai.today.model import Author, Day, OpenDay, Person, Rotation, Today, Word
from chabudai.today.moves import LONGEST_WORD, MOST_AUTHORS, MOST_PEOPLE
from tests.support import kazuate
from tests.support.family import NAMES, Family
from tests.support.games import options_at
from tests.support.omompakaru import lose_topic
from tests.today.household import Household

WIDE = "𠮷"
"""Four bytes, the most that a character takes."""
ID, MANY = "9" * LONGEST_ID, 999_999_999


def item_bytes(family):
    return bytes_in(family.home.dynamodb.items[f"table#{family.group.id}"])


def bytes_in(item):
    """As DynamoDB counts: names and values in UTF-8."""
    return sum(len(f"{name}{value}".encode()) for name, typed in item.items() for value in typed.values())


def size_of(family, table):
    family.home.store(table)
    assert repr(family.table) == repr(table)
    return item_bytes(family)


def brimful(table):
    """Every list at its limit, with the longest of everything, all at once. No play could reach this."""
    name, card, stock = WIDE * LONGEST_NAME, WIDE * own_cards.LONGEST_CARD, load_stock(False)
    members = tuple(Member(MANY + n, ID, False, name, MANY) for n in range(album.MOST_MEMBERS))
    pairs = tuple((one.number, other.number, MANY) for one, other in combinations(members, 2))
    cards = (card,) * own_cards.MOST_OF_A_KIND
    recent = (max((topic.id for topic in stock.topics), key=len),) * own_cards.MOST_RECENT_CARDS
    links = tuple(Grant(f"{n:012x}", ID, name, 9 * MANY) for n in range(grants.MOST_GRANTS))
    events, acts = Seen(ID, 9999 * MANY, "refused"), Seen("f" * 16, history.place(MANY), "refused")
    streams = {history.UNLINKED: (events,) * history.MOST_REMEMBERED}
    streams |= {link.id: (acts,) * history.MOST_REMEMBERED for link in links}
    to_each = (
        Owed(about, ID, 9 * MANY, ID, MANY) for about in ("hand", "card", "turn", "reminder", "departure")
    )
    to_the_group = (
        Owed("board", None, 9 * MANY, ID, MANY),
        Owed("last_result", None, 9 * MANY, ID, 0, WIDE * 200),
    )
    full = replace(
        table,
        step=MANY,
        admitted_by=ID,
        grants=links,
        players=(Player(name, ID),) * len(table.players),
        nicknames=((ID, name),) * lobby.MOST_NICKNAMES,
        faces=tuple((f"{n:08x}", face) for n, face in enumerate(faces.FACES)),
        options={"omompakaru": own_cards.Options(True, cards, cards, recent)},
        album=Album(
            {"omompakaru": GameRecord(MANY, Record(MANY, MANY, pairs)), "kazuate": GameRecord(MANY)}, members
        ),
        histories={name: History(seen, seen[0].at) for name, seen in streams.items()},
        owed=(*tuple(to_each) * len(table.players), *to_the_group),
    )
    return history.remember(full, events)  # As at every save, which holds each link to its share.


def longest_omompakaru(game):
    """Every hint answered and every topic played, all on the longest cards there can be."""
    stock, own = load_stock(easy=True), WIDE * own_cards.LONGEST_CARD  # Easy cards carry pictures.
    hint, topic = (
        max(cards, key=lambda card: len(repr(card).encode())) for cards in (stock.hints, stock.topics)
    )
    hint, topic = (replace(card, text=replace(card.text, ja=own, en=own)) for card in (hint, topic))
    said = Said(5, WIDE * LONGEST_ANSWER, ID)
    groups, topics = ((said,),) * 6, TOPICS + SPARE_TOPICS
    return replace(
        game,
        hands=tuple(replace(hand, cards=()) for hand in game.hands),
        pile=(),
        topics=(topic,) * topics,
        clues=(Clue(topics, hint, said),) * HINTS,
        rounds=(Round(topic, 5, groups, False),) * topics,
        phase=Verdict(5, groups),
    )


def fullest_day():
    """A word that is taken out leaves only its author, so none is."""
    author = Author(ID, WIDE * LONGEST_NAME, is_child=False)
    word = Word(author, WIDE * LONGEST_WORD, "👨‍👩‍👧‍👦", MOST_PEOPLE, ID, 9999 * MANY)
    stock = (card.topic for card in days_topics().values())
    topic, own = max(stock, key=lambda topic: len(repr(topic).encode())), WIDE * own_cards.LONGEST_CARD
    day = Day(date.max, topic._replace(text=Text(own, own)), author, (word,) * MOST_PEOPLE, MANY)
    return OpenDay(day, 9 * MANY, edits=MANY)


def test_the_fullest_day_adds_under_a_twelfth_of_the_limit_to_a_table():
    family, open_ = Family(NAMES), fullest_day()
    family.start("おもんぱかる")
    table, place = family.table, 2**48
    today = Today(
        open_,
        people=(Person(open_.day.about, date.max, 9999 * MANY),) * MOST_PEOPLE,
        authors=(ID,) * MOST_AUTHORS,
        rotation=Rotation(MANY, place, place, (place,) * own_cards.MOST_OF_A_KIND),
    )
    owed = (*table.owed, Owed("topic", None, 9 * MANY, ID, MANY))
    added = size_of(family, replace(table, today=today, owed=owed)) - size_of(family, table)
    print(f"Today's topic adds {added:,} bytes")
    assert added < 400_000 / 12


def test_the_fullest_month_fits_one_item():
    house, open_ = Household(), fullest_day()
    for day in range(1, 32):
        scrapbook.file(house.request(), "C1", open_._replace(day=open_.day._replace(date=date(2027, 1, day))))
    assert len(scrapbook.days_of(house.request(), "C1", ["2027-01"])) == 31
    size = bytes_in(house.memory.items["scrapbook#C1#2027-01"])
    print(f"The fullest month is {size:,} bytes")
    assert size < 400 * 1024


def test_the_largest_item_of_games_alone_is_under_a_third_of_the_limit():
    family = Family(NAMES)
    family.start("おもんぱかる")
    table = brimful(family.table)
    largest = size_of(
        family, replace(table, activity=replace(table.match, state=longest_omompakaru(family.state)))
    )
    print(f"The largest item is {largest:,} bytes")
    assert largest < 400_000 / 3

    family = Family(NAMES[:5])
    kazuate.start_playing(family)
    kazuate.miss(family)
    table, tiles = brimful(family.table), sum(len(hand.faces) for hand in family.state.hands)
    longest_kazuate = replace(family.state, log=family.state.log[:1] * 2 * tiles)
    assert size_of(family, replace(table, activity=replace(table.match, state=longest_kazuate))) < largest


def test_an_item_stops_growing_however_many_games_and_players_there_are(monkeypatch):
    # With lower limits a few games reach them all. The test above measures the real ones.
    monkeypatch.setattr(own_cards, "MOST_RECENT_CARDS", 8)
    monkeypatch.setattr(album, "MOST_MEMBERS", 4)
    monkeypatch.setattr(grants, "MOST_GRANTS", 4)
    monkeypatch.setattr(lobby, "MOST_NICKNAMES", 4)
    monkeypatch.setattr(history, "MOST_REMEMBERED", 30)
    family, guests, sizes = Family(NAMES[:2]), count(10), []
    family.line.quota.used = 100
    for _ in range(14):
        guest = family.newcomer(f"きゃく{next(guests)}")
        family.gather("おもんぱかる", [family.mama, family.papa, guest])
        guest.says(f"/なまえ {guest.name}x")
        family.mama.says("スタート")
        while family.awaited():
            lose_topic(family)
        family.mama.says("かずあて")  # Clears the game away, and into the album.
        sizes.append(
            item_bytes(family) - len("".join(options_at(family.table).recent_cards))
        )  # IDs differ in length.
    assert (family.table.album.games["omompakaru"].played, len(family.table.nicknames)) == (14, 4)
    assert max(sizes[7:]) - min(sizes[4:7]) < 40, sizes  # Counters still gain digits.
