// What differs with who serves the page. These are for Lambda, and a home's own script sets others.

/** @import { Child } from "./dom.js" */
/** @import { Snapshot } from "./types.js" */

export const place = {
  hasChat: true,
  /** For how many seconds the server holds a request until it has news. With none, the page polls. */
  holdsFor: 0,
  /** @type {() => Promise<string | undefined>} */
  findToken: async () => location.hash.match(/^#([\w.~=-]+)$/)?.[1],
  /** @type {(snapshot: Snapshot) => void} Is given each snapshot before it is drawn. */
  observe: () => {},
  /** @type {(screen: Child) => Child} */
  frame: (screen) => screen,
  /** @type {() => Child} In the tray. */
  notices: () => null,
  /** @type {() => Child} */
  menuItems: () => null,
};
