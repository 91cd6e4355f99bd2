/** The markup of the entries among the search results, and of what narrows them. */

import { cardBody, fetchCard, focusableIfLong } from "../cards/card.js";
import { pinButton } from "../screen/pin-buttons.js";
import { element, part } from "../shared/dom.js";
import { bookOf, wordsOf } from "../shared/site.js";

/** @import { Hit } from "./ranking.js" */

/**
 * @param {Hit} hit
 * @param {Say} say
 */
export function resultRow({ listing, text }, say) {
  const { book, id, name, category, page, definition } = listing;
  const key = `${book}/${id}`;
  const head = element(
    "span",
    { class: "rb-head" },
    element("b", { class: "rb-name" }, name),
    text !== name && element("span", { class: "rb-also" }, " ", say("also", { names: text })),
    " ",
    element(
      "span",
      { class: "rb-badges" },
      category && element("span", { class: "rb-badge" }, category),
      " ",
      element("span", { class: "rb-tag" }, bookOf(book)?.title),
    ),
  );
  return element(
    "li",
    { "data-result": key },
    element(
      "a",
      { href: page.includes("#") ? page : `${page}#${id}`, lang: bookOf(book)?.language },
      head,
      " ",
      element("span", { class: "rb-gist" }, definition),
    ),
    pinButton(key, name),
  );
}

/**
 * Replaces a row's gist with the whole entry, or says that it didn't load.
 * @param {HTMLElement} row
 */
export async function addCard(row) {
  const card = await fetchCard(row.dataset.result ?? "").catch(() => undefined);
  if (!card) return row.append(element("p", { class: "rb-remark" }, wordsOf()("load_failed")));
  const body = cardBody(card);
  body.dataset.card = card.key;
  body.lang = part(row, "a").lang;
  part(row, ".rb-gist").remove();
  focusableIfLong(row.appendChild(body));
}

/**
 * Keeps the choice if it is still on offer, and hides a list that has nothing to choose between.
 * @param {HTMLSelectElement} select
 * @param {string} label
 * @param {string} all What the choice of none is called.
 * @param {[value: string, title: string][]} choices
 */
export function offer(select, label, all, choices) {
  const chosen = select.value;
  select.replaceChildren(
    new Option(all, ""),
    ...choices.map(([value, title]) => new Option(title, value, false, value === chosen)),
  );
  select.setAttribute("aria-label", label);
  select.hidden = !choices.length;
}
