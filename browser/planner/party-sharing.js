/** Sharing and opening a party, by link and by file, and the notices about whose party is on show. */

import { startCalculators } from "../calculator/main.js";
import { copyLink } from "../shared/copy-link.js";
import { announce, button, element } from "../shared/dom.js";
import { PARTY_PARAMETER } from "./loader.js";
import { MOST_MEMBERS, packParty, partyJson, readParty, straysIn } from "./party.js";

/** @import { Party, Refusal } from "./party.js" */
/** @import { PlannerContext } from "./main.js" */

const LARGEST_PARTY_FILE = 1_000_000;

/** A reload shouldn't bring back a link that the reader has dealt with. */
function dropInvitation() {
  const url = new URL(location.href);
  if (!url.searchParams.has(PARTY_PARAMETER)) return;
  url.searchParams.delete(PARTY_PARAMETER);
  history.replaceState(history.state, "", url);
  // The calculators keep a copy of the address.
  startCalculators();
}

export class PartySharing {
  /** @type {Refusal | null} Why the last link or file wasn't opened. */
  refusal = null;
  noticed = "";

  /**
   * @param {PlannerContext} context
   * @param {HTMLElement} frame
   */
  constructor(context, frame) {
    const { say } = context;
    this.context = context;
    this.frame = frame;
    this.notices = element("div", { role: "alert" });
    const picker = element("input", { type: "file", accept: ".json,application/json", hidden: true });
    picker.addEventListener("change", async () => {
      if (picker.files?.[0]) await this.openFile(picker.files[0]);
      picker.value = "";
    });
    const share = button(say("copy_link"), () => copyLink(this.link(), share, say));
    const [save, open] = [
      button(say("save_file"), () => this.saveFile()),
      button(say("open_file"), () => picker.click()),
    ];
    this.tools = element("div", { class: "rb-tools" }, share, save, open, picker);
  }

  link() {
    const url = new URL(location.href);
    url.search = `${PARTY_PARAMETER}=${packParty(this.context.store.party)}`;
    url.hash = this.frame.id;
    return url.href;
  }

  saveFile() {
    const { party, book } = this.context.store;
    const href = `data:application/json;charset=utf-8,${encodeURIComponent(`${partyJson(party, 2)}\n`)}`;
    element("a", { href, download: `${book}-party.json` }).click();
  }

  /** @param {File} file */
  async openFile(file) {
    const { store, say } = this.context;
    // Unlike `file.text()`, a FileReader heeds the mark of a file that was saved as UTF-16.
    const reader = new FileReader();
    if (file.size <= LARGEST_PARTY_FILE) {
      reader.readAsText(file);
      await new Promise((done) => reader.addEventListener("loadend", done));
    }
    const read = readParty(() => String(reader.result), store.book);
    if (typeof read === "string") this.refuse(read);
    else {
      this.refusal = null;
      dropInvitation();
      store.lookAt(read);
      if (!store.hasOwn) store.keep();
      announce(say("party_opened", { count: read.members.length }));
    }
    this.toTop();
  }

  /** @param {Refusal} refusal */
  refuse(refusal) {
    this.refusal = refusal;
    this.show(this.context.store.party);
  }

  toTop() {
    this.frame.scrollIntoView();
    this.frame.querySelector("summary")?.focus({ preventScroll: true });
  }

  /**
   * Each notice, with the label and the action of each of its buttons.
   * @param {Party} party
   * @returns {[string, ...[string, () => void][]][]}
   */
  noticesFor(party) {
    const { store, rules, say } = this.context;
    /** @type {ReturnType<PartySharing["noticesFor"]>} */
    const all = [];
    /** @type {(action: () => void) => () => void} */
    const settling = (action) => () => {
      dropInvitation();
      action();
    };
    if (this.refusal) {
      const dismiss = settling(() => Object.assign(this, { refusal: null }).show(store.party));
      all.push([say(this.refusal, { count: MOST_MEMBERS }), [say("close"), dismiss]]);
    }
    const keep = settling(() => store.keep());
    if (store.shared && store.hasOwn) {
      const back = settling(() => store.lookAt(null));
      all.push([say("shared_party"), [say("replace_mine"), keep], [say("back_to_mine"), back]]);
    } else if (store.shared) all.push([say("shared_party_only"), [say("keep_shared"), keep]]);
    else if (store.unreadable) {
      const why = store.unreadable === "newer_format" ? "stored_newer" : "stored_damaged";
      all.push([say(why), [say("replace_mine"), keep]]);
    } else if (!store.isStored) all.push([say("not_saved")]);
    const names = [...new Set(straysIn(party, rules.model, say).map(({ name }) => name))].join(", ");
    const forgetAll = () =>
      store.change((now) => {
        for (const { forget } of straysIn(now, rules.model, say)) forget();
      });
    if (names) all.push([say("party_changed", { names }), [say("forget_strays"), forgetAll]]);
    return all;
  }

  /** @param {Party} party */
  show(party) {
    // A link that was shown for copying by hand is of the party as it was.
    this.tools.querySelector(".rb-link")?.remove();
    const all = this.noticesFor(party);
    // An alert is read out whenever it is rewritten.
    if (JSON.stringify(all) === this.noticed) return;
    this.noticed = JSON.stringify(all);
    const hadFocus = this.notices.contains(document.activeElement);
    this.notices.replaceChildren(
      ...all.map(([words, ...actions]) => {
        const buttons = actions.map(([label, action]) => button(label, action));
        const tools = buttons.length > 0 && element("div", { class: "rb-tools" }, ...buttons);
        return element("div", { class: "rb-notice" }, element("span", {}, words), tools);
      }),
    );
    if (hadFocus) this.toTop();
  }
}
