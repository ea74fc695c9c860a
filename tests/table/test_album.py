from dataclasses import replace

from chabudai.table import album
from chabudai.table.model import Album, GameRecord, Member
from tests.table.tables import GAMES, MAMA, PAPA, ROBO, TARO, dealt, won_by


def after_games(*tables, kept=None):
    for table in tables:
        kept = album.put_away(replace(table, album=kept or Album()), GAMES).album
    return kept


def wins(kept):
    return {member.name: member.wins for member in kept.members}


def test_a_finished_game_is_counted_once_and_an_unfinished_one_never():
    assert after_games(won_by(0), dealt(), won_by(1)).games == {"acorns": GameRecord(2)}


def test_a_person_is_known_by_their_phone_and_a_child_by_their_name():
    renamed, sister = replace(MAMA, name="はは"), replace(TARO, name="はな")
    kept = after_games(won_by(0, 1, players=(MAMA, TARO, PAPA)), won_by(0, 1, players=(sister, renamed)))
    assert kept.members == (
        Member(2, "U1", True, "たろう", 1),
        Member(3, "U2", False, "パパ", 0),
        Member(4, "U1", True, "はな", 1),
        Member(1, "U1", False, "はは", 2),
    )


def test_a_computer_wins_for_nobody():
    table = won_by(1, 2, players=(MAMA, PAPA, TARO))
    table = replace(table, players=(MAMA, replace(PAPA, gone=True, level="normal"), ROBO))
    assert wins(after_games(table)) == {"ママ": 0, "パパ": 0}


def test_the_album_keeps_the_twenty_who_played_last():
    crowd = tuple(Member(number, f"U-{number}", False, f"{number}") for number in range(1, 21))
    kept = after_games(won_by(0), kept=Album(members=crowd))
    assert [member.number for member in kept.members] == [*range(3, 23)]


def test_erasing_the_album_leaves_a_finished_game_on_the_table_uncounted():
    table = replace(won_by(0), album=after_games(won_by(1)))
    erased = album.erase(table, GAMES)
    assert erased.match.state == table.match.state
    assert album.put_away(erased, GAMES).album == Album()


def test_a_game_that_runs_while_the_album_is_erased_still_counts():
    assert album.erase(dealt(), GAMES) == dealt()
