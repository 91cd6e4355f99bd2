/** Undoing the steps of the history, and the bar that offers it. */

import { announce, button, element, part, parts } from "../shared/dom.js";
import { wordsOf } from "../shared/site.js";
import { parsed, readText } from "../shared/storage.js";
import { allSteps, lasting, passing } from "./history.js";
import { onChange, putText } from "./kept.js";
import { merged } from "./merge.js";

/** @import { Step } from "./history.js" */

/** @type {(step: Step, name: string) => boolean} */
const touches = ({ changes }, name) => changes.some(([changed]) => changed === name);

/** @param {string} [names] As JSON: only a step that changed one of them counts. */
function lastStep(names) {
  /** @type {string[] | undefined} */
  const wanted = parsed(names);
  return allSteps().find((step) => wanted?.some((name) => touches(step, name)) ?? true);
}

/** @param {(step: Step) => boolean} isGoing */
function dropSteps(isGoing) {
  for (const history of [lasting, passing]) {
    const { format, steps } = history.read();
    if (steps.some(isGoing)) history.write({ format, steps: steps.filter((step) => !isGoing(step)) });
  }
}

/** @param {{name: string}} guest One that has been kept, and so is no longer there to change back. */
export function forgetStepsOf({ name }) {
  dropSteps((step) => touches(step, name));
}

/**
 * What the reader has changed since the step stays.
 * @param {Step} step
 */
function undo({ at, changes }) {
  for (const [name, before, after] of changes.reverse()) {
    const text = readText(name);
    const [from, to, now] = [after, before, text].map(parsed);
    if (text === after) putText(name, before);
    else if (now && now.format === to?.format) putText(name, JSON.stringify(merged(from, to, now)));
  }
  dropSteps((step) => step.at === at);
}

/**
 * Says what was last done, beside an Undo button. It is hidden while there is nothing to undo, and is
 * `.rb-recent` once something has been done since it was made.
 * @param {() => void} onEmptied Moves the focus, once the button has gone.
 * @param {{name: string}[]} [only] If given, it passes over steps that changed none of these.
 */
export function undoBar(onEmptied, only) {
  const say = wordsOf();
  const names = only && JSON.stringify(only.map(({ name }) => name));
  const press = () => {
    const step = lastStep(names);
    if (!step) return;
    undo(step);
    announce(say("undone", { done: step.done }));
    if (!lastStep(names)) onEmptied();
  };
  const bar = element("div", {
    class: "rb-undo",
    role: "group",
    "data-undo": names ?? "",
    "data-made": Date.now(),
  });
  bar.append(button(say("undo"), press), element("span"));
  showBar(bar);
  return bar;
}

/** @param {HTMLElement} bar */
function showBar(bar) {
  const { done = "", at = 0 } = lastStep(bar.dataset.undo) ?? {};
  if (at > Number(bar.dataset.made)) bar.classList.add("rb-recent");
  bar.hidden = !done;
  bar.setAttribute("aria-label", done);
  part(bar, "span").textContent = done;
}

onChange((name = lasting.name) => {
  if (name === lasting.name || name === passing.name) parts(document, "[data-undo]").forEach(showBar);
});
