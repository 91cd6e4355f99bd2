import { parsed, savedText, unsaved } from "../shared/storage.js";

/**
 * Why a change won't outlast the page, if it won't.
 * @template {{format: number}} T
 * @param {import("./kept.js").Kept<T>} kept
 */
export function troubleOf(kept) {
  const text = savedText(kept.name);
  if (kept.cannotRead(text)) return parsed(text)?.format > kept.empty.format ? "newer_format" : "damaged";
  return unsaved.has(kept.name) ? "not_saved" : "";
}
