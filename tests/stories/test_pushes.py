"""Pushes are scarce, and replies are free."""

import pytest

from chabudai.playground.clock import HOUR
from chabudai.playground.line import Response
from tests.support import kazuate
from tests.support.family import NAMES, Family
from tests.support.omompakaru import challenge, give_hint, topic_shown, win_topic


def play_to_a_clear(family):
    for _ in range(5):
        for _ in range(3):
            give_hint(family)
        heard = win_topic(family)
    assert "クリア" in heard


@pytest.mark.parametrize("used", [19, 100, 150])
def test_with_19_spent_on_the_first_of_the_month_a_game_costs_one_push_a_phone(family, used):
    family.line.quota.used = used
    family.start("おもんぱかる", "こども たろう")
    play_to_a_clear(family)
    assert family.line.quota.used == used + 3


@pytest.mark.parametrize("limit", [200, None])
def test_with_fewer_spent_a_drawn_card_is_pushed_quietly(family, limit):
    family.line.quota.limit, family.line.quota.used = limit, 18
    family.start("おもんぱかる")
    player, drawn = family.whose_turn(), family.state.pile[0]
    give_hint(family)
    assert [call.notification_disabled for call in family.line.calls_to("push")] == [False] * 3 + [True]
    assert drawn.text.ja in player.pushed


def test_the_hands_of_a_deal_at_night_go_at_once_and_do_not_ring(family):
    family.home.clock.advance(11 * HOUR)
    family.start("おもんぱかる")
    assert [call.notification_disabled for call in family.line.calls_to("push")] == [True] * 3


class QuotaIsDown:
    def __init__(self, http):
        self.http = http

    def request(self, method, url, **options):
        return Response(500, {}, b"") if "quota" in url else self.http.request(method, url, **options)


def test_a_failed_look_up_of_the_quota_counts_as_none_to_spare():
    family = Family(wrap_http=QuotaIsDown)
    family.start("おもんぱかる")
    give_hint(family)
    assert family.line.quota.used == 3


def test_a_game_is_finished_with_the_quota_at_zero(family):
    family.line.quota.used = 200
    family.start("おもんぱかる")
    assert not family.mama.pushed
    hand = family.mama.whispers("てふだ")
    assert all(card.hint.text.ja in hand for card in family.view(0).hand)
    assert topic_shown(family) in hand
    play_to_a_clear(family)
    assert len(family.line.calls_to("push")) == 3


def test_a_player_who_befriends_the_bot_after_the_deal_gets_their_hand_and_finishes():
    family = Family(NAMES[:2])
    grandma = family.newcomer("ばあば", friend=False)
    deal = family.start("おもんぱかる")
    assert not grandma.pushed
    grandma.taps(deal.button("ともだち"))
    hand = family.latest_buttons(grandma.person.chat)
    assert all(card.hint.text.ja in hand for card in family.view(2).hand)
    play_to_a_clear(family)


def test_a_game_of_kazuate_costs_one_push_a_phone(family):
    kazuate.start_playing(family, "こども たろう", "コンピューター")
    kazuate.win(family)
    assert family.line.quota.used == 3


def test_a_reply_rings_and_mentions_only_when_someone_new_is_awaited(family):
    def rang_and_mentioned(heard):
        rang = not family.line.calls_to("reply")[-1].notification_disabled
        return rang, any(message["type"] == "textV2" for message in heard.messages)

    assert rang_and_mentioned(family.start("おもんぱかる")) == (True, True)
    assert rang_and_mentioned(family.mama.says("ようす")) == (False, False)
    assert rang_and_mentioned(family.whose_turn().says("ヒント 1")) == (False, False)
    assert rang_and_mentioned(family.whose_turn().says("こたえ あかい")) == (True, True)


def test_the_challenger_is_called_when_someone_else_has_given_the_verdict(family):
    family.start("おもんぱかる")
    challenge(family, "いぬ", "ねこ")
    mention = family.someone_else().says("おなじだよ").messages[-2]
    assert mention["substitution"]["p0"]["mentionee"]["userId"] == family.whose_turn().id
