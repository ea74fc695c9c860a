// The rules, each with a row of tiles as its example.

import { say, t } from "../../static/language.js";
import { animalName, BLANK, DITTO, drawTile, MEWTWO, plainTiles, tileRow } from "./tiles.js";

export function rules() {
  const star = t("ほし", "star");
  return [
    {
      heading: say("kazuate.RULE_ORDER_TITLE"),
      example: row([1, 3, 3, 5, 9]),
      text: say("kazuate.RULE_ORDER"),
    },
    {
      heading: say("kazuate.RULE_GUESS_TITLE"),
      example: row([null, 3, null, 5, null]),
      text: say("kazuate.RULE_GUESS", { rabbit: animalName(2) }),
    },
    {
      heading: say("kazuate.RULE_STAKE_TITLE"),
      example: row([null, 2, null, null, null], 0),
      text:
        say("kazuate.RULE_STAKE", { star }) +
        t(
          "ほしは、ばんの はじめに じぶんの パイを おすと かえられるよ。",
          " Before your first call, tap one of your tiles to move the star.",
        ),
    },
    {
      heading: say("kazuate.RULE_DITTO_TITLE"),
      example: row([1, 4, DITTO, 4, 8]),
      text: say("kazuate.RULE_DITTO", { star }),
    },
    {
      heading: say("kazuate.RULE_MEWTWO_TITLE"),
      example: row([BLANK, 6, MEWTWO, null, null]),
      text: say("kazuate.RULE_MEWTWO"),
    },
    { heading: say("kazuate.RULE_CHARMS_TITLE"), example: "🍀 🍀", text: say("kazuate.WHAT_CHARMS_DO") },
  ];
}

/**
 * @param {(number | null)[]} faces
 * @param {number} [staked]
 */
function row(faces, staked) {
  const tiles = plainTiles(faces).map((tile) =>
    drawTile({ ...tile, up: tile.face !== null }, { marks: { staked: tile.animal === staked } }),
  );
  return tileRow(tiles);
}
