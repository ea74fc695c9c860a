// Omompakaru's pages of the album.

/** @import { Picture } from "./types.js" */
import { snap } from "../../static/album.js";
import { h } from "../../static/dom.js";
import { caption, say, t } from "../../static/language.js";
import { picture } from "../../static/pictures.js";

/**
 * @param {object} record
 * @param {number} record.cleared
 * @param {number} record.best_run
 * @param {{ names: string[], times: number }[]} record.best_pairs Those that share the lead.
 * @param {{ topic: Picture, hints: number, word: string } | null} record.best_moment
 */
export function album({ cleared, best_run, best_pairs: pairs, best_moment: moment }) {
  /** @type {[string, number][]} */
  const figures = [[t("クリア", "Cleared"), cleared]];
  if (best_run) figures.push([t("さいこう きろく", "Best run"), best_run]);
  const snaps = [
    moment &&
      snap("📸", caption("omompakaru.BEST_MOMENT"), [
        h("p.big", null, picture(moment.topic)),
        moment.word && h("p.big", null, t(`「${moment.word}」`, `"${moment.word}"`)),
        h(
          "p",
          null,
          moment.hints
            ? moment.hints > 1
              ? say("omompakaru.HINTS", { count: moment.hints })
              : say("omompakaru.ONE_HINT")
            : say("omompakaru.NO_HINT"),
        ),
      ]),
    pairs.length > 0 &&
      snap("💞", caption("omompakaru.MOST_ALIKE"), [
        pairs.map(({ names }) => h("p.big", null, names.join(t("と ", " and ")))),
        h("p", null, t(`おなじ ことばが ${pairs[0].times}かい`, `The same word × ${pairs[0].times}`)),
      ]),
  ];
  return { figures, snaps };
}
