/** What web/website.py, web/data.py and engine/browser_form.py hand to the scripts. */

interface BookOutline {
  id: string;
  title: string;
  language: string;
  uses: string[];
  /** How many files its cards are in. */
  shards: number;
  calculators: [id: string, title: string][];
  /** Its place in `Outline.words`. */
  words: number;
}

interface Outline {
  version: string;
  /** The GM screen's address from the site's root. Empty if the site has no entries. */
  screen: string;
  books: BookOutline[];
  words: Record<string, string>[];
}

type CardRow = [
  id: string,
  name: string,
  url: string,
  category: string | null,
  tags: string[],
  html: string,
  isRule: boolean,
];

/** `runs` says how many entries each file of definitions holds, in the order of `books`. */
interface Names {
  pages: string[];
  books: [id: string, rows: NameRow[]][];
  runs: number[];
}

type NameRow = [id: string, name: string, page: number, category: string, aliases?: string[], was?: string[]];

type DefinitionRow = [definition: string, ...tags: string[]];

type Say = (key: string, blanks?: Record<string, unknown>) => string;

type FactValue = string | number | boolean;
type Facts = Map<string, FactValue>;

/** engine/trees.py lists the forms. Odds arrive as `["table", index]`. */
// biome-ignore lint/suspicious/noExplicitAny: each operator has its own parts.
type Tree = [string, ...any[]];

interface Fact {
  id: string;
  label: string;
  kind: "scale" | "one_of" | "yes_no" | "range";
  default: FactValue;
  labels: [string, string][];
  low: number;
  high: number;
  up: string;
  down: string;
  buttons: [string, string][];
  whose: "party" | "member" | null;
  best: "highest" | "lowest" | null;
  place: boolean;
  onlyWith: [string, string[]][];
  aloneIn: string | null;
}

interface Value {
  id: string;
  label: string;
  labels: [string, string][];
  /** Each word's label with its terms linked. */
  html: [string, string][];
  kind: "number" | "chance" | "truth" | "word" | "amount";
  tree: Tree;
  when: Tree | null;
  unit: string;
  hidden: boolean;
  chart: string | null;
}

interface Benefit {
  when: Tree | null;
  amount: Tree | null;
  unit: string;
  bonus: boolean;
}

interface RuleOption {
  id: string;
  name: string;
  requires: { tree: Tree; text: string }[];
  /** Groups of requirements that can be mended apart, each after the facts that may change. */
  tangles: [string[], Tree[]][];
  benefits: Benefit[];
  cost: Tree | null;
  times: number;
  excludes: string[];
  own: string[];
}

interface OddsTable {
  facts: string[];
  cells: number[];
  results: (string | [string, string][] | null)[];
}

interface Model {
  key: string;
  facts: Fact[];
  /** The id of every fact of the book, used here or not. */
  bookFacts: string[];
  values: Value[];
  options: RuleOption[];
  budget: { label: string; limit: Tree } | null;
  tables: OddsTable[];
}

interface Window {
  /** The outline, and the `modules` that have run, by their paths. It is no public interface. */
  // biome-ignore lint/suspicious/noExplicitAny: the build and the site's files fill it.
  rulebinder: { outline: Outline } & Record<string, any>;
  CloseWatcher?: new () => EventTarget & { destroy(): void };
}
