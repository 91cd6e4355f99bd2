"""What axe finds wrong with a page."""

from axe_playwright_python.base import AXE_SCRIPT

COLOR_RULES = ["color-contrast", "link-in-text-block"]
# Contrast takes most of axe's time. Of a page's texts that are alike in kind, type and backgrounds, one is enough.
_SET_UP = """() => {
  const rule = axe._audit.rules.find(({ id }) => id === "color-contrast");
  const [{ matches }, looks] = [rule, new Set()];
  const behind = (node) => {
    if (!node) return "";
    const { backgroundColor, backgroundImage, opacity } = getComputedStyle(node);
    const layer = `${backgroundColor} ${backgroundImage} ${opacity}`;
    return behind(node.parentElement) + (layer === "rgba(0, 0, 0, 0) none 1" ? "" : layer);
  };
  rule.matches = (node, virtual) => {
    const { color, fontSize, fontWeight } = getComputedStyle(node);
    const look = [node.tagName, node.className, color, fontSize, fontWeight, behind(node)].join();
    return !looks.has(look) && matches(node, virtual) && Boolean(looks.add(look));
  };
}"""
_RUN = """async ([within, runOnly]) => {
  const { violations } = await axe.run(within ?? document, { resultTypes: ["violations"], ...(runOnly && { runOnly }) });
  return violations.flatMap(({ id, impact, nodes }) => nodes.slice(0, 3).map(({ html, failureSummary }) =>
    `${impact} ${id}: ${html.slice(0, 160)} ${failureSummary} at ${location}`));
}"""


def violations(page, within=None, rules=None):
    """Each in words, which start with how serious it is."""
    if not page.evaluate("'axe' in self"):
        page.evaluate(f"{AXE_SCRIPT};({_SET_UP})()")
    return page.evaluate(_RUN, [within, rules])
