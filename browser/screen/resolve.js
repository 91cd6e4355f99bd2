/** From a pin to what it shows today, and a list of pins as a link. */

import { cardParts, fetchCard } from "../cards/card.js";
import { followKey } from "../catalog/main.js";
import { element } from "../shared/dom.js";
import { bookOf, fetchData, located, outline, siteRoot, wordsOf } from "../shared/site.js";
import { changePins, distinctPins, readPins, SCREEN_FORMAT } from "./store.js";

/** @import { Card } from "../cards/card.js" */
/** @import { Pin } from "./store.js" */

/**
 * A pin under its present key and name, with its card, its calculator's markup, or the word for why it has neither.
 * @typedef {Pin & {card?: Card, calculator?: string, lack?: "gone" | "load_failed"}} Pinned
 */

export const SHARED = "rb-screen";

/**
 * @param {Pin} pin
 * @returns {Promise<Pinned>}
 */
async function lookUp({ key, name }) {
  const [book, id, calculatorId] = key.split("/");
  const former = { key, name: name || calculatorId || id || key };
  try {
    if (calculatorId) {
      const title = bookOf(book)?.calculators.find(([each]) => each === calculatorId)?.[1];
      if (title === undefined) return { ...former, lack: "gone" };
      const markup = /** @type {string} */ (await fetchData(`calculators/${book}/${calculatorId}`));
      return { key, name: title, calculator: located(markup) };
    }
    const card = (await fetchCard(key)) ?? (await fetchCard((await followKey(key, name)) ?? ""));
    return card ? { key: card.key, name: card.name, card } : { ...former, lack: "gone" };
  } catch {
    return { ...former, lack: "load_failed" };
  }
}

/**
 * The reader's own pins that turn out to have been renamed are stored under their new names.
 * @param {Pin[]} [shared] If left out, the reader's own.
 * @returns {Promise<Pinned[]>}
 */
export async function lookUpPins(shared) {
  const pins = shared ?? readPins();
  const found = await Promise.all(pins.map(lookUp));
  const renamed = new Map(
    pins.flatMap((pin, at) => {
      const { key, name, lack } = found[at];
      return lack || (key === pin.key && name === pin.name) ? [] : [[pin.key, { key, name }]];
    }),
  );
  if (renamed.size && !shared) {
    changePins((pins) => pins.map((pin) => renamed.get(pin.key) ?? pin));
  }
  return distinctPins(found);
}

/**
 * A pin as a card. A calculator is only named.
 * @param {Pinned} pinned
 * @param {...HTMLElement} tools
 */
export function pinnedCard({ key, name, card, lack }, ...tools) {
  const say = wordsOf(key);
  const content = card
    ? cardParts(card, ...tools)
    : [
        element("div", { class: "rb-head" }, element("b", { class: "rb-name" }, name)),
        element("div", { class: "rb-card-body" }, element("p", {}, say(lack ?? "calculator"))),
        element("div", { class: "rb-card-foot" }, ...tools),
      ];
  return element(
    "div",
    {
      class: `rb-embedded-card${lack ? " rb-lacking" : ""}`,
      lang: bookOf(key)?.language,
      "data-card": card?.key,
    },
    ...content,
  );
}

/** @param {Pin[]} [pins] If given, the link shares them. */
export function screenLink(pins) {
  const keys = pins?.map((pin) => pin.key.split("/").map(encodeURIComponent).join("/"));
  return siteRoot + outline.screen + (keys ? `?${SHARED}=${[SCREEN_FORMAT, ...keys]}` : "");
}

/**
 * @param {string} text What a link gives as `rb-screen`.
 * @returns {Pin[] | "bad_screen" | "newer_format"}
 */
export function pinsInLink(text) {
  const [, format, keys] = /^(\d+)(,.*)?$/s.exec(text) ?? [];
  if (Number(format) > SCREEN_FORMAT) return "newer_format";
  // A book is named by its folder, which may hold a comma. An id can't.
  const found = [...(keys ?? "").matchAll(/,([^/]+\/(?:calculator\/)?[^,/]+)/gy)];
  return found.length ? distinctPins(found.map(([, key]) => ({ key, name: "" }))) : "bad_screen";
}
