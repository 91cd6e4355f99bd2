/** One thing that a reader keeps, as JSON under a name. docs/architecture.md shows how to add one. */

import {
  KEY_PREFIX,
  parsed,
  readStored,
  readText,
  savedText,
  unsaved,
  writeStored,
  writeText,
} from "../shared/storage.js";

/** @typedef {[name: string, before: string, after: string]} Change Both are JSON. */

/** @type {Set<(name?: string) => void>} */
const listeners = new Set();
/** What is stored under these names can't be read here, and so must not be written over. @type {Set<string>} */
const unreadable = new Set();
/** @type {Change[] | undefined} */
let noted;

/**
 * Calls back after a change, in this tab or another. Without a name, anything may have changed.
 * @param {(name?: string) => void} listener
 * @returns Ends the watch.
 */
export function onChange(listener) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** @param {string} [name] */
function tell(name) {
  for (const listener of [...listeners]) listener(name);
}

/**
 * @param {string} name
 * @param {string} text
 */
export function putText(name, text) {
  if (unreadable.has(name)) unsaved.set(name, text);
  else writeText(name, text);
  tell(name);
}

/**
 * Runs an action, and gives all that it changed.
 * @param {() => void} action
 */
export function changesOf(action) {
  /** @type {Change[]} */
  const changes = [];
  const outer = noted;
  noted ??= changes;
  try {
    action();
  } finally {
    noted = outer;
  }
  return changes;
}

/** @template {{format: number}} T */
export class Kept {
  /**
   * @param {string} name
   * @param {T} empty What it is at first. A stored one of a higher `format` is never read or written over.
   * @param {(saved: T) => boolean} [isSound] With this test, nor is a damaged one. Without, it counts as empty.
   */
  constructor(name, empty, isSound) {
    this.name = name;
    this.empty = empty;
    this.isSound = isSound;
  }

  /** @param {string | null} text */
  cannotRead(text) {
    const saved = parsed(text);
    return (
      saved?.format > this.empty.format || Boolean(text && this.isSound && !(saved && this.isSound(saved)))
    );
  }

  /** @returns {T} A copy. */
  read() {
    const text = readText(this.name);
    const saved = this.cannotRead(text) ? undefined : parsed(text);
    return { ...structuredClone(this.empty), ...(saved instanceof Object && saved) };
  }

  /**
   * @param {T} value
   * @param {boolean} [isForced] Whether to write even over what can't be read. The reader must have asked.
   */
  write(value, isForced) {
    const { name } = this;
    const saved = savedText(name);
    const isUnreadable = this.cannotRead(saved);
    const before = isUnreadable && isForced ? String(saved) : JSON.stringify(this.read());
    /** @type {Change} */
    const change = [name, before, JSON.stringify(value)];
    if (isUnreadable && !isForced) unreadable.add(name);
    else unreadable.delete(name);
    if (change[1] !== change[2]) noted?.push(change);
    putText(name, change[2]);
  }

  /**
   * Starts from what is stored now, since another tab may have changed it.
   * @param {(value: T) => unknown} edit Changes its argument.
   */
  change(edit) {
    const value = this.read();
    edit(value);
    this.write(value);
  }

  /**
   * @param {() => void} listener
   * @returns Ends the watch.
   */
  watch(listener) {
    return onChange((name = this.name) => name === this.name && listener());
  }
}

/** Asks the browser not to clear the site's storage. Firefox puts that to the reader, so once a tab is enough. */
export function askToPersist() {
  if (location.protocol === "file:" || readStored("tab/asked")) return;
  writeStored("tab/asked", true);
  navigator.storage?.persist?.().catch(() => {});
}

addEventListener("storage", ({ key }) => {
  if (key === null || key.startsWith(KEY_PREFIX)) tell(key?.slice(KEY_PREFIX.length));
});
addEventListener("pageshow", ({ persisted }) => persisted && tell());
