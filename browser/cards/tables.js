/** Fits a card's tables to its width: in smaller type, or else with each row as a list of its cells. */

import { element, parts } from "../shared/dom.js";
import { PROSE } from "../theme/page.js";

/** In a card on a 360 px phone, a wider table would need type of under 11 px. */
const WIDEST_EMS = 28;

/**
 * The least width at which none of its words is broken.
 * @param {HTMLElement} table
 */
function widthInEms(table) {
  const copy = /** @type {HTMLElement} */ (table.cloneNode(true));
  const room = element(
    "div",
    { class: `rb-unseen rb-card-body ${PROSE}`, style: "white-space: normal" },
    copy,
  );
  document.body.append(room);
  const ems = copy.offsetWidth / Number.parseFloat(getComputedStyle(copy).fontSize);
  room.remove();
  return Math.ceil(ems + 0.3);
}

/** @param {HTMLElement} body */
export function fitTables(body) {
  for (const table of /** @type {HTMLTableElement[]} */ (parts(body, "table"))) {
    table.classList.add("rb-grid");
    const ems = widthInEms(table);
    const frame = element("div", { class: "rb-table", style: `--rb-ems: ${ems}` });
    table.replaceWith(frame);
    frame.append(table);
    if (ems <= WIDEST_EMS) continue;
    const [head, ...rows] = table.rows;
    const hasSpans = table.querySelector("[colspan], [rowspan], table, thead > tr + tr");
    // Without one plain heading for each column it can only scroll.
    if (hasSpans || !rows.length || head.querySelector("td")) frame.tabIndex = 0;
    else {
      table.classList.add("rb-stacked");
      head.classList.add("rb-unseen");
      for (const cell of rows.flatMap((row) => [...row.cells]))
        cell.dataset.label = head.cells[cell.cellIndex]?.textContent?.trim();
    }
  }
}
