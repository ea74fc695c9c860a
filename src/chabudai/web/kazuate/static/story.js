// Moves, told in sentences.

/** @import { Called, Move } from "./types.js" */
import { say, t } from "../../static/language.js";
import { nameOf } from "../../static/state.js";
import { ANIMALS, animalName, faceName } from "./tiles.js";

/**
 * @param {number} seat
 * @param {number} animal
 */
export function tileOf(seat, animal) {
  const tile = `${ANIMALS[animal]}${animalName(animal)}`;
  return say("kazuate.TILE_OF", { name: nameOf(seat), animal: tile });
}

/** @param {Called & Move} call */
export function tellCall(call) {
  const { target, animal, value } = call;
  const [tile, face] = [tileOf(target, animal), faceName(value)];
  return say("kazuate.CALLED", { name: mover(call), tile, value: face });
}

/** @param {Move} move */
export function tellMove(move) {
  const name = mover(move);
  if (move.kind === "defend") return say("kazuate.DEFENDED", { name });
  const { turned } = move;
  const out = turned?.went_out ? ` ${say("kazuate.WENT_OUT", { name: nameOf(turned.seat) })}` : "";
  if (move.kind === "pick") {
    const { seat, animal, face } = move.turned;
    const [tile, value] = [tileOf(seat, animal), faceName(face)];
    return t(`メタモンの おかえし：${tile}は ${value}`, `Ditto strikes back: ${tile} is ${value}`) + out;
  }
  const outcomes = {
    hit: say("kazuate.HIT"),
    miss: t("はずれ❌", "Miss ❌"),
    ditto_miss: t("メタモンだ！❌", "A Ditto! ❌"),
  };
  return `${tellCall(move)} ${outcomes[move.kind]}${turned ? out : ` ${say("kazuate.SAVED")}`}`;
}

/** @param {Move} move */
export function mover({ seat, by_computer }) {
  const name = nameOf(seat);
  return by_computer ? say("kazuate.STAND_IN", { name }) : name;
}
