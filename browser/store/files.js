/** Saving JSON as a file, and opening one. */

import { button, element } from "../shared/dom.js";
import { parsed } from "../shared/storage.js";

const LARGEST_FILE = 1_000_000;

/**
 * @param {string} name
 * @param {unknown} value
 */
export function saveFile(name, value) {
  const text = `${JSON.stringify(value, null, 2)}\n`;
  element("a", {
    href: `data:application/json;charset=utf-8,${encodeURIComponent(text)}`,
    download: name,
  }).click();
}

/** @param {File} file */
async function jsonIn(file) {
  if (file.size > LARGEST_FILE) return undefined;
  // Unlike `file.text()`, a FileReader heeds the mark of a file that was saved as UTF-16.
  const reader = new FileReader();
  reader.readAsText(file);
  await new Promise((done) => reader.addEventListener("loadend", done));
  return parsed(String(reader.result));
}

/**
 * A button that asks for a file, and its hidden field.
 * @param {string} label
 * @param {(saved: unknown) => void} onOpen Gets nothing, if the file is too large or isn't JSON.
 */
export function fileOpener(label, onOpen) {
  const picker = element("input", { type: "file", accept: ".json,application/json", hidden: true });
  picker.addEventListener("change", async () => {
    if (picker.files?.[0]) onOpen(await jsonIn(picker.files[0]));
    picker.value = "";
  });
  return [button(label, () => picker.click()), picker];
}
