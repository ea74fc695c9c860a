// What the family keeps from game to game.

import { h } from "./dom.js";
import { games } from "./games.js";
import { caption, say, t } from "./language.js";
import { state } from "./state.js";
import { icon } from "./widgets.js";

export function albumSheet() {
  const album = state.snapshot?.album;
  const title = caption("ALBUM");
  if (!album?.games.length) {
    const text = say("NO_GAMES_YET");
    return { title, body: h("p.empty", null, icon("📖"), text) };
  }
  const records = album.games.flatMap(({ game: name, played, record }) => {
    const game = games.get(name);
    return game ? [{ game, played, own: game.album?.(record) }] : [];
  });
  const body = [
    records.map(({ own }) => own?.snaps),
    album.winners.length > 0 &&
      snap(
        "🏆",
        caption("WINS"),
        figures(album.winners.map(({ name, face, wins }) => [`${face} ${name}`, wins])),
      ),
    records.map(({ game, played, own }) =>
      snap(
        game.emoji,
        game.title(),
        figures([[t("あそんだ かず", "Played"), played], ...(own?.figures ?? [])]),
      ),
    ),
  ];
  return { title, body };
}

/**
 * A photograph in the album.
 * @param {string} emoji
 * @param {string} heading
 * @param {Parameters<typeof h>[2]} content
 */
export function snap(emoji, heading, content) {
  return h("section.snap", null, h("h3", null, icon(emoji), heading), content);
}

/** @param {[string, number][]} counts */
function figures(counts) {
  return h(
    "dl.figures",
    null,
    counts.map(([label, count]) => h("div", null, h("dt", null, label), h("dd", null, count))),
  );
}
