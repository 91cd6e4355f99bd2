/** Runs a page's calculators. They share the situation in the address, so a fact is set once for all. */

import { copyLink } from "../shared/copy-link.js";
import { announce, around, part, parts } from "../shared/dom.js";
import { wordsOf } from "../shared/site.js";
import {
  addressWith,
  mistakesIn,
  overruledBy,
  readFact,
  readNumberField,
  setPicks,
  stateIn,
} from "./address.js";
import { Display } from "./display.js";
import { factOf, Situation } from "./evaluator.js";
import { rollOutcomes } from "./outcomes.js";
import { keepSituation, readSituation } from "./stored-situation.js";
import { spell } from "./wording.js";

/**
 * On the GM screen a situation is a book's, and is stored. Elsewhere `book` is empty, and it is the address.
 * @typedef {{root: HTMLElement, model: Model, display: Display, say: Say, book: string}} Running
 */

/** @type {Running[]} */
let running = [];
/** @type {Map<string, URLSearchParams>} */
let queries = new Map();

export function startCalculators() {
  running = parts(document, "[data-calculator]").map(
    (root) => running.find((each) => each.root === root) ?? start(root),
  );
  queries = new Map();
  showAll();
}

/**
 * A calculator's situation, and the models of all that share it.
 * @param {Model} model
 */
function sharedBy(model) {
  const book = running.find((each) => each.model === model)?.book ?? "";
  const query = queries.get(book) ?? (book ? readSituation(book) : new URLSearchParams(location.search));
  queries.set(book, query);
  return { book, query, models: running.filter((each) => each.book === book).map((each) => each.model) };
}

/** @param {Model} model */
function bookIdOf(model) {
  return model.key.split("/")[0];
}

/**
 * @param {Model} model
 * @param {URLSearchParams} query
 */
function isUnset(model, query) {
  const { facts, picks } = stateIn(model, query);
  return !picks.length && model.facts.every((fact) => facts.get(fact.id) === fact.default);
}

function showAll() {
  return running.flatMap(({ root, model, display, say }) => {
    const { book, query, models } = sharedBy(model);
    const { facts, picks } = stateIn(model, query);
    const notice = part(root, "[role=alert]");
    const mistakes = book ? "" : mistakesIn(model, models, query, say).join(" ");
    if (notice.textContent !== mistakes) notice.textContent = mistakes;
    notice.hidden = !mistakes;
    // Where there is nothing to reset, the same button brings back what was set on another page or day.
    const reset = part(root, "[data-do=reset], [data-do=resume]");
    const resumes = !book && isUnset(model, query) && !isUnset(model, readSituation(bookIdOf(model)));
    reset.dataset.do = resumes ? "resume" : "reset";
    reset.textContent = resumes ? say("resume") : say("reset");
    return display.show(new Situation(model, facts), picks);
  });
}

/** @param {URLSearchParams} query */
function keepAddress(query) {
  try {
    history.replaceState(history.state, "", addressWith(query));
  } catch {
    // Safari refuses more than a few changes a second. The next one catches up.
  }
}

/**
 * @param {Model} model
 * @param {Iterable<[string, FactValue]>} changes
 */
function change(model, changes) {
  const { book, query, models } = sharedBy(model);
  const overruled = model.facts.filter((fact) => overruledBy(fact, (id) => query.get(id) ?? ""));
  for (const [id, value] of [...overruled.map(({ id }) => /** @type {const} */ ([id, false])), ...changes]) {
    const isUsual = models.every((each) => (factOf(each, id)?.default ?? value) === value);
    if (isUsual) query.delete(id);
    else query.set(id, spell(value));
  }
  // The reader's first change drops the address's mistakes, and so the notice about them.
  for (const [name, typed] of [...query]) {
    const alone = new URLSearchParams([[name, typed]]);
    if (name !== "picks" && mistakesIn(model, models, alone, String).length) query.delete(name);
  }
  if (book) keepSituation(book, query);
  else {
    keepAddress(query);
    remember(model, query);
  }
  announce([...new Set(showAll())].join(". "));
}

