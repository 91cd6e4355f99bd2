/** Dragging one of a list's items onto another's place, by mouse or finger. */

import { around } from "../shared/dom.js";

/** Held this near the top or the bottom of the window, an item scrolls the page. */
const SCROLL_EDGE = 70;
const SCROLL_SPEED = 0.25;

/**
 * The list stays as it is until the item is let go: one that moved under the pointer would flutter.
 * @param {PointerEvent} start A press on an item's grip.
 * @param {HTMLElement} item
 * @param {(onto: HTMLElement) => void} drop
 */
export function drag(start, item, drop) {
  const grip = /** @type {HTMLElement} */ (start.currentTarget);
  const others = /** @type {HTMLElement[]} */ ([...(item.parentElement?.children ?? [])]);
  const ending = new AbortController();
  const { signal } = ending;
  const lowest = document.documentElement.scrollHeight - innerHeight;
  let { clientX: x, clientY: y } = start;
  /** @type {HTMLElement | undefined} */
  let onto;

  const follow = () => {
    item.style.translate = `${x + scrollX - start.pageX}px ${y + scrollY - start.pageY}px`;
    const under = document.elementsFromPoint(x, y).map((each) => around(each, "[data-pinned]"));
    const next = others.find((each) => each !== item && under.includes(each));
    onto?.classList.remove("rb-onto");
    onto = next;
    onto?.classList.add("rb-onto");
  };
  const creep = () => {
    if (signal.aborted) return;
    const past = Math.min(y - SCROLL_EDGE, 0) + Math.max(y - innerHeight + SCROLL_EDGE, 0);
    if (past && y !== start.clientY) {
      scrollTo({ top: Math.min(scrollY + past * SCROLL_SPEED, lowest), behavior: "instant" });
      follow();
    }
    requestAnimationFrame(creep);
  };
  const end = () => {
    ending.abort();
    item.style.translate = "";
    item.classList.remove("rb-dragged");
    onto?.classList.remove("rb-onto");
  };

  grip.setPointerCapture(start.pointerId);
  item.classList.add("rb-dragged");
  grip.addEventListener(
    "pointermove",
    (event) => {
      [x, y] = [event.clientX, event.clientY];
      follow();
    },
    { signal },
  );
  grip.addEventListener(
    "pointerup",
    () => {
      end();
      if (onto) drop(onto);
    },
    { signal },
  );
  // One of the item's links may slide under the spot that was pressed, and the browser would drag that.
  addEventListener("dragstart", (event) => event.preventDefault(), { signal });
  grip.addEventListener("pointercancel", end, { signal });
  addEventListener("keydown", ({ key }) => key === "Escape" && end(), { signal });
  creep();
}
