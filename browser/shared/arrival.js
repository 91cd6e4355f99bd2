/** How the reader came to the present address. */

const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
let isFollowed = (arrival?.type ?? "navigate") === "navigate";

addEventListener("popstate", () => {
  isFollowed = false;
});
addEventListener("click", () => {
  isFollowed = true;
});

/** Whether the reader came to this address by a link, and not by Back or a reload. */
export function cameByLink() {
  return isFollowed;
}
