/** The GM screen's page: the reader's own pins, or those of a shared link. */

import { loadCalculators } from "../core/main.js";
import { copyLink } from "../shared/copy-link.js";
import { announce, button, element, parts } from "../shared/dom.js";
import { wordsOf } from "../shared/site.js";
import { onAddress } from "../theme/page.js";
import { lookUpPins, pinsInLink, SHARED, screenLink } from "./resolve.js";
import { announcePins, changePins, pinListeners, pinTrouble, readPins } from "./store.js";
import { makeTile } from "./tiles.js";

export { toggleTrayOf } from "./tray.js";

/** @import { Pinned } from "./resolve.js" */
/** @import { Pin } from "./store.js" */

class ScreenPage {
  /** The pins of the link that was followed, while they are being looked at. @type {Pin[] | undefined} */
  shared;
  /** @type {Pinned[]} */
  found = [];
  /** The word for what was wrong with the link. */
  fault = "";
  /** What was last taken off, each with its place. @type {[number, Pin][]} */
  removed = [];
  turn = 0;

  /** @param {HTMLElement} root */
  constructor(root) {
    const say = wordsOf();
    this.say = say;
    this.root = root;
    const share = button(say("copy_link"), () => copyLink(screenLink(this.found), share, say));
    this.clear = button(say("unpin_all"), () => this.unpin(() => true));
    this.undo = button(say("undo"), () => this.putBack(), { class: "rb-button rb-undo", hidden: true });
    this.tools = [share, button(say("print"), () => print()), this.clear];
    this.notices = element("div");
    this.list = element("ol", { class: "rb-tiles", "aria-label": say("screen") });
    this.empty = element("p", {}, say("loading"));
    for (const tool of this.tools) tool.hidden = true;
    const row = element("div", { class: "rb-tools" }, ...this.tools, this.undo);
    root.replaceChildren(this.notices, row, this.empty, this.list);
  }

  readLink() {
    const text = new URLSearchParams(location.search).get(SHARED);
    const pins = text === null ? undefined : pinsInLink(text);
    this.fault = typeof pins === "string" ? pins : "";
    const isOwn = Array.isArray(pins) && screenLink(pins) === screenLink(readPins());
    this.shared = Array.isArray(pins) && !isOwn ? pins : undefined;
    if (isOwn && !pinTrouble()) history.replaceState(history.state, "", screenLink() + location.hash);
  }

  async show() {
    const turn = ++this.turn;
    const found = await lookUpPins(this.shared);
    if (turn !== this.turn || !this.root.isConnected) return;
    // Read now, because a button loses the focus as it is hidden.
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    this.found = found;
    this.showNotices();
    for (const tool of this.tools) tool.hidden = !found.length;
    this.clear.hidden ||= Boolean(this.shared);
    this.undo.hidden = !this.removed.length;
    this.empty.hidden = found.length > 0;
    this.empty.textContent = this.say("screen_empty");
    this.list.classList.toggle("rb-shared", Boolean(this.shared));
    this.list.classList.toggle("rb-mixed", new Set(found.map((pin) => pin.key.split("/")[0])).size > 1);
    this.showTiles(focused);
    await loadCalculators();
  }

  showNotices() {
    const words = [this.fault, this.shared ? "shared_screen" : pinTrouble()].filter(Boolean);
    if (this.notices.dataset.words === String(words)) return;
    this.notices.dataset.words = String(words);
    this.notices.replaceChildren(
      ...[...new Set(words)].map((word) => element("p", { class: "rb-notice" }, this.say(word))),
    );
    if (!this.shared) return;
    const add = button(this.say("add_shared"), () => this.leaveShared(this.found));
    const back = button(this.say("back_to_mine"), () => this.leaveShared([]));
    this.notices.append(element("div", { class: "rb-tools" }, add, back));
  }

  /**
   * Tiles are kept, and moved no more than they must be, since a calculator may be in use.
   * @param {HTMLElement} focused
   */
  showTiles(focused) {
    const actions = {
      move: this.move.bind(this),
      unpin: (/** @type {string} */ key) => this.unpin((pin) => pin.key === key),
    };
    const old = parts(this.list, ":scope > li");
    const tiles = this.found.map(
      (pinned) =>
        old.find(({ dataset }) => dataset.pinned === pinned.key && dataset.lack === (pinned.lack ?? "")) ??
        makeTile(pinned, actions),
    );
    const focusedAt = old.findIndex((tile) => tile.contains(focused));
    for (const tile of old) if (!tiles.includes(tile)) tile.remove();
    for (const [at, tile] of tiles.entries()) {
      if (this.list.children[at] !== tile) this.list.insertBefore(tile, this.list.children[at] ?? null);
    }
    if (focusedAt >= 0 && focused.isConnected) {
      focused.focus({ preventScroll: true });
      if (old[focusedAt] !== tiles[focusedAt]) focused.scrollIntoView({ block: "nearest" });
    } else if (focusedAt >= 0 || (focused.hidden && this.root.contains(focused))) {
      const next = tiles[Math.min(focusedAt, tiles.length - 1)]?.querySelector("[data-tool=move]");
      /** @type {HTMLElement} */ (next ?? (this.undo.hidden ? this.clear : this.undo)).focus({
        preventScroll: true,
      });
    }
  }

  /**
   * @param {string} key
   * @param {(now: number) => number} placeFrom
   */
  move(key, placeFrom) {
    changePins((pins) => {
      const now = pins.findIndex((pin) => pin.key === key);
      if (now < 0) return pins;
      const to = Math.min(Math.max(placeFrom(now), 0), pins.length - 1);
      pins.splice(to, 0, ...pins.splice(now, 1));
      announce(this.say("moved", { name: pins[to].name, place: to + 1, count: pins.length }));
      return pins;
    });
  }

  /** @param {(pin: Pin) => boolean} isGoing */
  unpin(isGoing) {
    changePins((pins) => {
      this.removed = [...pins.entries()].filter(([, pin]) => isGoing(pin));
      return pins.filter((pin) => !isGoing(pin));
    });
    announcePins();
  }

  putBack() {
    changePins((pins) => {
      for (const [at, pin] of this.removed.splice(0)) pins.splice(at, 0, pin);
      return pins;
    });
    announcePins();
  }

  /** @param {Pin[]} kept */
  leaveShared(kept) {
    this.shared = undefined;
    history.replaceState(history.state, "", screenLink());
    if (kept.length) changePins((pins) => [...pins, ...kept.map(({ key, name }) => ({ key, name }))]);
    this.show().then(() => this.tools[0].focus());
  }
}

/** @type {ScreenPage | undefined} */
let screenPage;

/** @param {HTMLElement} root */
export async function startScreen(root) {
  if (screenPage?.root !== root) screenPage = new ScreenPage(root);
  screenPage.readLink();
  await screenPage.show();
  const wanted = parts(root, "[data-pinned]").find(
    (tile) => new URL(`#${tile.id}`, location.href).hash === location.hash,
  );
  // Two frames, since the tiles are packed after the first one's layout.
  if (wanted) requestAnimationFrame(() => requestAnimationFrame(() => wanted.scrollIntoView()));
}

pinListeners.add(() => screenPage?.root.isConnected && screenPage.show());
onAddress(() => screenPage?.root.isConnected && startScreen(screenPage.root));
addEventListener("online", () => screenPage?.root.isConnected && screenPage.show());
