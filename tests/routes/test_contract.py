"""The page's routes, as an outside program meets them."""

import base64
import gzip
import json
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from chabudai.playground.page_adapter import PageAdapter
from chabudai.service.links import Links
from chabudai.table.catalog import Catalog
from tests.promises.rigs import Trouble, log_lines, table_key
from tests.support import kazuate
from tests.support.family import Family
from tests.support.games import WITH_ACORNS
from tests.support.page import Page, ask, filled_in, page_event
from tests.support.playing import play

CHALLENGE = {"kind": "challenge"}


def on_turn(family, pages):
    return pages[family.whose_turn()], family.awaited()[0], family.table.step


def test_the_page_needs_no_token_and_touches_nothing(family):
    answer = ask(family.home, "GET", "/table")
    assert (answer.status, answer.headers["content-type"]) == (200, "text/html; charset=utf-8")
    assert "default-src 'none'" in answer.headers["content-security-policy"]
    assert family.home.counted.calls == []
    zipped = family.home.webhook(page_event("GET", "/table", **{"Accept-Encoding": "gzip"}), None)
    assert gzip.decompress(base64.b64decode(zipped["body"])).decode() == answer.body


@pytest.mark.parametrize(
    ("method", "path"), [("GET", "/table/x.js"), ("POST", "/table"), ("GET", "/table/act")]
)
def test_any_other_address_is_not_found(family, method, path):
    assert ask(family.home, method, path).status == 404


@pytest.mark.parametrize("game", [game.chat.title.text.ja for game in WITH_ACORNS])
def test_a_whole_game_and_a_rematch_are_played_by_offers_alone(game):
    family, games = Family(games=WITH_ACORNS), Catalog({game.rules.name: game.rules for game in WITH_ACORNS})
    family.start(game, "こども たろう")
    links = {member.id: member.pushed.link for member in family.members}
    page = PageAdapter(lambda event: family.home.webhook(event, None), links)
    play(games, lambda: family.table, page, Random(game))
    assert page.state(family.mama.id)["over"]
    assert not page.takes(family.papa.id, "again")["over"]
    assert family.line.refusals == []


def test_an_unchanged_poll_is_a_304_for_two_reads_and_no_log_line(family, pages, capsys):
    etag = pages[family.mama].poll().headers["etag"]
    family.home.counted.calls.clear()
    capsys.readouterr()
    answer = pages[family.mama].poll(etag=etag)
    assert (answer.status, answer.body, answer.headers["etag"]) == (304, "", etag)
    assert (family.home.counted.calls, log_lines(capsys)) == (["get_item"] * 2, [])
    family.whose_turn().says("チャレンジ")
    assert pages[family.mama].poll(etag=etag).status == 200


def test_being_here_is_written_four_times_a_minute_and_never_in_the_table(family, pages):
    table = family.home.dynamodb.items[table_key(family.group)]
    family.home.counted.calls.clear()
    for _ in range(60):
        assert pages[family.papa].state()["here"] == [1]
        family.home.clock.advance(1)
    assert [call for call in family.home.counted.calls if call != "get_item"] == ["put_item"] * 4
    assert family.home.dynamodb.items[table_key(family.group)] == table
    family.home.clock.advance(45)
    assert pages[family.mama].state()["here"] == [0]


def test_a_key_that_comes_again_makes_no_second_move(family, pages, capsys):
    page, seat, step = on_turn(family, pages)
    capsys.readouterr()
    answers = [page.post(CHALLENGE | {"seat": seat}, step, key="the same key") for _ in range(2)]
    assert [answer.status for answer in answers] == [200, 200]
    assert family.table.step == answers[1].json["step"] == step + 1
    assert [(line["kind"], line["outcome"]) for line in log_lines(capsys)] == [
        ("page", "saved"),
        ("page", "duplicate"),
    ]


def test_one_links_key_does_not_spend_anothers(family, pages):
    for seat, member in enumerate(family.members):
        word = {"kind": "word", "seat": seat, "topic": 0, "text": "りんご"}
        assert pages[member].post(word, family.table.step, key="the same key").status == 200
    assert family.view().given == (0, 1, 2)


