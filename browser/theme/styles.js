import { element } from "../shared/dom.js";
import { onPage } from "../shared/site.js";

/**
 * Adds a feature's styles where the author's own sheets still override them. Instant navigation removes
 * every child of the head that the next page lacks, so they go inside the link to our style sheet.
 * @param {string} css
 */
export function addStyles(css) {
  const style = element("style", {}, css);
  onPage(() => {
    if (!style.isConnected)
      (document.querySelector("link[href*='rulebinder.css']") ?? document.body).append(style);
  });
}
