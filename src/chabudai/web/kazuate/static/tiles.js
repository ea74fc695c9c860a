// How a tile looks, and what it is called.

/** @import { Child, Props } from "../../static/dom.js" */
/** @import { Tile } from "./types.js" */
import { h } from "../../static/dom.js";
import { listed, t } from "../../static/language.js";
import { unseen } from "../../static/widgets.js";

export const BLANK = 0;
export const DITTO = 10;
export const MEWTWO = 11;
/** The selector keeps a text font from drawing them in outline. */
export const ANIMALS = [..."🐶🐱🐰🐻🐼🐵🐷🦁🐤🐘"].map((emoji) => `${emoji}\ufe0f`);

/** @param {number} animal */
export function animalName(animal) {
  const names = t(
    "いぬ ねこ うさぎ くま パンダ さる ぶた ライオン ひよこ ぞう",
    "dog cat rabbit bear panda monkey pig lion chick elephant",
  );
  return names.split(" ")[animal];
}

/** @param {number} face */
export function faceName(face) {
  const specials = {
    [BLANK]: t("しろ", "Blank"),
    [DITTO]: t("メタモン", "Ditto"),
    [MEWTWO]: t("ミュウツー", "Mewtwo"),
  };
  return specials[/** @type {keyof typeof specials} */ (face)] ?? String(face);
}

/**
 * @param {number} face
 * @returns {Child[]}
 */
export function faceArt(face) {
  if (face === BLANK) return [];
  if (face < DITTO) return [h("span.number", null, face)];
  const art =
    face === DITTO
      ? [
          h("path.ghost", { d: "M4 21V11a8 8 0 0 1 16 0v10l-2.7-2.5-2.6 2.5-2.7-2.5L9.3 21l-2.6-2.5z" }),
          h("path.features", { d: "M9 9v2m6-2v2m-3 3v.5" }),
        ]
      : [
          h("path.shield", { d: "M12 2l9 3v7c0 5-4 8.5-9 10.5C7 20.5 3 17 3 12V5z" }),
          h("path.sparkle", { d: "M12 6l1.5 4.5L18 12l-4.5 1.5L12 18l-1.5-4.5L6 12l4.5-1.5z" }),
        ];
  return [h("svg.special", { viewBox: "0 0 24 24" }, art), h("span.special-name", null, faceName(face))];
}

/**
 * A tile with two sides. Its owner sees a face-down tile's number on its back.
 * @param {Tile} tile
 * @param {object} [look]
 * @param {Props | false} [look.tap] Makes it a button.
 * @param {Record<string, boolean>} [look.marks] `staked`, `fresh` (just turned) and `pointed`.
 * @param {number} [look.called] The value that is being called on it.
 * @param {string | number} [look.key]
 */
export function drawTile(tile, { tap, marks = {}, called, key = tile.animal } = {}) {
  const { face, up, misses } = tile;
  const animal = tile.animal >= 0 && h("span.animal", null, ANIMALS[tile.animal]);
  const known = face ?? (tile.known_ditto ? DITTO : null);
  const wrong = [...misses]
    .sort((one, other) => one - other)
    .map((value) => (value === DITTO ? faceArt(value)[0] : h("span", null, value)));
  const sides = h(
    "span.sides",
    { "aria-hidden": true },
    h(
      "span.tile-back",
      { classes: { peek: known !== null && !up, missed: wrong.length > 0 } },
      known !== null && !up && faceArt(known),
      animal,
      !up &&
        wrong.length > 0 &&
        h("span.misses", { classes: { many: wrong.length > 2 } }, h("i", null, "✕"), wrong),
    ),
    h(
      "span.tile-front",
      null,
      up && face !== null && [faceArt(face), face !== BLANK && face !== MEWTWO && animal],
    ),
  );
  const badge = marks.staked ? "⭐" : marks.fresh && "✨";
  return h(
    "button.tile",
    {
      key,
      type: "button",
      disabled: !tap,
      "data-animal": tile.animal,
      "data-face": known,
      "data-slides": true,
      "data-in-sight": Boolean(marks.pointed || marks.fresh),
      ...tap,
      classes: { up, sheltered: tile.sheltered, ...marks },
    },
    sides,
    unseen(describe(tile, marks)),
    badge && h("span.badge", { key: badge, "aria-hidden": true }, badge),
    called !== undefined && h("span.called", { "aria-hidden": true }, `${faceName(called)}${t("！", "!")}`),
  );
}

/**
 * One line from small to large, however narrow that makes them: the order is what the game is about.
 * @param {Child[]} tiles
 * @param {Props} [props]
 */
export function tileRow(tiles, props) {
  return h(".tiles", { ...props, vars: { columns: tiles.length } }, tiles);
}

/**
 * A row that is not in play yet, or is only an example. Null is a tile that cannot be seen.
 * @param {(number | null)[]} faces
 * @returns {Tile[]}
 */
export function plainTiles(faces) {
  const shelterFrom = faces.includes(MEWTWO) ? faces.indexOf(MEWTWO) : faces.length;
  return faces.map((face, place) => {
    const up = face === BLANK || face === MEWTWO;
    return { animal: place, face, up, sheltered: place > shelterFrom && !up, misses: [], known_ditto: false };
  });
}

/**
 * @param {Tile} tile
 * @param {Record<string, boolean>} marks
 */
function describe({ animal, face, up, sheltered, misses, known_ditto }, marks) {
  const wrong = listed(misses.map(faceName));
  const facts = [
    animal >= 0 && face !== BLANK && face !== MEWTWO && animalName(animal),
    face === null ? known_ditto && faceName(DITTO) : faceName(face),
    up ? t("おもて", "face up") : t("うら", "face down"),
    sheltered && t("ミュウツーの うしろ", "behind Mewtwo"),
    !up && wrong && t(`はずれ ${wrong}`, `missed: ${wrong}`),
    marks.staked && t("かけた パイ", "the stake"),
    marks.fresh && t("いま めくれた", "just turned"),
  ];
  return facts.filter(Boolean).join(", ");
}
