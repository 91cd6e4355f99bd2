/** Where the site is, what books it has, and how its other files are fetched. */

export const outline = self.rulebinder.outline;

const scriptFolder = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src);
export const siteRoot = new URL("../../", scriptFolder).href;

/** @type {Map<string, Promise<void>>} */
const requested = new Map();
/** @type {Map<string, unknown>} */
const received = new Map();

/** @param {string} key A book's id, or `book/id`. */
export function bookOf(key) {
  return outline.books.find((book) => book.id === key.split("/")[0]);
}

/** The book being read. `main` is always there, and last. */
export function pageBook() {
  const id = document.querySelector("[data-book]")?.getAttribute("data-book");
  return bookOf(id ?? "") ?? outline.books[outline.books.length - 1];
}

/**
 * The interface's words in a book's language.
 * @param {string} [key] A book's id, or `book/id`. The page's book if left out.
 * @returns {Say}
 */
export function wordsOf(key = "") {
  const words = outline.words[(bookOf(key) ?? pageBook()).words];
  return (word, blanks = {}) =>
    words[word].replace(/\{(\w+)\}/g, (blank, name) => String(blanks[name] ?? blank));
}

/**
 * Called by each later bundle, with the words that it says.
 * @param {Outline["words"]} tables
 */
function learnWords(tables) {
  for (const [at, table] of tables.entries()) Object.assign(outline.words[at], table);
}

/** @param {string} html Markup from a data file, whose links start with a mark for the site's root. */
export function located(html) {
  return html.replaceAll("\x9f\x9e", siteRoot);
}

/**
 * Which of so many data files holds an id. web/data.py has the same sum.
 * @param {string} id
 * @param {number} shards
 */
export function shardOf(id, shards) {
  let total = 0;
  for (const letter of id) total = (total * 31 + (letter.codePointAt(0) ?? 0)) % 1000003;
  return total % shards;
}

/** @param {string} name */
function scriptAddress(name) {
  return `${scriptFolder}${name.split("/").map(encodeURIComponent).join("/")}.js?v=${outline.version}`;
}

/**
 * Runs one of the site's scripts, once. One that failed is tried again at the next call.
 * @param {string} name
 */
export function loadScript(name) {
  const loading =
    requested.get(name) ??
    new Promise((resolve, reject) => {
      const script = document.createElement("script");
      script.src = scriptAddress(name);
      script.onload = script.onerror = (event) => {
        script.remove();
        if (/** @type {Event} */ (event).type === "load") return resolve(undefined);
        requested.delete(name);
        reject(new Error(`${script.src} did not load`));
      };
      document.head.append(script);
    });
  requested.set(name, loading);
  return loading;
}

/**
 * Called by each data file, and each feature's bundle.
 * @param {string} name
 * @param {unknown} data
 */
function receive(name, data) {
  received.set(name, data);
}

Object.assign(self.rulebinder, { learnWords, receive });

/** @param {string} name */
export async function fetchData(name) {
  await loadScript(name);
  return received.get(name);
}

/**
 * Data for a caller that can't wait for a promise. Nothing, if it can't be had.
 * @param {string} name
 * @param {boolean} mayBlock Whether to hold up the page while it is fetched.
 */
export function dataAtOnce(name, mayBlock) {
  if (received.has(name) || !mayBlock) return received.get(name);
  try {
    const request = new XMLHttpRequest();
    request.open("GET", scriptAddress(name), false);
    request.send();
    receive(name, JSON.parse(request.responseText.replace(/^[^(]*\((.*)\);\s*$/s, "[$1]"))[1]);
  } catch {
    // The caller tells the reader what is missing.
  }
  return received.get(name);
}