def test_leaving_that_is_sent_again_is_still_a_200(family, pages):
    leave, step = {"kind": "leave", "seat": 1, "seats": []}, family.table.step
    assert [pages[family.papa].post(leave, step, key="the same key").status for _ in range(2)] == [200, 200]


def test_a_stale_or_forbidden_move_gets_409_with_the_snapshot_and_a_message(family, pages):
    page, seat, step = on_turn(family, pages)
    other, before = family.someone_else(), family.table
    stale = page.post(CHALLENGE | {"seat": seat}, step - 1)
    out_of_turn = pages[other].post(CHALLENGE | {"seat": family.seat_of(other)}, step)
    for answer in (stale, out_of_turn):
        assert (answer.status, answer.json["step"]) == (409, step)
        assert answer.json["message"]
        assert answer.json["offers"]
    assert family.table == before


def test_a_word_is_stale_only_by_its_topic_and_its_game(family, pages):
    page, old = pages[family.mama], pages[family.mama].state()
    word = next(offer for offer in old["offers"] if offer["kind"] == "word") | {"text": "りんご"}
    pages[family.whose_turn()].takes("challenge")
    assert page.post(word, old["step"]).status == 200
    for member in family.members[1:]:
        pages[member].takes("word", text="りんご")
    page.takes("reveal")
    assert page.post(word, family.table.step).status == 409
    page.takes("end")
    page.takes("again")
    assert page.post(word, old["step"]).status == 409
    assert family.view().given == ()


@pytest.mark.parametrize("blank", ["", " ", "\u3164", "\u115f\u1160", "\u200b", "\u2800", "\ufe0f", "\uffa0"])
def test_a_word_that_shows_nothing_is_refused_on_the_page_and_in_the_chat(family, pages, blank):
    family.whose_turn().says("チャレンジ")
    word = {"kind": "word", "seat": 0, "topic": 0, "text": blank}
    assert pages[family.mama].post(word, family.table.step).status == 409
    assert family.mama.whispers(f"こたえ {blank}")
    assert family.view().given == ()


def test_ready_confirms_the_row_that_it_carries(family):
    family.start("かずあて")
    page = next(page for page in map(Page.of, family.members) if "arrange" in page.kinds())
    shown = page.state()
    ready = next(offer for offer in shown["offers"] if offer["kind"] == "ready")
    page.takes("arrange")
    assert page.post(ready, shown["step"]).status == 200
    assert list(family.state.hands[ready["seat"]].faces) == ready["row"]


def test_a_bad_token_gets_401_and_costs_no_read(family, pages):
    good = pages[family.mama].token
    of_another_bot = Links("another secret").token(family.table, family.mama.id)
    flipped = (good[:at] + ("A" if good[at] != "A" else "B") + good[at + 1 :] for at in range(len(good)))
    handle = family.home.bot.service.links.handle(family.group.id)
    before = family.home.stored()
    family.home.counted.calls.clear()
    for token in (
        *flipped,
        "",
        good[:-1],
        good + "=",
        "ひらけごま",
        "A" * 5000,
        handle,
        of_another_bot,
    ):
        page = Page(family.home, token)
        assert (page.poll().status, page.post(CHALLENGE | {"seat": 0}, 0).status) == (401, 401)
    assert (family.home.stored(), family.home.counted.calls) == (before, [])


def test_a_seat_that_the_link_does_not_play_gets_403(family, pages):
    _, seat, step = on_turn(family, pages)
    other, before = pages[family.someone_else()], family.home.stored_but_for_refusals()
    assert [other.poll(seat).status, other.poll(17).status] == [403, 403]
    assert other.post(CHALLENGE | {"seat": seat}, step).status == 403
    assert family.home.stored_but_for_refusals() == before


