/** Fetches the party planner once a reader opens one, comes back to one, or arrives with a shared party. */

import { around, element, parts } from "../shared/dom.js";
import { loadFeature } from "../shared/features.js";
import { wordsOf } from "../shared/site.js";
import { readStored, writeStored } from "../shared/storage.js";
import { onPage } from "../theme/page.js";

export const PARTY_PARAMETER = "rb-party";

async function loadPlanners() {
  const isInvited = new URLSearchParams(location.search).has(PARTY_PARAMETER);
  const frames = parts(document, isInvited ? "[data-planner]" : "[data-planner][open]");
  if (!frames.length) return;
  for (const frame of frames) frame.querySelector(":scope > .rb-notice")?.remove();
  try {
    await (await loadFeature("planner")).startPlanners(frames);
  } catch {
    for (const frame of frames.filter((each) => !each.querySelector("[role=alert]"))) {
      frame.append(element("p", { class: "rb-notice", role: "alert" }, wordsOf()("load_failed")));
    }
  }
}

/** Opens the planner that the address names, and the one that the reader left open. */
async function reopenPlanners() {
  const frames = parts(document, "[data-planner]:not([open])").filter(
    ({ id, dataset }) => location.hash === `#${encodeURI(id)}` || readStored("planner") === dataset.planner,
  );
  for (const frame of frames) frame.setAttribute("open", "");
  await loadPlanners();
}

addEventListener(
  "toggle",
  ({ target }) => {
    if (around(target, "[data-planner][open]") === target) loadPlanners();
  },
  true,
);
addEventListener("click", ({ target }) => {
  const frame = around(target, "[data-planner] > summary")?.parentElement;
  if (frame) writeStored("planner", frame.hasAttribute("open") ? "" : frame.dataset.planner);
  else if (around(target, "a[href*='#planner-']")) setTimeout(reopenPlanners);
});
onPage(reopenPlanners);
