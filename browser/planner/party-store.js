/** Holds one book's party: the reader's own, which is stored, or a shared one, which never is until they say so. */

import { readStored, storageKey, writeStored } from "../shared/storage.js";
import { emptyParty, partyJson, readParty } from "./party.js";

/** @import { Party, Refusal } from "./party.js" */

/**
 * `readStored` takes what isn't JSON for nothing, and a damaged party is not to be written over.
 * @param {string} name
 */
function holdsText(name) {
  try {
    return Boolean(localStorage.getItem(storageKey(name)));
  } catch {
    return false;
  }
}

export class PartyStore extends EventTarget {
  /** @type {Party | null} */
  shared = null;
  /**
   * Why the stored party can't be read. While there is a reason, nothing is written over it.
   * @type {Refusal | null}
   */
  unreadable = null;
  isStored = true;

  /** @param {string} book */
  constructor(book) {
    super();
    this.book = book;
    this.name = `party/${book}`;
    this.own = emptyParty(book);
    this.load();
    addEventListener("storage", ({ key }) => key === storageKey(this.name) && this.load());
    addEventListener("pageshow", ({ persisted }) => persisted && this.load());
  }

  get party() {
    return this.shared ?? this.own;
  }

  /** Whether keeping a shared party would cost the reader anything. */
  get hasOwn() {
    return this.own.members.length > 0 || this.unreadable !== null;
  }

  load() {
    const stored = readStored(this.name);
    const isNew = stored === undefined && !holdsText(this.name);
    const read = isNew ? emptyParty(this.book) : readParty(() => JSON.stringify(stored), this.book);
    if (typeof read === "string") this.unreadable = read;
    else [this.own, this.unreadable] = [read, null];
    this.dispatchEvent(new Event("change"));
  }

  /** @param {(party: Party) => void} edit */
  change(edit) {
    edit(this.party);
    if (!this.shared && !this.unreadable)
      this.isStored = writeStored(this.name, JSON.parse(partyJson(this.own)));
    this.dispatchEvent(new Event("change"));
  }

  /** @param {Party | null} shared */
  lookAt(shared) {
    this.shared = shared;
    this.dispatchEvent(new Event("change"));
  }

  /** Makes the party on show the reader's own, in place of whatever was stored. */
  keep() {
    [this.own, this.shared, this.unreadable] = [this.party, null, null];
    this.change(() => {});
  }
}
