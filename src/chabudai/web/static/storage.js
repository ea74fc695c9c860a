// What the page keeps on the phone. Where storage is refused, it lasts until the page closes.

let owner = "";

/**
 * Several links may be open in one browser, so what belongs to one is filed under a digest of it.
 * @param {string} token
 */
export function fileUnder(token) {
  owner = digest(token);
}

/** @param {string} text */
export function digest(text) {
  return [...text].reduce((sum, letter) => (Math.imul(sum, 31) + letter.charCodeAt(0)) | 0, 7).toString(36);
}

/**
 * @param {"sessionStorage" | "localStorage"} area
 * @param {() => string} prefix
 */
function store(area, prefix) {
  /** @type {Map<string, any>} */
  const memory = new Map();
  return {
    /**
     * @param {string} name
     * @returns {any}
     */
    get(name) {
      const key = `chabudai:${prefix()}:${name}`;
      if (memory.has(key)) return memory.get(key);
      try {
        return JSON.parse(window[area].getItem(key) ?? "null");
      } catch {
        return null;
      }
    },
    /**
     * @param {string} name
     * @param {unknown} value Null removes it.
     */
    set(name, value) {
      const key = `chabudai:${prefix()}:${name}`;
      memory.set(key, value);
      try {
        if (value === null) window[area].removeItem(key);
        else window[area].setItem(key, JSON.stringify(value));
      } catch {
        // The copy in memory serves.
      }
    },
    clear() {
      memory.clear();
      try {
        const own = Object.keys(window[area]).filter((key) => key.startsWith(`chabudai:${prefix()}:`));
        for (const key of own) window[area].removeItem(key);
      } catch {
        // Nothing was ever stored there.
      }
    },
  };
}

/** Until the tab closes: drafts, a move on its way, and who holds the phone. */
export const session = store("sessionStorage", () => owner);
/** Until the tab closes: the tokens that LIFF earned, by table. */
export const signIns = store("sessionStorage", () => "sign-ins");
/** Between visits: how much of the game has been seen. */
export const progress = store("localStorage", () => owner);
/** For every link: sound, reading aloud, the size of text, and what each player has been taught. */
export const preferences = store("localStorage", () => "preferences");
