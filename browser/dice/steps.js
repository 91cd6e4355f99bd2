/** Shows one roll, with the cells that it picked if it was on a table. */

import { element, parts } from "../shared/dom.js";
import { diceFaces } from "./faces.js";

/** @import { Roll } from "./dice.js" */

/**
 * @typedef {object} Step
 * @property {Roll} roll
 * @property {string} [title] Its column, or the table that a link led to.
 * @property {HTMLElement[]} [cells] Copies of the cells that came up, with their dice rolled. None, in a gap.
 * @property {string[]} [notes]
 */

/**
 * @param {Step} step
 * @param {Say} say
 */
export function stepView({ roll, title, cells, notes = [] }, say) {
  const { notation, total, dice } = roll;
  const isPlain = dice.length === 1 && dice[0].faces.length === 1 && dice[0].value === total;
  const line = element(
    "div",
    { class: "rb-throw" },
    element("b", {}, `${total} `),
    element("span", {}, title ? `${title}, ${notation} ` : `${notation} `),
    !isPlain && diceFaces(dice, say),
  );
  const lacks = cells && !cells.length ? [say("no_row", { value: total })] : [];
  const notices = [...lacks, ...notes].map((note) => element("p", { class: "rb-notice" }, note));
  return element("div", { class: "rb-step" }, line, ...(cells ?? []), ...notices);
}

/**
 * The step as one line of the log.
 * @param {Step} step
 */
export function stepWords({ roll: { total, dice }, cells }) {
  if (cells) return `${total}: ${cells.map(seenWords).join(", ")}`;
  const faces = dice.map(({ faces, kept }) => (kept ? faces.join("+") : `(${faces.join("+")})`));
  return String(faces) === String(total) ? String(total) : `${total} [${faces.join(", ")}]`;
}

/** @param {HTMLElement} cell */
function seenWords(cell) {
  const copy = /** @type {HTMLElement} */ (cell.cloneNode(true));
  for (const faces of parts(copy, ".rb-dice")) faces.remove();
  return copy.textContent?.replace(/\s+/g, " ").trim();
}
