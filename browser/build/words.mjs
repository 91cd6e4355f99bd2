/** Each feature's words.txt declares the interface words that it says, in lines of `bundle: word word`. */

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const ENGLISH = "../plugins/rulebinder/language/en.yml";
/** The first argument of `say(...)` or `wordsOf(key)(...)`, which may be a choice between words. */
const SAID = /(?:\bsay|wordsOf\([\w.]*\))\(([^,()]*)/g;

const captures = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

/**
 * The words of each bundle that its bases don't bring. Throws for one that is unknown or not declared.
 * `homes` gives each module's bundle, and `bases` each bundle's bases.
 */
export function declaredWords(sources, homes, bases) {
  const read = (path) => readFileSync(join(sources, path), "utf8");
  const known = new Set(captures(read(ENGLISH), /^"?(\w+)"?:/gm));
  const declared = Object.fromEntries(Object.keys(bases).map((bundle) => [bundle, new Set()]));
  const faults = [];
  for (const file of readdirSync(sources).map((folder) => `${folder}/words.txt`)) {
    for (const line of existsSync(join(sources, file)) ? (read(file).match(/\S.*/g) ?? []) : []) {
      const [bundle, ...words] = line.trim().split(/:?\s+/);
      if (!declared[bundle]) faults.push(`browser/${file}: "${bundle}" is not a bundle.`);
      for (const word of words) {
        if (known.has(word)) declared[bundle]?.add(word);
        else faults.push(`browser/${file}: "${word}" is not in language/en.yml.`);
      }
    }
  }
  const inherits = (bundle, word) => bases[bundle].some((base) => declared[base].has(word));
  for (const [module, bundle] of homes) {
    const code = read(module).replace(/\/\*\*.*?\*\/|[=!]== "\w+"/gs, "");
    // A word may also reach `say` through a variable. A string such as "load_failed" can be nothing else.
    const passed = captures(code, /"(\w+_\w+)"/g).filter((word) => known.has(word));
    for (const word of [...captures(captures(code, SAID).join(), /"(\w+)"/g), ...passed]) {
      if (declared[bundle].has(word) || inherits(bundle, word)) continue;
      faults.push(`browser/${module} says "${word}". Add "${bundle}: ${word}" to the words.txt beside it.`);
    }
  }
  if (faults.length) throw faults.join("\n");
  const own = (bundle) => [...declared[bundle]].filter((word) => !inherits(bundle, word)).sort();
  return Object.fromEntries(Object.keys(bases).map((bundle) => [bundle, own(bundle)]));
}
