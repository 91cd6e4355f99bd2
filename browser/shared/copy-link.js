import { announce, element } from "./dom.js";

const CONFIRMED_MS = 2000;

/**
 * Copies a link, and says so on the button that asked. Plain HTTP has no clipboard, so there the link is shown.
 * @param {string} url
 * @param {HTMLElement} pressed
 * @param {Say} say
 */
export async function copyLink(url, pressed, say) {
  try {
    await navigator.clipboard.writeText(url);
  } catch {
    const field = element("input", { readonly: true, value: url });
    const row = /** @type {HTMLElement} */ (pressed.parentElement);
    row.querySelector(".rb-link")?.remove();
    row.append(element("label", { class: "rb-link" }, say("copy_by_hand"), field));
    field.select();
    return;
  }
  pressed.textContent = say("copied");
  announce(say("copied"));
  setTimeout(() => {
    pressed.textContent = say("copy_link");
  }, CONFIRMED_MS);
}
