import { isOfTab, KEY_PREFIX, unsaved } from "../shared/storage.js";

/** The names of all that the site has written, but for those of a tab. */
export function storedNames() {
  const names = new Set(unsaved.keys());
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(KEY_PREFIX)) names.add(key.slice(KEY_PREFIX.length));
  } catch {
    // Blocked storage holds nothing.
  }
  return [...names].filter((name) => !isOfTab(name)).sort();
}
