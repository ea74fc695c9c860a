"""Each rule of Omompakaru, through the webhook."""

import pytest

from chabudai.games.omompakaru.public import Cleared, Finished, Turn, Verdict
from tests.support.family import NAMES, Family
from tests.support.omompakaru import (
    challenge,
    everyone_answers,
    give_hint,
    lose_topic,
    topic_shown,
    win_topic,
)


@pytest.fixture
def family(family):
    family.start("おもんぱかる")
    return family


@pytest.mark.parametrize("players", [3, 6])
def test_five_topics_won_clear_the_game(players, on_moto):
    family = Family(NAMES[:players], **on_moto)
    family.start("おもんぱかる")
    for _ in range(4):
        give_hint(family)
        assert "クリア" not in win_topic(family)
    assert "クリア" in win_topic(family)
    assert family.awaited() == ()


@pytest.mark.parametrize("players", [3, 6])
def test_the_team_has_a_life_a_player_and_loses_when_none_is_left(players, on_moto):
    family = Family(NAMES[:players], **on_moto)
    assert f"ライフ {players}" in family.start("おもんぱかる")
    for _ in range(players):
        assert family.awaited()
        heard = lose_topic(family)
    assert "ライフが なくなった" in heard
    assert family.state.phase == Finished("no_lives")


def test_each_player_is_dealt_four_of_thirty_hints_and_there_are_twelve_topics(family):
    state = family.state
    assert [len(hand.cards) for hand in state.hands] == [4, 4, 4]
    assert len({card.hint for hand in state.hands for card in hand.cards} | set(state.pile)) == 30
    assert len(set(state.topics)) == 12


def test_each_hand_is_pushed_to_its_owner_and_to_nobody_else(family):
    for seat, member in enumerate(family.members):
        for holder, hand in enumerate(family.state.hands):
            for card in hand.cards:
                assert (f"{card.hint.emoji} {card.hint.text.ja}" in member.pushed) == (holder == seat)


def test_turns_go_round_in_seat_order(family):
    first = family.awaited()[0]
    seats = []
    for _ in range(4):
        give_hint(family)
        seats += family.awaited()
    assert seats == [(first + n) % 3 for n in (1, 2, 3, 4)]


def test_a_hints_question_and_answer_are_public_with_who_gave_them(family):
    player = family.whose_turn()
    question = family.view(family.awaited()[0]).hand[1].hint.text.ja
    turned_up = player.taps("ヒント 2")
    assert question in turned_up
    assert turned_up.button("こたえを かく")["fillInText"] == "こたえ "
    assert f"{question}\nあかい\n{player.name}" in player.says("こたえ あかい")


def test_a_hint_draws_a_card_which_takes_the_next_number(family):
    seat, top = family.awaited()[0], family.state.pile[0]
    family.whose_turn().says("ヒント 2 あかい")
    hand = family.view(seat).hand
    assert [card.number for card in hand] == [1, 3, 4, 5]
    assert hand[-1].hint == top


def test_a_card_that_is_not_in_the_hand_is_refused_with_those_that_are(family):
    before = family.table
    assert "1 2 3 4" in family.whose_turn().says("ヒント 7")
    assert family.table == before


def test_with_no_card_in_hand_a_turn_must_be_a_challenge(family):
    for _ in range(30):
        board = give_hint(family)
    assert family.state.pile == ()
    assert not any("ヒント" in action.get("text", "") for action in board.actions)
    assert "チャレンジ" in family.whose_turn().says("ヒント 1")
    assert family.view().won == 0
    win_topic(family)
    assert family.view().won == 1


def test_words_stay_secret_until_all_are_revealed_together(family):
    family.whose_turn().says("チャレンジ")
    family.mama.whispers("どりあん")
    family.papa.whispers("まんごー")
    early = family.mama.says("せーの")
    assert "ばあばが まだ" in early
    assert "どりあん" not in early
    family.grandma.whispers("らいち")
    reveal = family.papa.says("せーの")
    assert all(word in reveal for word in ("どりあん", "まんごー", "らいち"))


def test_one_different_word_discards_the_topic_and_turns_up_a_new_one(family):
    first, second = family.state.topics[:2]
    assert family.view().topic == first
    lose_topic(family)
    assert (family.view().won, family.view().topic) == (0, second)


def test_the_challenger_takes_the_next_turn_after_a_failure(family):
    give_hint(family)
    challenger = family.whose_turn()
    lose_topic(family)
    assert family.whose_turn() == challenger


def test_ruling_the_challenger_goes_on_after_a_success_too(family):
    challenger = family.whose_turn()
    win_topic(family)
    assert family.whose_turn() == challenger


def test_ruling_a_failed_challenge_costs_one_life_and_a_won_one_none(family):
    assert "ライフ 3" in win_topic(family)
    assert "ライフ 2" in lose_topic(family)


def test_ruling_played_hints_never_return_and_hands_carry_over(family):
    give_hint(family)
    hands, pile, played = family.state.hands, family.state.pile, family.view().clues[0].hint
    board = win_topic(family)
    assert (family.state.hands, family.state.pile) == (hands, pile)
    assert played not in pile
    assert played.text.ja not in board


@pytest.mark.parametrize("instead", ["ヒント 2", "チャレンジ", "もどす"])
def test_ruling_a_card_that_is_turned_up_must_be_answered(family, instead):
    family.whose_turn().says("ヒント 1")
    before = family.table
    assert family.whose_turn().says(instead).is_one_sentence
    assert family.table == before