/**
 * @param {Model} model
 * @param {HTMLInputElement} control
 * @param {boolean} isFinal Whether the reader has finished typing.
 */
function onControl(model, control, isFinal) {
  const { query } = sharedBy(model);
  const fact = factOf(model, control.name);
  const now = stateIn(model, query).facts.get(fact.id);
  const value =
    control.type === "number"
      ? readNumberField(fact, control, Number(now), isFinal)
      : readFact(fact, control.type === "checkbox" ? spell(control.checked) : control.value);
  if (value === undefined || value === now) return;
  const changes = new Map([[fact.id, value]]);
  for (const rival of value ? fact.excludes : []) changes.set(rival, false);
  change(model, changes);
}

/**
 * @param {Running} calculator
 * @param {HTMLElement} pressed
 */
function onButton({ root, model, say }, pressed) {
  const { step, fix, pick, pin, do: task } = pressed.dataset;
  const { query } = sharedBy(model);
  const row = around(pressed, "[data-option]");
  if (step) {
    const control = /** @type {HTMLInputElement} */ (pressed.parentElement?.querySelector("input"));
    control.value = String(Number(control.value) + Number(step));
    onControl(model, control, true);
  } else if (fix && row) {
    const top = row.getBoundingClientRect().top;
    change(model, JSON.parse(fix));
    // The rows above may have grown or shrunk, and this one should stay under the thumb.
    scrollBy({ top: row.getBoundingClientRect().top - top, behavior: "instant" });
    part(row, "[tabindex]").focus({ preventScroll: true });
  } else if (pick && row && pressed.getAttribute("aria-disabled") !== "true") {
    const { picks } = stateIn(model, query);
    const id = row.dataset.option ?? "";
    if (pick === "1") picks.push(id);
    else picks.splice(picks.lastIndexOf(id), 1);
    setPicks(model, query, picks);
    change(model, []);
  } else if (task === "reset" || task === "resume") {
    const { facts, picks } = stateIn(
      model,
      task === "reset" ? new URLSearchParams() : readSituation(bookIdOf(model)),
    );
    if (model.budget) setPicks(model, query, picks);
    change(model, facts);
  } else if (task === "roll") {
    const cell = /** @type {HTMLElement} */ (around(pressed, "[data-value]"));
    rollOutcomes(cell, new Situation(model, stateIn(model, query).facts), say);
  } else if (task === "share") {
    const url = addressWith(query);
    url.hash = root.id;
    copyLink(url.href, pressed, say);
  } else if (pin && pressed.getAttribute("aria-pressed") !== "true") remember(model, query);
}

/**
 * The book's stored situation follows the calculator that was last used or pinned, and the GM screen shows it.
 * @param {Model} model
 * @param {URLSearchParams} query
 */
function remember(model, query) {
  const book = bookIdOf(model);
  const kept = readSituation(book);
  const { facts, picks } = stateIn(model, query);
  for (const [id, value] of facts) kept.set(id, spell(value));
  if (model.budget) setPicks(model, kept, picks);
  keepSituation(book, kept);
}

/** @param {HTMLElement} root */
function start(root) {
  /** @type {Model} */
  const model = JSON.parse(root.dataset.model ?? "");
  const say = wordsOf(model.key);
  const book = around(root, "[data-screen]") ? bookIdOf(model) : "";
  const calculator = { root, model, say, book, display: new Display(root, model, say) };
  for (const type of ["input", "change"]) {
    root.addEventListener(type, ({ target }) => {
      if (around(target, "[name]"))
        onControl(model, /** @type {HTMLInputElement} */ (target), type === "change");
    });
  }
  root.addEventListener("submit", (event) => event.preventDefault());
  root.addEventListener("click", ({ target }) => {
    const pressed = around(target, "button");
    if (pressed) onButton(calculator, pressed);
    const at = parts(root, "[data-glance]").indexOf(/** @type {HTMLElement} */ (target));
    parts(root, "[data-option]")[at]?.scrollIntoView({ block: "center" });
  });
  return calculator;
}

addEventListener("popstate", () => setTimeout(startCalculators));
