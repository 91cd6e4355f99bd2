/** All that a reader keeps, as one file. docs/storage.md describes its form. */

import { wordsOf } from "../shared/site.js";
import { undoable } from "./history.js";
import { storedNames } from "./names.js";
import { isParty, keptParty, MOST_MEMBERS } from "./parties.js";
import { addPins, readPins, soundPins } from "./pins.js";
import { keepSituation, ownSituations } from "./situations.js";

/** @import { SavedParty } from "./parties.js" */
/** @import { Pin } from "./pins.js" */
/** @typedef {{format: number, pins: Pin[], situations: Record<string, string>, parties: SavedParty[]}} Everything */

const FILE_FORMAT = 1;

/** @returns {Everything} */
export function everything() {
  const books = storedNames().flatMap((name) => /^party\/(.*)/s.exec(name)?.[1] ?? []);
  const parties = books
    .map(keptParty)
    .filter((kept) => JSON.stringify(kept.read()) !== JSON.stringify(kept.empty));
  return {
    format: FILE_FORMAT,
    pins: readPins(),
    situations: ownSituations.read().books,
    parties: parties.map((kept) => kept.read()),
  };
}

/**
 * @param {unknown} saved What a file held. One party alone will do.
 * @returns {Everything | "bad_file" | "newer_format" | "party_too_large"}
 */
export function readEverything(saved) {
  const party = /** @type {SavedParty} */ (saved);
  const isLone = isParty(party);
  const { format, pins, situations, parties } = isLone
    ? { format: FILE_FORMAT, pins: [], situations: {}, parties: [party] }
    : Object(saved);
  if (format > FILE_FORMAT) return "newer_format";
  const isSound =
    format === FILE_FORMAT &&
    Array.isArray(pins) &&
    pins.every((pin) => typeof pin?.key === "string") &&
    situations instanceof Object &&
    Object.values(situations).every((query) => typeof query === "string") &&
    Array.isArray(parties) &&
    parties.every(isParty);
  if (!isSound) return "bad_file";
  // Undo can bring members back into a party that has filled up since, and the reader's own file must open.
  if (parties.some(({ members }) => members.length > (isLone ? 1 : 2) * MOST_MEMBERS))
    return "party_too_large";
  return { format, pins: soundPins(pins), situations, parties };
}

/**
 * Adds a file's pins, and takes its situations and parties for those of the same books. It is one step to undo.
 * @param {Everything} file
 */
export function takeEverything({ pins, situations, parties }) {
  undoable(wordsOf()("did_open_file"), () => {
    addPins(pins.map((pin) => ({ ...pin, unseen: true })));
    for (const [book, query] of Object.entries(situations)) keepSituation(book, new URLSearchParams(query));
    for (const party of parties) keptParty(party.book).write(party, true);
  });
}
