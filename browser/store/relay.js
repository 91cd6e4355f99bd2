/**
 * Firefox gives each `file:` address a storage of its own. So every page keeps its own in step with that of one
 * file, web/templates/store.html, which it holds in a hidden frame.
 */

import { element } from "../shared/dom.js";
import { siteRoot } from "../shared/site.js";
import { parsed, readStored, readText, writeStored } from "../shared/storage.js";
import { onChange, putText } from "./kept.js";
import { merged } from "./merge.js";
import { storedNames } from "./names.js";

/** Each text as it was when this page and the frame last agreed. */
const AGREED = "agreed";

export function startRelay() {
  const frame = element("iframe", { src: `${siteRoot}assets/rulebinder/store.html`, hidden: true });
  /** @param {Record<string, string>} texts What the frame is to store. It answers if there is nothing. */
  const send = (texts) => frame.contentWindow?.postMessage(texts, "*");
  /** @type {Record<string, string> | undefined} */
  let common;
  let isSyncing = false;

  const sync = () => {
    if (!common || isSyncing) return;
    isSyncing = true;
    const agreed = Object(readStored(AGREED));
    for (const name of new Set([...storedNames(), ...Object.keys(common)])) {
      const [from, own, theirs] = [agreed[name], readText(name), common[name]].map(parsed);
      // Only what the reader keeps has a format.
      if (!(own ?? theirs)?.format) continue;
      const text = JSON.stringify(own && theirs ? merged(from, own, theirs) : (own ?? theirs));
      if (text !== readText(name)) putText(name, text);
      if (text !== common[name]) send({ [name]: text });
      common[name] = text;
    }
    writeStored(AGREED, common);
    isSyncing = false;
  };

  addEventListener("message", ({ source, data }) => {
    if (source !== frame.contentWindow) return;
    common = data;
    sync();
  });
  frame.addEventListener("load", () => send({}));
  onChange((name) => (name ? sync() : send({})));
  document.body.append(frame);
}
