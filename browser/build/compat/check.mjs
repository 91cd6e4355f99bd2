/**
 * Fails if a script or style sheet needs more than the oldest supported browsers have.
 * Its arguments are folders: `node browser/build/compat/check.mjs browser`.
 */

import { readdirSync, readFileSync } from "node:fs";
import { extname, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { usesInScripts } from "./scripts.mjs";
import { usesInStyles } from "./styles.mjs";
import { lackedBy } from "./support.mjs";

const CONFIG = fileURLToPath(new URL("../../../tsconfig.json", import.meta.url));

/** Styles that only add polish: wherever they are used, a browser without them loses no word and no control. */
const POLISH = [
  "css.at-rules.container", // Write the narrow layout first, and widen it there.
  "css.at-rules.media.forced-colors",
  "css.at-rules.page",
  "css.properties.break-after",
  "css.properties.break-before",
  "css.properties.container-type",
  "css.properties.cursor",
  "css.properties.field-sizing",
  "css.properties.forced-color-adjust",
  "css.properties.orphans",
  "css.properties.overscroll-behavior",
  "css.properties.print-color-adjust",
  "css.properties.scrollbar-width",
  "css.properties.text-wrap",
  "css.properties.widows",
];

const EXCUSE = 'If nothing is lost without it, say why in a comment just above: "compat: ..."';
const MENDS = {
  "css.properties.text-decoration.includes_color-and-style": "Use text-decoration-line, -style and -color.",
  "css.types.color.color-mix": "Use a color of shared/colors.css, or add one there.",
  ".css": `Do without it, or give a fallback and put this under an @supports that tests it. ${EXCUSE}`,
  ".js": `Do without it, or call it with "?.". ${EXCUSE}`,
};

/** Whether the comment just above a line excuses it. */
function isExcused(file, line) {
  return /(\/\/|\/\*) compat: \S/.test(readFileSync(file, "utf8").split("\n")[line - 2] ?? "");
}

const files = process.argv
  .slice(2)
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => resolve(folder, name)));
const uses = [
  ...files
    .filter((file) => file.endsWith(".css"))
    .flatMap((file) => usesInStyles(readFileSync(file, "utf8")).map((use) => ({ file, ...use }))),
  ...usesInScripts(
    CONFIG,
    files.filter((file) => file.endsWith(".js")),
  ),
];
const slips = new Set();
for (const { file, line, path, hasPrefixed } of uses) {
  const lacking = lackedBy(path, hasPrefixed);
  const isPolish = POLISH.some((polish) => `${path}.`.startsWith(`${polish}.`));
  if (!lacking.length || isPolish || isExcused(file, line)) continue;
  const mend = MENDS[path] ?? MENDS[extname(file)];
  slips.add(`${relative(".", file)}:${line}: ${path} is missing from ${lacking.join(" and ")}. ${mend}`);
}
for (const slip of slips) console.error(slip);
process.exitCode = slips.size ? 1 : 0;
