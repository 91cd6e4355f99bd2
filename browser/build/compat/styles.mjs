/** The features that a style sheet still uses once the build has lowered it. */

import { SourceMap } from "node:module";
import { generate, parse, walk } from "css-tree";
import { transformSync } from "esbuild";
import { TARGET, withoutAltText } from "../lowering.mjs";
import { featureAt, isFeature } from "./support.mjs";

const LINES = /^(none|underline|overline|line-through|inherit|initial|unset|revert)$/;
const UNITS = {
  container_query_length_units: /^cq/,
  viewport_percentage_units_dynamic: /^dv/,
  viewport_percentage_units_large: /^lv/,
  viewport_percentage_units_small: /^sv/,
};
/** The data files a function under the type of its result, as in "css.types.color.color-mix". */
const TYPES = ["css.types", ...Object.keys(featureAt("css.types")).map((type) => `css.types.${type}`)];

/** Forms of a property that the data names in words. */
function formsOf({ property, value }) {
  const items = value.children?.toArray() ?? [];
  if (property === "content" && items.some((item) => item.type === "Operator")) return ["alt_text"];
  if (property === "text-decoration" && !items.every((item) => LINES.test(item.name)))
    return ["includes_color-and-style"];
  if (property === "display" && items.length > 1) return ["multi-keyword_values"];
  return [];
}

/** Paths that may name the node's feature. */
function pathsOf(node, property) {
  const { type, name } = node;
  // What has a vendor's prefix is meant for that browser alone.
  if (String(node.property ?? name).startsWith("-")) return [];
  if (type === "Declaration") {
    const path = `css.properties.${node.property}`;
    return [path, ...formsOf(node).map((form) => `${path}.${form}`)];
  }
  if (type === "Identifier")
    return [`css.properties.${property}.${name}`, `css.types.global_keywords.${name}`];
  if (type === "Function") {
    const path = TYPES.map((each) => `${each}.${name}`).find(isFeature);
    return [path ?? "", node.children.first?.name === "from" ? `${path}.relative_syntax` : ""];
  }
  if (type === "Dimension")
    return [`css.types.length.${Object.keys(UNITS).find((key) => UNITS[key].test(node.unit)) ?? node.unit}`];
  if (type === "PseudoClassSelector" || type === "PseudoElementSelector") return [`css.selectors.${name}`];
  if (type === "Nth" && node.selector) return ["css.selectors.nth-child.of_syntax"];
  if (type === "Atrule") return [`css.at-rules.${name}`];
  if (type === "Feature") return [`css.at-rules.media.${name}`];
  return [];
}

/** Each with its node, and the block that holds it. */
function featuresIn(tree) {
  const found = [];
  walk(tree, function (node) {
    for (const path of pathsOf(node, this.declaration?.property).filter(isFeature))
      found.push({ path, node, block: this.block });
  });
  return found;
}

/** Whether a node is the test of an `@supports`, or stands where that test has passed. */
function isTested({ path, node }, tests) {
  const holds = ({ loc }) =>
    loc.start.offset <= node.loc.start.offset && node.loc.end.offset <= loc.end.offset;
  return tests.some(
    (test) =>
      holds(test.prelude) ||
      (holds(test) &&
        !/^not\b/.test(generate(test.prelude)) &&
        featuresIn(test.prelude).some((asked) => asked.path === path)),
  );
}

/** @returns {{path: string, line: number, hasPrefixed: (prefix: string) => boolean}[]} */
export function usesInStyles(css) {
  const { code, map } = transformSync(withoutAltText(css), {
    loader: "css",
    target: TARGET,
    sourcemap: true,
  });
  const [tree, origins, tests] = [
    parse(code, { positions: true, parseCustomProperty: true }),
    new SourceMap(JSON.parse(map)),
    [],
  ];
  walk(tree, (node) => void (node.type === "Atrule" && node.name === "supports" && tests.push(node)));
  return featuresIn(tree)
    .filter((use) => !isTested(use, tests))
    .map(({ path, node, block }) => ({
      path,
      line: origins.findEntry(node.loc.start.line - 1, node.loc.start.column - 1).originalLine + 1,
      hasPrefixed: (prefix) =>
        block?.children.some(({ property }) => property === prefix + path.split(".")[2]),
    }));
}
