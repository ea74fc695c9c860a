"""The longer steps of each game, as they are tapped on the page. They peek, to hit or miss at will."""

from chabudai.games.kazuate.tiles import DITTO, NUMBERS
from tests.support.kazuate import hidden_tiles


def give_hint(phone, answer):
    phone.tap(".calling .card")
    phone.write(answer)


def give_word(phone, word):
    phone.until("form[data-offer=word]", tapping_on=True)
    phone.write(word)


def tile_at(seat, animal):
    return f".rack[aria-label^='{seat + 1}.'] [data-animal='{animal}']"


def call(family, phone, seat, animal, value):
    phone.tap(f"[data-step='{family.table.step}'] {tile_at(seat, animal)}:enabled")
    phone.tap(f".key[data-face='{value}']")


def hit(family, phone):
    seat, tile = hidden_tiles(family)[0]
    call(family, phone, seat, tile.animal, tile.face)


def miss(family, phone, on_ditto=False):
    seat, tile = next((seat, tile) for seat, tile in hidden_tiles(family) if (tile.face == DITTO) == on_ditto)
    wrong = next(number for number in NUMBERS if number != tile.face and number not in tile.misses)
    call(family, phone, seat, tile.animal, wrong)
    return seat, tile, wrong


def fill_in(phone, form, text):
    phone[f"{form} input"].fill(text)
    phone.tap(f"{form} .primary")
