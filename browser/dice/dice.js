/** Reads and rolls dice notation, such as `4d6kh3 + 2`, as engine/dice.py does. */

/**
 * Dice of one kind. `sides` is 0 for Fate dice. The highest `keep` count, or the lowest if it is negative.
 * @typedef {{number: number, sides: number, explodes: boolean, keep: number}} Dice
 */
/** @typedef {{factor: number, dice?: Dice}} Term A part of a sum: some dice times a factor, or the factor alone. */
/**
 * `faces` holds more than one for a die that exploded, and for a d66.
 * @typedef {{die: string, faces: number[], value: number, kept: boolean}} RolledDie
 */
/** @typedef {{notation: string, total: number, dice: RolledDie[]}} Roll */

const DICE = /^(\d*)d(\d+|%|f)(!?)(?:(kh|kl|k|dh|dl)(\d*))?$/;
const NUMBER = /^(\d+|\d{1,3}(,\d{3})+)$/;
/** As in model/limits.py. */
const MOST = { characters: 1000, dice: 100, sides: 1000, factor: 1e9 };

/**
 * @param {string} text
 * @returns {Dice | undefined}
 */
function readDice(text) {
  const found = DICE.exec(text);
  if (!found) return undefined;
  const number = Number(found[1] || 1);
  const sides = found[2] === "f" ? 0 : Number(found[2].replace("%", "100"));
  const [how, named] = found[4] ? [found[4], Number(found[5] || 1)] : ["k", number];
  const kept = how[0] === "k" ? named : number - named;
  const explodes = found[3] !== "";
  if (number > MOST.dice || sides > MOST.sides || (!sides && found[2] !== "f")) return undefined;
  if (kept < 1 || kept > number || (explodes && (sides < 2 || sides === 66))) return undefined;
  return { number, sides, explodes, keep: how === "kl" || how === "dh" ? -kept : kept };
}

/**
 * @param {string} text
 * @returns {Term[] | undefined} Nothing, unless the whole text is a sum with dice in it.
 */
export function readNotation(text) {
  if (text.length > MOST.characters) return undefined;
  const plain = text.trim().toLowerCase().replace(/[−–]/g, "-").replace(/[×x]/g, "*");
  const terms = [];
  for (const signed of plain.split(/(?=[-+])/)) {
    /** @type {Term} */
    const term = { factor: signed[0] === "-" ? -1 : 1 };
    for (const typed of signed.replace(/^[-+]/, "").split("*")) {
      const word = typed.trim();
      const dice = term.dice ? undefined : readDice(word);
      if (dice) term.dice = dice;
      else if (NUMBER.test(word)) term.factor *= Number(word.replaceAll(",", ""));
      else return undefined;
    }
    if (!(Math.abs(term.factor) <= MOST.factor)) return undefined;
    terms.push(term);
  }
  return terms.some(({ dice }) => dice) ? terms : undefined;
}

/**
 * From 1 to `sides`. Draws past the last whole multiple of `sides` are thrown away, as they would favor low faces.
 * @param {number} sides
 */
function randomFace(sides) {
  const fair = 2 ** 32 - (2 ** 32 % sides);
  for (;;) {
    const [drawn] = crypto.getRandomValues(new Uint32Array(1));
    if (drawn < fair) return 1 + (drawn % sides);
  }
}

/**
 * One die that really has so many sides, or a Fate die for 0.
 * @param {number} sides
 * @returns {RolledDie}
 */
export function rollDie(sides, explodes = false) {
  const faces = [sides ? randomFace(sides) : randomFace(3) - 2];
  while (explodes && faces.at(-1) === sides) faces.push(randomFace(sides));
  return { die: `d${sides || "F"}`, faces, value: faces.reduce((a, b) => a + b), kept: true };
}

/** @returns {RolledDie} */
function rollD66() {
  const faces = [randomFace(6), randomFace(6)];
  return { die: "d66", faces, value: 10 * faces[0] + faces[1], kept: true };
}

/**
 * The highest `keep` of some dice, or the lowest if it is negative.
 * @template {{value: number}} T
 * @param {T[]} dice
 * @param {number} keep
 */
export function keptOf(dice, keep) {
  return [...dice].sort((a, b) => (b.value - a.value) * keep).slice(0, Math.abs(keep));
}

/**
 * The total, and each die in the order in which it fell.
 * @param {Term[]} terms
 */
export function rollTerms(terms) {
  let total = 0;
  /** @type {RolledDie[]} */
  const fallen = [];
  for (const { factor, dice } of terms) {
    if (!dice) total += factor;
    else {
      const { number, sides, explodes, keep } = dice;
      const rolled = Array.from({ length: number }, () =>
        sides === 66 ? rollD66() : rollDie(sides, explodes),
      );
      const kept = keptOf(rolled, keep);
      for (const { value } of kept) total += factor * value;
      fallen.push(...rolled.map((die) => ({ ...die, kept: kept.includes(die) })));
    }
  }
  return { total, dice: fallen };
}

/**
 * @param {string} notation It must be readable.
 * @returns {Roll}
 */
export function rollNotation(notation) {
  return { notation, ...rollTerms(readNotation(notation) ?? []) };
}
