/** The one history of removals and replacements. undo.js goes back through it. */

import { isOfTab, unsaved } from "../shared/storage.js";
import { changesOf, Kept } from "./kept.js";

/** @import { Change } from "./kept.js" */
/** @typedef {{at: number, done: string, changes: Change[]}} Step `done` tells the reader what happened. */

const MOST_STEPS = 50;
const MOST_CHARACTERS = 500_000;

/** A step that changed nothing lasting, such as one in a guest, is the tab's and goes with it. */
export const [lasting, passing] = ["undo", "tab/undo"].map(
  (name) =>
    new Kept(name, { format: 1, steps: /** @type {Step[]} */ ([]) }, ({ steps }) => Array.isArray(steps)),
);

/**
 * Makes all that an action changes in the store one step of the history.
 * @param {string} done
 * @param {() => void} action
 */
export function undoable(done, action) {
  const changes = changesOf(action);
  if (!changes.length) return;
  const at = Math.max(Date.now(), (allSteps()[0]?.at ?? 0) + 1);
  (changes.every(([name]) => isOfTab(name) || unsaved.has(name)) ? passing : lasting).change(({ steps }) => {
    steps.push({ at, done, changes });
    while (steps.length > MOST_STEPS || (steps[1] && JSON.stringify(steps).length > MOST_CHARACTERS))
      steps.shift();
  });
}

/** The latest first. */
export function allSteps() {
  return [...lasting.read().steps, ...passing.read().steps].sort((a, b) => b.at - a.at);
}