@pytest.mark.parametrize(
    "body",
    [
        "",
        "{",
        "[]",
        "[" * 9000,
        {"step": 2, "offer": CHALLENGE | {"seat": 0}},
        {"key": "short", "step": 2, "offer": CHALLENGE | {"seat": 0}},
        {"key": "k" * 65, "step": 2, "offer": CHALLENGE | {"seat": 0}},
        {"key": "k" * 8, "step": "2", "offer": CHALLENGE | {"seat": 0}},
        {"key": "k" * 8, "step": True, "offer": CHALLENGE | {"seat": 0}},
        {"key": "k" * 8, "step": 2},
        {"key": "k" * 8, "step": 2, "offer": {"kind": "cheat", "seat": 0}},
        {"key": "k" * 8, "step": 2, "offer": CHALLENGE | {"seat": -1}},
        {"key": "k" * 8, "step": 2, "offer": {"kind": "word", "seat": 0, "text": "\ud800"}},
    ],
    ids=lambda body: str(body)[:70].encode("ascii", "replace").decode(),
)
def test_a_malformed_body_gets_400_with_a_message_and_changes_nothing(family, pages, body):
    before = family.home.stored()
    answer = ask(family.home, "POST", "/table/act", pages[family.mama].token, body)
    assert (answer.status, family.home.stored()) == (400, before)
    assert answer.json["message"]


def test_a_seat_that_is_no_number_gets_400_and_a_large_body_413(family, pages):
    page = pages[family.mama]
    assert [page.poll(seat).status for seat in ("x", "-1", "１", "9" * 5000)] == [400] * 4
    assert page.post({"kind": "word", "seat": 0, "text": "あ" * 3000}, 2).status == 413


def test_a_failure_of_storage_is_a_500_and_the_same_key_then_makes_the_move_once():
    trouble = Trouble()
    family = trouble.family
    family.start("おもんぱかる")
    page, seat, step = on_turn(family, {member: Page.of(member) for member in family.members})
    trouble.at("put_item", *["throttled"] * 100)
    assert page.post(CHALLENGE | {"seat": seat}, step, key="the same key").status == 500
    trouble.ends()
    assert page.post(CHALLENGE | {"seat": seat}, step, key="the same key").json["step"] == step + 1


def test_the_routes_work_below_a_named_stage(family, pages):
    event = page_event("GET", "/table/state", pages[family.mama].token)
    event["rawPath"], event["requestContext"]["stage"] = "/live/table/state", "live"
    assert family.home.webhook(event, None)["statusCode"] == 200


def test_the_routes_work_on_moto(on_moto):
    family = Family(**on_moto)
    family.start("おもんぱかる")
    Page.of(family.papa).poll()
    assert 1 in Page.of(family.whose_turn()).takes("challenge")["here"]


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 12) | st.integers() | st.floats() | st.text(st.characters()),
    lambda inner: st.lists(inner, max_size=12) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=12,
)


@pytest.mark.parametrize("stage", ["lobby", "おもんぱかる", "arranging", "かずあて"])
def test_no_offer_however_it_is_spoilt_fails_or_makes_the_table_unreadable(stage):
    family = Family()
    if stage == "かずあて":
        kazuate.start_playing(family, "こども たろう")
    else:
        family.start("かずあて" if stage == "arranging" else "おもんぱかる", "こども たろう")
    page = Page.of(family.whose_turn())
    if stage == "lobby":
        page.takes("end")
        family.gather("かずあて")
    states = [page.state(seat) for seat in page.state()["my_seats"]]
    offers = list({offer["kind"]: offer for state in states for offer in state["offers"]}.values())
    fields = sorted({"choice", *(field for offer in offers for field in offer)})
    items, statuses = family.home.dynamodb.items, set()

    @settings(
        max_examples=120,
        derandomize=True,
        database=None,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    @given(st.sampled_from(offers), st.dictionaries(st.sampled_from(fields), ANY_JSON, max_size=2))
    def post(offer, spoilt):
        family.home.dynamodb.items = json.loads(json.dumps(items))
        before = family.table
        answer = page.post(filled_in(offer, Random(0)) | spoilt, before.step)
        statuses.add(answer.status)
        assert answer.status in (200, 400, 403, 409), answer
        assert family.table == before or answer.status == 200
        assert page.poll().status in (200, 401)

    post()
    assert {200, 400} <= statuses
    assert family.line.refusals == []
