// The games that the page can draw. Each one adds itself.

/** @import { Game } from "./types.js" */
import { state } from "./state.js";

/** @type {Map<string, Game>} */
export const games = new Map();

/** @param {Game} game */
export function registerGame(game) {
  games.set(game.name, game);
}

/** The game that is gathering players or being played. */
export function currentGame() {
  return games.get(state.snapshot?.game ?? "");
}
