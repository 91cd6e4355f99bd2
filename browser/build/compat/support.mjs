/** What browser-compat-data says of a feature, such as "css.selectors.has", in the oldest supported browsers. */

import data from "@mdn/browser-compat-data/forLegacyNode";
import { OLDEST } from "../lowering.mjs";

/** The feature's node, whose keys are its parts. */
export function featureAt(path) {
  return path
    .split(".")
    .reduce((node, key) => (Object.hasOwn(node ?? {}, key) ? node[key] : undefined), data);
}

export const isFeature = (path) => Boolean(featureAt(path)?.__compat);

/** The data writes "≤4" where it knows only that 4 had the feature. */
function isAtMost(version, limit) {
  if (!version || version === "preview") return false;
  return version.replace("≤", "").localeCompare(limit, "en", { numeric: true }) <= 0;
}

/**
 * The browsers that lack a feature, in words: "Firefox before 121".
 * @param {string} path
 * @param {(prefix: string) => boolean} hasPrefixed Whether the code also has the feature under that prefix.
 */
export function lackedBy(path, hasPrefixed = () => false) {
  const support = featureAt(path)?.__compat?.support;
  if (!support) return [];
  return Object.entries(OLDEST).flatMap(([browser, oldest]) => {
    const spans = [support[browser]]
      .flat()
      .filter((span) => !span.flags && !span.alternative_name && (!span.prefix || hasPrefixed(span.prefix)));
    const covers = (span) => isAtMost(span.version_added, oldest) && !isAtMost(span.version_removed, oldest);
    if (spans.some(covers)) return [];
    const since = spans.findLast((span) => parseFloat(span.version_added) > parseFloat(oldest));
    return data.browsers[browser].name + (since ? ` before ${since.version_added}` : "");
  });
}
