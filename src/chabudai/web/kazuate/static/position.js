// The table as it stood after any number of moves, worked back from how it stands now.

/** @import { Move, Tile, View } from "./types.js" */
import { DITTO, MEWTWO } from "./tiles.js";

/**
 * @param {View} view
 * @param {number} count How many moves have been made.
 * @param {(seat: number) => boolean} isOpen Whether a seat's face-down tiles may show their numbers.
 * @returns {Tile[][]}
 */
export function rowsAfter({ rows, history }, count, isOpen) {
  const [past, future] = [history.slice(0, count), history.slice(count)];
  return rows.map((row, seat) => {
    const tiles = row.map((tile) => {
      const later = future.find(
        ({ turned }) => turned?.seat === seat && turned.animal === tile.animal,
      )?.turned;
      const missed = missesOn(past, seat, tile.animal);
      const up = tile.up && !later;
      return {
        ...tile,
        up,
        face: up || isOpen(seat) ? tile.face : null,
        sheltered: later ? later.left_shelter : tile.sheltered,
        misses: missed.map(({ value }) => value),
        known_ditto: missed.length > 0 && (tile.known_ditto || tile.face === DITTO),
      };
    });
    // A tile's animal is its first place in the row, so that is the order behind Mewtwo.
    const isBehind = (/** @type {Tile} */ tile) => tile.sheltered || tile.face === MEWTWO;
    const behind = tiles.filter(isBehind).sort((one, other) => one.animal - other.animal);
    return [...tiles.filter((tile) => !isBehind(tile)), ...behind];
  });
}

/** @param {Move | null} [move] */
export function spendsCharm(move) {
  return Boolean(move && "value" in move && !move.turned);
}

/**
 * @param {View} view
 * @param {number} count
 * @param {number} seat
 */
export function charmsAfter({ charms, history }, count, seat) {
  return charms[seat] + history.slice(count).filter((move) => move.seat === seat && spendsCharm(move)).length;
}

/**
 * @param {Move[]} moves
 * @param {number} seat
 * @param {number} animal
 */
function missesOn(moves, seat, animal) {
  return moves.flatMap((move) =>
    (move.kind === "miss" || move.kind === "ditto_miss") && move.target === seat && move.animal === animal
      ? [move]
      : [],
  );
}
