/** The conflicts under a plan. What can be explained in an instant is, and a button brings the rest. */

import { button, element } from "../shared/dom.js";
import { ConflictWording } from "./conflict-wording.js";
import { explain, findConflicts } from "./conflicts.js";

/** @import { Plan } from "./solver.js" */

/** How many more clashes of several wishes are shown at a time. */
const CLASHES_AT_ONCE = 4;
const INSTANT_STEPS = 5_000_000;

export class ConflictList {
  node = element("div");
  /** @type {string[]} */
  names = [];
  clashes = CLASHES_AT_ONCE;
  /** Whether the planner has given all the steps that it has to the conflicts on show. */
  isExhausted = false;

  /**
   * @param {Plan} plan
   * @param {Say} say
   */
  constructor(plan, say) {
    this.plan = plan;
    this.say = say;
    this.all = findConflicts(plan);
    explain(this.shown, plan, INSTANT_STEPS);
  }

  get shown() {
    const later = this.all
      .filter(({ kind, wishes }) => kind === "clash" && wishes.length > 1)
      .slice(this.clashes);
    return this.all.filter((conflict) => !later.includes(conflict));
  }

  showMore() {
    const { shown } = this;
    const unfinished = shown.findIndex(({ mend }) => mend === undefined);
    this.clashes += CLASHES_AT_ONCE;
    explain(this.shown, this.plan);
    this.isExhausted = true;
    this.show(this.names);
    const firstNew = unfinished < 0 ? this.shown.findIndex((each) => !shown.includes(each)) : unfinished;
    this.node.querySelectorAll("li")[firstNew].focus();
  }

  /**
   * @param {string[]} names The members'.
   * @returns What it shows, as sentences.
   */
  show(names) {
    const { say, shown } = this;
    this.names = names;
    const wording = new ConflictWording(this.plan, names, say);
    const unfound = this.isExhausted ? say("mend_too_large") : "";
    const lines = shown.map((conflict) => [wording.problem(conflict), wording.mend(conflict) || unfound]);
    const items = lines.map(([problem, mend]) =>
      element("li", { tabindex: -1 }, problem, mend && " ", mend && element("b", { class: "rb-mend" }, mend)),
    );
    const count = this.all.length - shown.length;
    const more = count ? say("show_conflicts") : lines.some(([, mend]) => !mend) && say("find_mends");
    this.node.replaceChildren(
      items.length ? element("ul", {}, ...items) : "",
      count ? element("p", { class: "rb-hint" }, say("plan_more", { count })) : "",
      more
        ? element(
            "p",
            {},
            button(more, () => this.showMore()),
          )
        : "",
    );
    return lines.flat();
  }
}
