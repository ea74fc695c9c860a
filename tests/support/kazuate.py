"""Kazuate's longer steps, as a family takes them. These peek at the tiles, to hit or miss at will."""

from chabudai.chat.kazuate.grammar import Point
from chabudai.games.kazuate.moves import Call
from chabudai.games.kazuate.tiles import DITTO, NUMBERS
from tests.support.chat_adapter import words_for


def everyone_is_ready(family):
    names = [player.name for player in family.table.players]
    for seat in family.awaited():
        heard = family.member_at(seat).whispers(f"{names[seat]} じゅんびOK")
    return heard


def start_playing(family, *commands, **who):
    family.start("かずあて", *commands, **who)
    everyone_is_ready(family)
    return family.mama.says("ようす")


def hidden_tiles(family):
    """Each opponent's face-down tiles, as (seat, tile) with the face filled in."""
    attacker = family.awaited()[0]
    seats = (seat for seat in range(len(family.table.players)) if seat != attacker)
    return [(seat, tile) for seat in seats for tile in family.view(seat).rows[seat].face_down]


def tile_name(family, seat, tile):
    return words_for(Point(seat, tile.animal), [player.name for player in family.table.players])


def call(family, seat, tile, value):
    names = [player.name for player in family.table.players]
    return family.whose_turn().plays(words_for(Call(seat, tile.animal, value), names))


def hit(family):
    seat, tile = hidden_tiles(family)[0]
    return call(family, seat, tile, tile.face)


def miss(family, on_ditto=False):
    seat, tile = next((seat, tile) for seat, tile in hidden_tiles(family) if (tile.face == DITTO) == on_ditto)
    return call(family, seat, tile, next(n for n in NUMBERS if n != tile.face and n not in tile.misses))


def win(family):
    while family.awaited():
        heard = hit(family)
    return heard
