/** Small bar charts of chances. A screen reader gets every bar's figure. */

import { element } from "../shared/dom.js";
import { factOf, valuesOf } from "./evaluator.js";
import { Fraction } from "./fractions.js";
import { percent, resultWords } from "./wording.js";

/** @import { Situation, Spread } from "./evaluator.js" */
/** @typedef {{label: string, chance: Fraction, isNow?: boolean}} Bar */

const ALL_LABELLED_UP_TO = 13;

/**
 * @param {HTMLElement} chart
 * @param {string} title
 * @param {Bar[]} bars
 * @param {number} full The chance that fills the chart's height.
 */
function draw(chart, title, bars, full) {
  const every = Math.ceil(bars.length / ALL_LABELLED_UP_TO);
  const figures = bars.map(({ label, chance }) => `${label}: ${percent(chance)}`);
  const now = Math.max(
    bars.findIndex((bar) => bar.isNow),
    0,
  );
  chart.setAttribute("role", "img");
  chart.setAttribute("aria-label", `${title}. ${figures.join(", ")}`);
  chart.replaceChildren(
    ...bars.map(({ label, chance, isNow }, at) =>
      element("span", {
        class: isNow ? "rb-bar rb-bar-now" : "rb-bar",
        style: `--rb-share:${chance.approximate() / full}`,
        title: figures[at],
        "data-label": (at - now) % every === 0 && label,
      }),
    ),
  );
}

/**
 * @param {HTMLElement} chart
 * @param {string} title
 * @param {Spread} spread
 * @param {Say} say
 */
export function drawSpread(chart, title, spread, say) {
  const bars = spread.map(([result, chance]) => ({ label: String(result), chance }));
  const last = bars[bars.length - 1];
  const cut = spread.isCut ? `. ${say("cut_at", { value: last.label })}` : "";
  if (cut) last.label += "+";
  const peak = bars.reduce((a, b) => (b.chance.compare(a.chance) > 0 ? b : a)).chance;
  draw(chart, title, bars, peak.approximate());
  chart.dataset.across = say("chart_peak", { chance: percent(peak) }) + cut;
}

/**
 * A chance across the range of one fact.
 * @param {HTMLElement} chart
 * @param {Value} value
 * @param {Situation} now
 * @param {Say} say
 */
export function drawAcross(chart, value, now, say) {
  const fact = factOf(now.model, value.chart ?? "");
  const bars = valuesOf(fact).flatMap((each) => {
    const chance = now.with([[fact.id, each]]).resultOf(value.tree);
    const label = resultWords(each, say, fact.labels);
    return chance instanceof Fraction ? { label, chance, isNow: each === now.facts.get(fact.id) } : [];
  });
  draw(chart, say("chart_across", { value: value.label, fact: fact.label }), bars, 1);
  chart.dataset.across = fact.label;
}
