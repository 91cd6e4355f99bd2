/** The oldest browsers that a site supports, and what the build rewrites for them. */

import { readFileSync } from "node:fs";
import { find, parse, walk } from "css-tree";

/** By their names in browser-compat-data. docs/at-the-table.md states them. */
export const OLDEST = { safari_ios: "15.4", firefox: "115", chrome: "105" };

/** For esbuild, which rewrites newer syntax and adds prefixes. It supplies no missing function. */
export const TARGET = Object.entries(OLDEST).map(([name, version]) => name.replace("safari_", "") + version);

/**
 * A browser that lacks alternative text, as in `content: "✓" / ""`, drops the sign with it. So it gets the
 * sign alone. Lines keep their numbers.
 */
export function withoutAltText(css) {
  let lowered = css;
  walk(parse(css, { positions: true }), {
    visit: "Declaration",
    reverse: true,
    enter({ property, value, loc }) {
      if (property !== "content" || this.atrulePrelude) return;
      const slash = find(value, (node) => node.type === "Operator" && node.value === "/");
      if (!slash) return;
      const [start, end] = [loc.start.offset, loc.end.offset];
      const sign = css.slice(start, slash.loc.start.offset).replace(/\s+/g, " ");
      const whole = `@supports (content: "" / "") { ${css.slice(start, end)} }`;
      lowered = `${lowered.slice(0, start)}${sign}; ${whole}${lowered.slice(end)}`;
    },
  });
  return lowered;
}

/** An esbuild plugin. */
export const lowerStyles = {
  name: "lower-styles",
  setup: ({ onLoad }) =>
    onLoad({ filter: /\.css$/ }, ({ path }) => ({
      contents: withoutAltText(readFileSync(path, "utf8")),
      loader: "css",
    })),
};
