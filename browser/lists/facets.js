/** The controls of one column's filter: its values with their counts, a range, or a phrase. */

import { button, element } from "../shared/dom.js";
import { countsOf, matcher, readTerm } from "./filter.js";
import { plain } from "./ids.js";
import { offered } from "./picks.js";

/** @import { Picks } from "./picks.js" */
/** @import { Column } from "./table.js" */

/** With more values than this, words get a box to find one, and numbers have only their range. */
const FEW = 36;

export class Facet {
  /**
   * @param {Column} column
   * @param {number[]} rows All that the list can show.
   * @param {(picks: Picks) => void} onPick
   * @param {Say} say
   */
  constructor(column, rows, onPick, say) {
    this.column = column;
    this.say = say;
    /** @type {Picks} */
    this.picks = { wanted: [], unwanted: [], needsAll: false };
    /** @param {Partial<Picks>} change */
    this.pick = (change) => onPick({ ...this.picks, ...change });
    this.counts = countsOf(column, rows);
    const totals = this.counts;
    this.names = new Map([...offered(column)].filter(([id]) => totals.has(id) && column.kind !== "text"));
    this.isLong = this.names.size > FEW;
    /** @type {string[]} */
    this.order = [...this.names.keys()];
    if (this.isLong) this.order.sort((a, b) => Number(totals.get(b)) - Number(totals.get(a)));
    if (this.isLong && column.kind === "number") this.order = [];
    /** @type {Map<string, HTMLElement>} */
    this.chips = new Map();
    this.values = element("div", { class: "rb-facet-values", "data-kind": column.kind });
    this.boxes = this.makeBoxes();
    this.all = element("input", { type: "checkbox" });
    this.all.addEventListener("change", () => this.pick({ needsAll: this.all.checked }));
    this.allLine = element("label", { class: "rb-check" }, this.all, say("all_of_them"));
    const labels = this.boxes.map((box) => box.parentElement);
    const typing = labels.length > 0 && element("div", { class: "rb-facet-boxes" }, ...labels);
    this.root = element("div", { class: "rb-facet" }, typing, this.values, this.allLine);
  }

  makeBoxes() {
    const { column, say } = this;
    /** @type {(label: string, onInput: (typed: string) => void, hint?: string) => HTMLInputElement} */
    const box = (label, onInput, hint) => {
      const input = element("input", { type: "text", autocomplete: "off", placeholder: hint });
      input.addEventListener("input", () => onInput(input.value.trim()));
      element("label", {}, label, input);
      return input;
    };
    if (column.kind === "text")
      return [box(say("contains"), (typed) => this.pick({ wanted: typed ? [typed] : [], unwanted: [] }))];
    if (column.kind !== "number")
      return this.isLong ? [box(say("find_value", { count: this.names.size }), () => this.showValues())] : [];
    const numbers = [...this.names.keys()];
    const ends = [
      box(say("range_from"), () => this.pickRange(), numbers[0]),
      box(say("range_to"), () => this.pickRange(), numbers.at(-1)),
    ];
    // A phone's number pad has neither a minus nor a slash.
    if (!/[-/]/.test(numbers.join())) for (const end of ends) end.inputMode = "decimal";
    return ends;
  }

  /** A number that is still being typed, such as "1/", changes nothing. */
  pickRange() {
    const ends = this.boxes.map(({ value }) => value.replace(/\s|,(?=\d{3}\b)/g, "").replace(",", "."));
    const term = ends.some(Boolean) ? readTerm(this.column, ends.join("..")) : "";
    for (const box of this.boxes) box.setAttribute("aria-invalid", String(term === undefined && !!box.value));
    if (term !== undefined) this.pick({ wanted: term ? [term] : [], needsAll: false });
  }

  /**
   * @param {Picks} picks
   * @param {number[]} rows Those that the counts are taken over.
   */
  show(picks, rows) {
    const { column, boxes } = this;
    this.picks = picks;
    this.counts = countsOf(column, rows);
    this.all.checked = picks.needsAll;
    this.allLine.hidden = column.kind !== "list" || picks.wanted.length < 2;
    const range = picks.wanted.find((term) => term.includes(".."))?.split("..") ?? [];
    const typed = column.kind === "number" ? range : column.kind === "text" ? picks.wanted : undefined;
    if (typed && !boxes.some((box) => box === document.activeElement))
      for (const [at, box] of boxes.entries()) box.value = typed[at] ?? "";
    this.showValues();
  }

  showValues() {
    const { wanted, unwanted } = this.picks;
    const sought = this.isLong ? plain(this.boxes[0].value) : "";
    const isPicked = (/** @type {string} */ id) => wanted.includes(id) || unwanted.includes(id);
    const isOffered = (/** @type {string} */ id) =>
      sought ? plain(this.names.get(id) ?? "").includes(sought) : !this.isLong || this.counts.has(id);
    const first = new Set(this.order.filter((id) => isPicked(id) || isOffered(id)).slice(0, FEW));
    const chips = this.order.filter((id) => first.has(id) || isPicked(id)).map((id) => this.chip(id));
    // Putting a button back in its place would take the focus from it.
    const { children } = this.values;
    for (const chip of [...children]) if (!chips.some((each) => each === chip)) chip.remove();
    for (const [at, chip] of chips.entries())
      if (children[at] !== chip) this.values.insertBefore(chip, children[at] ?? null);
  }

  /** @param {string} id */
  chip(id) {
    const name = this.names.get(id) ?? id;
    /** @param {"wanted" | "unwanted"} side */
    const toggle = (side) => () => {
      const without = (/** @type {string[]} */ terms) => terms.filter((t) => t !== id && !t.includes(".."));
      const next = { wanted: without(this.picks.wanted), unwanted: without(this.picks.unwanted) };
      if (!this.picks[side].includes(id)) next[side].push(id);
      this.pick(next);
    };
    let chip = this.chips.get(id);
    if (!chip) {
      const want = button("", toggle("wanted"), { class: "rb-facet-want", "data-choice": id });
      want.append(element("span", {}, name), " ", element("small"));
      const label = this.say("leave_out", { name });
      const isWords = ["choice", "list"].includes(this.column.kind);
      const attributes = { class: "rb-facet-not", "aria-label": label, title: label };
      chip = element("div", {}, want, isWords && button("", toggle("unwanted"), attributes));
      this.chips.set(id, chip);
    }
    const [want, not] = chip.children;
    const count = this.counts.get(id) ?? 0;
    want.children[1].textContent = String(count);
    want.setAttribute("aria-pressed", String(this.picks.wanted.includes(id)));
    not?.setAttribute("aria-pressed", String(this.picks.unwanted.includes(id)));
    chip.className = this.picks.unwanted.includes(id) ? "rb-left-out" : count ? "" : "rb-none";
    const item = this.column.kind === "number" && this.column.items.find(({ ids }) => ids[0] === id);
    if (item && this.picks.wanted.some((term) => matcher(this.column, term)(item)))
      chip.classList.add("rb-in-range");
    return chip;
  }
}
