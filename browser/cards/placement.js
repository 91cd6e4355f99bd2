/** Keeps a card beside its term, and inside the screen. */

const MARGIN = 8;
const GAP = 6;
/** With less room than this on either side of its term, a card covers the term. */
const LEAST_HEIGHT = 220;

/**
 * @param {HTMLElement} box
 * @param {DOMRect} line The line of the term to stand by.
 * @param {boolean} mayCover Whether covering the term is better than making the card scroll.
 */
export function place(box, line, mayCover) {
  const { clientWidth } = document.documentElement;
  const height = Math.min(innerHeight, document.documentElement.clientHeight);
  const body = box.querySelector(".rb-card-body") ?? box;
  const scrolled = body.scrollTop;
  box.style.maxWidth = `${clientWidth - 2 * MARGIN}px`;
  box.style.maxHeight = "";
  const below = height - line.bottom - GAP - MARGIN;
  const above = line.top - GAP - MARGIN;
  const goesBelow = box.offsetHeight <= below || below >= above;
  const room = goesBelow ? below : above;
  box.style.maxHeight = `${Math.min(mayCover || room < LEAST_HEIGHT ? height : room, height - 2 * MARGIN)}px`;
  const top = goesBelow ? line.bottom + GAP : line.top - GAP - box.offsetHeight;
  box.style.top = `${Math.max(MARGIN, Math.min(top, height - box.offsetHeight - MARGIN))}px`;
  box.style.left = `${Math.max(MARGIN, Math.min(line.left - 2 * GAP, clientWidth - box.offsetWidth - MARGIN))}px`;
  body.scrollTop = scrolled;
}
