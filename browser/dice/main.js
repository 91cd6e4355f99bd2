/** Rolls the dice or the table that a reader has tapped. */

import { announce, around, button, element } from "../shared/dom.js";
import { loadFeature } from "../shared/features.js";
import { wordsOf } from "../shared/site.js";
import { rollNotation } from "./dice.js";
import { logRoll } from "./log.js";
import { placeResult, showResult } from "./result.js";
import { stepView, stepWords } from "./steps.js";
import { askedOf, rollTable, rowsOf } from "./tables.js";

/** @import { Step } from "./steps.js" */
/** @import { Asked } from "./tables.js" */

let turn = 0;

/**
 * @param {HTMLElement} tapped Dice in the text, or a button, title or number of a roll table.
 * @param {Asked} [asked] What to roll on that table, if not what a tap there means.
 */
export async function rollAt(tapped, asked) {
  const [own, say] = [++turn, wordsOf()];
  const isControl = !tapped.dataset.roll || around(tapped, "[data-head], [data-range]");
  const table = /** @type {HTMLTableElement | null} */ (isControl && around(tapped, "[data-roll-table]"));
  const wanted = table && (asked ?? askedOf(table, tapped));
  /** @type {Step[]} */
  const steps =
    table && wanted ? await rollTable(table, wanted) : [{ roll: rollNotation(tapped.dataset.roll ?? "") }];
  if (own !== turn || !steps[0]?.roll.dice.length) return;
  const { roll } = steps[0];
  const odds = element("div");
  const showOdds = () =>
    loadFeature("odds")
      .then(
        ({ drawOdds, toggleChances }) => {
          odds.replaceChildren(...(odds.firstChild ? [] : drawOdds(roll, say)));
          if (table && wanted) toggleChances(rowsOf(table, wanted.die), roll.notation, odds.hasChildNodes());
        },
        () => odds.replaceChildren(say("load_failed")),
      )
      .then(placeResult);
  const tools = [button(say("roll_again"), () => rollAt(tapped, asked)), button(say("show_odds"), showOdds)];
  // Once columns are rolled apart, each can be rolled again alone.
  if (table && wanted?.columns) {
    const all = askedOf(table, table).titles;
    for (const [at, title] of all.entries())
      tools.push(button(title, () => rollAt(tapped, { ...wanted, columns: [at] })));
  }
  const views = steps.map((step) => stepView(step, say));
  showResult(tapped, roll.total, Boolean(table), [
    ...views,
    odds,
    element("div", { class: "rb-tools" }, ...tools),
  ]);
  announce(views.map((view) => view.textContent).join(" "));
  logRoll(table?.dataset.name ?? roll.notation, steps.map(stepWords).join(" · "));
}
