/** What web/lists.py hands to the scripts. Rows are numbered from A to Z. */

interface ColumnContent {
  /** Each distinct value in sorting order, with its words where they differ from it. */
  items: (string | [value: string, words: string])[];
  /** For each row, the place or places of its values among `items`. */
  cells: (number | number[])[];
  /** The words that hold dice, in pieces. A piece that is no dice has no notation. */
  dice?: [words: string, pieces: [text: string, notation: string][]][];
}

interface ColumnData extends Partial<ColumnContent> {
  key: string;
  label: string;
  kind: "number" | "choice" | "list" | "text" | "yes-no";
  role: "field" | "tags" | "book" | "mentions" | "verdict";
  /** The data file that has its content, if that is too heavy to come with the list. */
  file?: string;
}

interface ListData {
  /** What the address calls the list's own settings. */
  keys: { name: string; text: string; sort: string };
  names: string[];
  /** By row, and only where it doesn't follow from the name. So too `anchors`, from the id. */
  ids: Record<number, string>;
  anchors: Record<number, string>;
  aliases: Record<number, string[]>;
  homes: [book: string, page: string][];
  /** For each row, its place in `homes`. */
  places: number[];
  columns: ColumnData[];
  /** The filters that a character's facts set, with the term for each value of the fact. */
  byCharacter: { key: string; fact: string; default: string; terms: [value: string, term: string][] }[];
}
