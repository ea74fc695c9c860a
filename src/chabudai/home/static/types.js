// What a home adds to a snapshot. docs/home-server.md describes it.

/** @import { Snapshot } from "../../web/static/types.js" */

/** @typedef {{ id: string, name: string, face: string, mark: string }} Claim */
/** @typedef {{ people: string[], faces: Record<string, string>, claims: Claim[], invitation: { url: string, qr: number[][] } | null }} Home */
/** @typedef {Snapshot & { home?: Home }} HomeSnapshot */

export {};