def test_ruling_a_challenge_may_be_called_before_any_hint(family):
    family.whose_turn().says("チャレンジ")
    assert family.awaited() == (0, 1, 2)


def clear(family):
    for _ in range(5):
        win_topic(family)
    assert isinstance(family.state.phase, Cleared)


def test_after_clearing_the_team_may_play_on(family):
    clear(family)
    family.papa.taps("つづけて")
    assert isinstance(family.state.phase, Turn)
    assert "せいかい 6" in win_topic(family)


def test_ruling_playing_on_ends_when_the_topics_run_out_and_stays_cleared(family):
    clear(family)
    family.mama.says("つづける")
    for _ in range(7):
        heard = win_topic(family)
    assert family.state.phase == Finished("no_topics")
    assert "クリア" in heard
    assert "12もん" in heard


def test_ruling_playing_on_ends_when_the_lives_run_out_and_stays_cleared(family):
    clear(family)
    family.mama.says("つづける")
    for _ in range(3):
        heard = lose_topic(family)
    assert family.state.phase == Finished("no_lives")
    assert "クリア" in heard


def test_ruling_playing_on_ends_when_the_team_stops_and_stays_cleared(family):
    clear(family)
    family.mama.says("つづける")
    family.mama.says("おわる")
    assert "クリア" in family.mama.taps("はい")
    assert family.awaited() == ()


def test_ruling_each_game_draws_its_cards_from_a_larger_stock():
    games = [Family(seed=seed) for seed in range(4)]
    for family in games:
        family.start("おもんぱかる")
    assert len({topic for family in games for topic in family.state.topics}) > 24
    assert len({hint for family in games for hint in family.state.pile}) > 30


def test_ruling_spellings_of_one_word_are_the_same_answer_and_are_shown_as_typed(family):
    reveal = challenge(family, "りんご", "ﾘﾝｺﾞ", "林檎")
    assert family.view().won == 1
    assert all(word in reveal for word in ("りんご", "ﾘﾝｺﾞ", "林檎", "かきかたが ちがう"))


def test_a_round_needs_every_pair_to_match(family):
    challenge(family, "あめ", "雨", "飴")
    assert [[said.text for said in group] for group in family.state.phase.groups] == [["あめ", "雨"], ["飴"]]


def test_ruling_the_players_have_the_last_word_on_a_difference(family):
    reveal = challenge(family, "こいぬ", "いぬ")
    assert isinstance(family.state.phase, Verdict)
    assert "ライフ 3" in reveal
    family.someone_else().taps("おなじだよ")
    assert (family.view().won, family.view().lives) == (1, 3)


def test_ruling_the_starting_player_is_random():
    starters = set()
    for seed in range(12):
        family = Family(seed=seed)
        family.start("おもんぱかる")
        starters.add(family.awaited()[0])
    assert starters == {0, 1, 2}


def test_ruling_a_rematch_starts_at_the_next_seat(family):
    starter, players = family.awaited()[0], family.table.players
    for _ in range(3):
        lose_topic(family)
    family.grandma.taps("もういちど")
    assert family.table.players == players
    assert family.awaited() == ((starter + 1) % 3,)
    assert family.view().lives == 3


def test_a_word_is_confirmed_with_its_topic_and_who_is_still_thinking(family):
    family.whose_turn().says("チャレンジ")
    heard = family.mama.whispers("いちご")
    assert all(part in heard for part in ("いちご", topic_shown(family), "パパ・ばあば"))
    assert "いちご" not in heard.messages[0]["altText"]


def test_a_second_word_replaces_the_first_only_after_a_confirming_tap(family):
    family.whose_turn().says("チャレンジ")
    family.mama.whispers("いちご")
    family.mama.whispers("りんご")
    assert family.view(0).word == "いちご"
    family.mama.taps("かえる", privately=True)
    assert family.view(0).word == "りんご"


def test_a_word_said_in_the_group_is_not_taken(family):
    family.whose_turn().says("チャレンジ")
    assert "しーっ" in family.mama.says("こたえ いちご")
    assert family.view(0).word is None


def test_the_board_links_to_the_private_chat_with_the_hand_typed_in(family):
    link = family.mama.says("ようす").button("てふだ")["uri"]
    assert link == "https://line.me/R/oaMessage/%40chabudai/?%E3%81%A6%E3%81%B5%E3%81%A0"


def test_the_board_brings_back_a_reveal_until_the_next_move(family):
    family.whose_turn().says("チャレンジ")
    everyone_answers(family, "どりあん")
    family.mama.says("せーの")
    assert "そろった！" in family.papa.says("ようす")
    give_hint(family)
    assert "そろった！" not in family.papa.says("ようす")


def pictures_of(family):
    return [picture.text.ja for picture in family.view().pictures]


@pytest.mark.parametrize("third", [0, 2])
def test_different_pictures_need_no_verdict(third):
    family = Family()
    family.start("おもんぱかる", "かんたん")
    pictures = pictures_of(family)
    heard = challenge(family, *pictures[:2], pictures[third])
    assert (family.view().lives, family.view().phase.kind) == (2, "turn")
    assert ("おしい！" if third == 0 else "いろいろ でたね！") in heard
    assert "💔" not in heard
    family.whose_turn().says("もどす")
    assert family.view().lives == 2


@pytest.mark.parametrize("how_many", [1, 2])
def test_a_typed_word_beside_pictures_is_for_the_players_to_judge(how_many):
    family = Family()
    family.start("おもんぱかる", "かんたん")
    challenge(family, "ほかの ことば", *pictures_of(family)[:how_many])
    family.mama.says("おなじだよ")
    assert family.view().won == 1
