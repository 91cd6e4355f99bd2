/** What the reader has pinned, the buttons that pin it, and the way to it from every page. */

import { announce, around, element, parts } from "../shared/dom.js";
import { loadFeature } from "../shared/features.js";
import { wordsOf } from "../shared/site.js";
import { readStored, storageKey, writeStored } from "../shared/storage.js";
import { addToHeader } from "../theme/page.js";

/**
 * `key` is `book/id` for an entry, and `book/calculator/id` for a calculator. `name` is what it was last called.
 * @typedef {{key: string, name: string}} Pin
 */

export const SCREEN_FORMAT = 1;

/** Stands in for a stored screen of a newer format, which must be left as it is. @type {unknown} */
let unsavedScreen;
let isSaved = true;
/** @type {Set<() => void>} */
export const pinListeners = new Set();

function isNewer() {
  return Object(readStored("screen")).format > SCREEN_FORMAT;
}

/** The word for why the pins won't outlast the page, if they won't. */
export function pinTrouble() {
  return isNewer() ? "newer_format" : isSaved ? "" : "not_saved";
}

/** @returns {Pin[]} */
export function readPins() {
  const { pins } = Object(isNewer() ? unsavedScreen : readStored("screen"));
  const sound = Array.isArray(pins) ? pins.filter((pin) => typeof pin?.key === "string") : [];
  return distinctPins(sound.map(({ key, name }) => ({ key, name: String(name ?? "") })));
}

/** @param {Pin[]} pins */
export function distinctPins(pins) {
  return [...new Map(pins.map((pin) => [pin.key, pin])).values()];
}

/**
 * Starts from what is stored now, since another tab may have changed it.
 * @param {(pins: Pin[]) => Pin[]} change
 */
export function changePins(change) {
  const screen = { format: SCREEN_FORMAT, pins: distinctPins(change(readPins())) };
  if (isNewer()) unsavedScreen = screen;
  else isSaved = writeStored("screen", screen);
  showPins();
}

/**
 * @param {string} key
 * @param {string} name
 */
export function pinButton(key, name) {
  const made = element("button", { type: "button", class: "rb-button", "data-pin": key, "data-name": name });
  showPinned(made, readPins());
  return made;
}

/**
 * @param {HTMLElement} control
 * @param {Pin[]} pins
 */
function showPinned(control, pins) {
  const { pin: key, name } = control.dataset;
  const say = wordsOf(key);
  const isPinned = pins.some((pin) => pin.key === key);
  control.textContent = say(isPinned ? "pinned" : "pin");
  control.setAttribute("aria-label", say("fact_is", { label: control.textContent, value: name }));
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
  if (!pins.length) trayButton.remove();
  else if (!trayButton.isConnected) addToHeader(trayButton);
  for (const listener of pinListeners) listener();
}

/** @param {HTMLElement} control */
function togglePin(control) {
  const { pin: key = "", name = "" } = control.dataset;
  const isPinning = control.getAttribute("aria-pressed") !== "true";
  changePins((pins) => (isPinning ? [...pins, { key, name }] : pins.filter((pin) => pin.key !== key)));
  announcePins();
}

export function announcePins() {
  announce(wordsOf()("pinned_count", { count: readPins().length }));
}

/** @param {boolean} isAsked Whether the reader has asked just now, and didn't only leave it open. */
function toggleTray(isAsked) {
  loadFeature("screen").then(
    ({ toggleTrayOf }) => toggleTrayOf(trayButton, isAsked),
    () => announce(wordsOf()("load_failed")),
  );
}

export function watchPins() {
  addEventListener("click", ({ target }) => {
    const control = around(target, "[data-pin]");
    if (control) togglePin(control);
  });
  trayButton.addEventListener("click", () => toggleTray(true));
  addEventListener(
    "storage",
    ({ key }) => (key ?? storageKey("screen")) === storageKey("screen") && showPins(),
  );
  addEventListener("pageshow", ({ persisted }) => persisted && showPins());
  if (readStored("tray") === true) toggleTray(false);
}
