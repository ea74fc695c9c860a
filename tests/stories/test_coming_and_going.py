"""Skipping, leaving and taking back."""

import pytest

from chabudai.games.kazuate.view import Called, Picked, Preparing
from chabudai.games.omompakaru.public import Finished, Turn, Verdict
from tests.support import kazuate
from tests.support.family import NAMES, Family
from tests.support.omompakaru import challenge, everyone_answers, give_hint, lose_topic, win_topic


def skips(member):
    member.says("とばす")
    return member.taps("はい")


def test_skipping_asks_first_naming_the_seat_and_any_player_may_confirm(family):
    family.start("おもんぱかる")
    absent, before = family.whose_turn(), family.table
    asker, other = (member for member in family.members if member is not absent)
    assert f"{absent.name}を まって" in asker.says("とばす")
    assert family.table == before
    assert f"{absent.name}を とばした" in other.taps("はい")


def test_ruling_a_skipped_turn_plays_no_card(family):
    family.start("おもんぱかる")
    seat, hands = family.awaited()[0], family.state.hands
    skips(family.someone_else())
    assert (family.awaited(), family.state.hands) == (((seat + 1) % 3,), hands)


def test_a_card_that_is_up_when_its_owner_is_skipped_stays_played(family):
    family.start("おもんぱかる")
    seat = family.awaited()[0]
    family.whose_turn().says("ヒント 1")
    assert "こたえ なし" in skips(family.someone_else())
    assert family.view().card_numbers[seat] == (2, 3, 4, 5)


def test_ruling_a_skipped_word_is_left_out_of_the_comparison(family):
    family.start("おもんぱかる")
    family.whose_turn().says("チャレンジ")
    family.mama.whispers("りんご")
    family.papa.whispers("りんご")
    skips(family.mama)
    family.mama.taps("せーの")
    assert family.view().won == 1


def test_ruling_with_fewer_than_two_words_the_challenge_is_called_off_at_no_cost(family):
    family.start("おもんぱかる")
    challenger, topic = family.whose_turn(), family.view().topic
    challenger.says("チャレンジ")
    family.mama.whispers("どりあん")
    heard = skips(family.mama)
    assert (family.whose_turn(), family.view().topic, family.view().lives) == (challenger, topic, 3)
    assert "どりあん" not in heard
    assert "どりあん" not in family.home.stored()


def test_a_skip_cannot_be_confirmed_once_one_of_its_seats_has_answered():
    family = Family(NAMES[:4])
    family.start("おもんぱかる")
    family.whose_turn().says("チャレンジ")
    family.mama.whispers("りんご")
    family.papa.whispers("りんご")
    yes = family.mama.says("とばす").button("はい")
    family.grandma.whispers("みかん")
    assert "じいじを まって" in family.mama.taps(yes)
    assert family.awaited() == (3,)


def test_a_skipped_player_who_answers_before_the_reveal_is_back_in(family):
    family.start("おもんぱかる")
    family.whose_turn().says("チャレンジ")
    family.mama.whispers("りんご")
    family.papa.whispers("りんご")
    skips(family.mama)
    family.grandma.whispers("みかん")
    assert "みかん" in family.mama.says("せーの")


def test_a_lone_adult_can_skip_their_own_child():
    family = Family(NAMES[:1])
    family.start("おもんぱかる", "こども たろう", "こども はな")
    seat = family.awaited()[0]
    skips(family.mama)
    assert family.awaited() == ((seat + 1) % 3,)


def test_where_anyone_may_act_skipping_brings_the_board_to_act_on(family):
    family.start("おもんぱかる")
    challenge(family, "いぬ", "ねこ")
    other = family.someone_else()
    other.taps(other.says("とばす").button("ちがった"))
    assert family.view().lives == 2


def test_ruling_a_leavers_cards_go_under_the_pile_and_the_lives_stay(family):
    family.start("おもんぱかる")
    pile, cards = family.state.pile, family.view(2).hand
    assert "ばあばが ぬけた" in family.grandma.says("ぬける")
    assert family.state.pile == pile + tuple(card.hint for card in cards)
    assert family.view().lives == 3


def test_ruling_two_players_may_finish_a_game(family):
    family.start("おもんぱかる")
    family.whose_turn().says("ぬける")
    for _ in range(5):
        give_hint(family)
        heard = win_topic(family)
    assert "クリア" in heard


def test_ruling_with_one_player_the_game_ends_unfinished(family):
    family.start("おもんぱかる")
    family.papa.says("ぬける")
    family.grandma.says("ぬける")
    assert family.state.phase == Finished("too_few")
    assert "まだ きろくは ない" in family.mama.says("きろく")


def test_leaving_the_group_leaves_the_game_and_takes_ones_children_along(family):
    family.start("おもんぱかる", "こども たろう")
    family.hears(family.group, family.line.events.member_left(family.group, family.mama.person))
    assert family.state.seats == (1, 2)
    assert "ママ・たろうが ぬけた" in family.papa.says("ようす")


