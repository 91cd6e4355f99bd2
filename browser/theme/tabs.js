/** Content tabs, which show one block of several. */

/** @param {Element} inner */
export function openTabsAround(inner) {
  const block = inner.closest(".tabbed-block");
  const tabs = block?.closest(".tabbed-set");
  if (!block || !tabs) return;
  const number = [...(block.parentElement?.children ?? [])].indexOf(block);
  /** @type {HTMLElement | undefined} */ (tabs.querySelectorAll(":scope > input")[number])?.click();
  openTabsAround(tabs);
}
