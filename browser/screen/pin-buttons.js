/** The buttons that pin, and the way to the pins from every page. */

import { announce, around, element, parts, whenParsed } from "../shared/dom.js";
import { loadFeature } from "../shared/features.js";
import { wordsOf } from "../shared/site.js";
import { readStored } from "../shared/storage.js";
import { addPins, keptPins, readPins, removePins } from "../store/pins.js";
import { addToHeader } from "../theme/page.js";

/** @import { Pin } from "../store/pins.js" */

/**
 * @param {string} key
 * @param {string} name
 */
export function pinButton(key, name) {
  const made = element("button", { type: "button", class: "rb-button", "data-pin": key, "data-name": name });
  showPinned(made, readPins());
  return made;
}

/** A sign beside the heading of each entry of the page. It has no text, so the page's words stay the author's. */
export function addEntryPins() {
  for (const entry of parts(document, "section[data-entry], section[data-listed]")) {
    const heading = entry.querySelector("h1, h2, h3, h4, h5, h6");
    if (!heading || entry.querySelector(":scope > [data-pin]")) continue;
    const words = [...heading.childNodes].filter((node) => !around(node, ".headerlink"));
    const name = words.map((node) => node.textContent).join("");
    const attributes = {
      type: "button",
      class: "rb-pin-sign",
      "data-pin": entry.dataset.entry ?? entry.dataset.listed,
      "data-name": name,
    };
    (around(heading, ".rb-head") ?? heading).after(element("button", attributes));
  }
}

/**
 * @param {HTMLElement} control
 * @param {Pin[]} pins
 */
function showPinned(control, pins) {
  const { pin: key, name } = control.dataset;
  const say = wordsOf(key);
  const isPinned = pins.some((pin) => pin.key === key);
  const label = say(isPinned ? "pinned" : "pin");
  control[control.matches(".rb-pin-sign") ? "title" : "textContent"] = label;
  control.setAttribute("aria-label", say("fact_is", { label, value: name }));
  control.setAttribute("aria-pressed", String(isPinned));
}

const trayButton = element("button", {
  type: "button",
  class: "rb-tray-button",
  "aria-expanded": "false",
});

export function showPins() {
  const pins = readPins();
  for (const control of parts(document, "[data-pin]")) showPinned(control, pins);
  trayButton.textContent = String(pins.length);
  trayButton.title = wordsOf()("pinned_count", { count: pins.length });
  trayButton.setAttribute("aria-label", trayButton.title);
  const isEmpty = !pins.length && !Object(readStored("rolls")).rolls?.length;
  // An open tray outlasts its last pin, to offer Undo.
  if (isEmpty && trayButton.getAttribute("aria-expanded") === "false") trayButton.remove();
  else if (!trayButton.isConnected) addToHeader(trayButton);
}

/** @param {HTMLElement} control */
function togglePin(control) {
  const { pin: key = "", name = "" } = control.dataset;
  (control.getAttribute("aria-pressed") === "true" ? removePins : addPins)([{ key, name }]);
  announcePins();
}

export function announcePins() {
  announce(wordsOf()("pinned_count", { count: readPins().length }));
}

/** @param {boolean} isAsked Whether the reader has asked just now, and didn't only leave it open. */
function toggleTray(isAsked) {
  loadFeature("screen").then(
    ({ toggleTrayOf }) => whenParsed(() => toggleTrayOf(trayButton, isAsked)),
    () => announce(wordsOf()("load_failed")),
  );
}

export function watchPins() {
  addEventListener("click", ({ target }) => {
    const control = around(target, "[data-pin]");
    if (control) togglePin(control);
  });
  trayButton.addEventListener("click", () => toggleTray(true));
  keptPins.watch(showPins);
  if (readStored("tray") === true) toggleTray(false);
}
