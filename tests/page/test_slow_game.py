"""Three who come only when they are told."""

from bench.month import slow_game


def test_a_slow_game_takes_one_visit_and_one_call_a_turn(browser):
    rounds = (("りんご",) * 3, ("うみ", "うみ", "やま"), ("ぞう",) * 3, ("カレー",) * 3)
    game = slow_game.play(browser, 15, rounds, ["みじかく"])
    turns = len(rounds) * slow_game.HINTS_A_TOPIC + 1
    # The deal brings all three, and stands for the first turn's call. The result goes to all three.
    assert (game.visits, game.pushes) == (turns + 2, 3 + (turns - 1) + 3)
    assert game.hours_untold == 0
    assert game.days < 3
