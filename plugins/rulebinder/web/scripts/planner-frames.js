/** Fetches the party planner once a reader opens one, or arrives with a shared party. */

import { around, element, parts } from "./dom.js";
import { loadScript, onPage, wordsOf } from "./site.js";

export const PARTY_PARAMETER = "rb-party";

async function wakePlanners() {
  const isInvited = new URLSearchParams(location.search).has(PARTY_PARAMETER);
  const frames = parts(document, isInvited ? "[data-planner]" : "[data-planner][open]");
  if (!frames.length) return;
  for (const frame of frames) frame.querySelector(":scope > .rb-notice")?.remove();
  try {
    await loadScript("calculator");
    await loadScript("planner");
    await self.rulebinder.startPlanners(frames);
  } catch {
    for (const frame of frames.filter((each) => !each.querySelector("[role=alert]"))) {
      frame.append(element("p", { class: "rb-notice", role: "alert" }, wordsOf()("load_failed")));
    }
  }
}

document.addEventListener(
  "toggle",
  ({ target }) => {
    if (around(target, "[data-planner][open]") === target) wakePlanners();
  },
  true,
);
onPage(wakePlanners);