def test_a_child_can_leave_without_their_parent(family):
    family.start("おもんぱかる", "こども たろう")
    family.mama.says("たろう ぬける")
    assert family.state.seats == (0, 1, 2)


def test_a_leavers_word_is_never_revealed(family):
    family.start("おもんぱかる")
    family.whose_turn().says("チャレンジ")
    everyone_answers(family, "どりあん", "りんご")
    family.mama.says("ぬける")
    assert "どりあん" not in family.papa.says("せーの")
    assert family.view().won == 1


def test_a_bystanders_leaving_does_not_spoil_the_buttons_of_the_player_on_turn(family):
    button = family.start("おもんぱかる").button("ヒント 1")
    family.someone_else().says("ぬける")
    family.whose_turn().taps(button)
    assert family.state.phase.kind == "answering"


def test_a_leaver_has_no_seat_in_the_rematch():
    family = Family(NAMES[:4])
    family.start("おもんぱかる")
    family.papa.says("ぬける")
    family.mama.says("おわる")
    family.mama.taps("はい")
    family.mama.taps("もういちど")
    assert [player.name for player in family.table.players] == ["ママ", "ばあば", "じいじ"]


def test_undo_takes_back_a_challenge_that_nobody_has_answered(family):
    family.start("おもんぱかる")
    seat = family.awaited()[0]
    family.whose_turn().says("チャレンジ")
    family.mama.taps("もどす")
    assert family.state.phase == Turn(seat)


def test_a_challenge_stands_once_someone_has_answered(family):
    family.start("おもんぱかる")
    family.whose_turn().says("チャレンジ")
    family.papa.whispers("りんご")
    assert family.mama.says("もどす").is_one_sentence
    assert family.view(1).word == "りんご"


@pytest.mark.parametrize("verdict", ["おなじだよ", "ちがった"])
def test_undo_takes_back_a_verdict_with_the_topics_hints(family, verdict):
    family.start("おもんぱかる")
    give_hint(family, "ふわふわ")
    challenge(family, "いぬ", "ねこ")
    before = family.state
    family.mama.says(verdict)
    assert "ふわふわ" in family.papa.taps("もどす")
    assert (family.state.phase, family.state.rounds) == (before.phase, ())


def test_undo_takes_back_the_verdict_that_lost_the_game(family):
    family.start("おもんぱかる")
    for _ in range(3):
        lose_topic(family)
    family.mama.taps("もどす")
    assert isinstance(family.state.phase, Verdict)
    assert family.view().lives == 1


def test_a_verdict_stands_after_the_next_move(family):
    family.start("おもんぱかる")
    lose_topic(family)
    give_hint(family)
    assert family.mama.says("もどす").is_one_sentence
    assert family.view().lives == 2


def test_ruling_a_skipped_arrangement_stands_as_dealt(family):
    family.start("かずあて")
    dealt = family.view(2).phase.own_row
    family.mama.whispers("じゅんびOK")
    family.papa.whispers("じゅんびOK")
    skips(family.mama)
    assert tuple(tile.face for tile in family.view(2).rows[2].tiles) == dealt


def test_ruling_a_skipped_kazuate_turn_is_played_by_the_computer(family):
    kazuate.start_playing(family)
    seat = family.awaited()[0]
    assert "かわりに コンピューター" in skips(family.someone_else())
    first = family.view().history[0]
    assert isinstance(first, Called)
    assert first.seat == seat
    assert family.awaited() != (seat,)


def test_a_dittos_owner_can_be_skipped(family):
    kazuate.start_playing(family, "こども たろう")
    kazuate.miss(family, on_ditto=True)
    skips(family.someone_else())
    assert isinstance(family.view().history[-1], Picked)


def test_ruling_the_computer_plays_the_rest_of_a_leavers_game(family):
    kazuate.start_playing(family)
    leaver = family.whose_turn()
    seat = family.seat_of(leaver)
    assert "かわりに プレイ" in leaver.says("ぬける")
    assert family.view().history[0].seat == seat
    assert family.awaited() != (seat,)


def test_the_last_to_be_ready_leaving_starts_the_game(family):
    family.start("かずあて")
    family.mama.whispers("じゅんびOK")
    family.papa.whispers("じゅんびOK")
    family.grandma.says("ぬける")
    assert not isinstance(family.view().phase, Preparing)


def test_a_winner_who_leaves_after_the_game_keeps_the_win_and_is_out_of_the_rematch():
    family = Family(NAMES[:4])
    kazuate.start_playing(family)
    winner, other = family.whose_turn(), family.someone_else()
    kazuate.win(family)
    assert "かわりに" not in winner.says("ぬける")
    assert f"かった かず {winner.name} 1" in other.says("きろく")
    other.says("もういちど")
    assert family.table.seats_of(winner.id) == ()
