/** The buttons that save and open everything, and the warning that Safari erases it. */

import { button, element } from "../shared/dom.js";
import { siteRoot, wordsOf } from "../shared/site.js";
import { readStored, writeStored } from "../shared/storage.js";
import { everything, readEverything, takeEverything } from "./everything.js";
import { fileOpener, saveFile } from "./files.js";
import { MOST_MEMBERS } from "./parties.js";

function saveButton() {
  const site = decodeURIComponent(/([^/]*)\/$/.exec(siteRoot)?.[1] ?? "").replace(/:\d+$/, "");
  return button(wordsOf()("save_everything"), () => saveFile(`${site}-saved.json`, everything()));
}

/** Every browser on iOS is Safari within. An iPad calls itself a Mac. Apps on the Home Screen keep their storage. */
function isErasedInAWeek() {
  const { userAgent, maxTouchPoints } = navigator;
  const isIos = /iPhone|iPad/.test(userAgent) || (userAgent.includes("Macintosh") && maxTouchPoints > 1);
  return isIos && !Object(navigator).standalone && !matchMedia("(display-mode: standalone)").matches;
}

/** For wherever a reader has something to lose. Once closed, it stays only on the GM screen. */
export function erasureNotice() {
  if (!isErasedInAWeek() || readStored("erasure-read")) return "";
  const say = wordsOf();
  const close = button(say("close"), () => {
    writeStored("erasure-read", true);
    notice.hidden = true;
  });
  const tools = element("div", { class: "rb-tools" }, saveButton(), close);
  const notice = element("div", { class: "rb-notice rb-erasure" }, say("ios_erases"), tools);
  return notice;
}

/** The foot of the GM screen. */
export function safekeepingTools() {
  const say = wordsOf();
  const outcome = element("div", { role: "status" });
  const opener = fileOpener(say("open_everything"), (saved) => {
    const file = readEverything(saved);
    if (typeof file !== "string") takeEverything(file);
    const text =
      typeof file === "string"
        ? say(file, { count: MOST_MEMBERS })
        : say("file_opened", { pins: file.pins.length, parties: file.parties.length });
    outcome.replaceChildren(element("p", { class: "rb-notice" }, text));
  });
  return element(
    "div",
    { class: "rb-safekeeping" },
    element("p", {}, say("kept_here"), isErasedInAWeek() && ` ${say("ios_erases")}`),
    element("div", { class: "rb-tools" }, saveButton(), ...opener),
    outcome,
  );
}
