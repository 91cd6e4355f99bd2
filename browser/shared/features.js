/** The features that are fetched only by a page that needs them. */

import FEATURES from "./features.json";
import { fetchData } from "./site.js";

/**
 * Fetches a feature and those that it builds on, and runs each once. Rejects if the network fails.
 * @param {keyof typeof FEATURES} name
 * @returns What its main.js exports.
 */
export async function loadFeature(name) {
  const names = [...FEATURES[name], name];
  const bundles = /** @type {(() => void)[]} */ (await Promise.all(names.map(fetchData)));
  // Read only here, since `core` may call this before it has exposed its own modules.
  const { modules } = self.rulebinder;
  for (const [at, run] of bundles.entries()) if (!modules[`${names[at]}/main.js`]) run();
  return modules[`${name}/main.js`];
}
