/** A party, and the one form in which it is stored, linked and filed. docs/planner.md describes that form. */

import { overruledBy, readFact } from "../calculator/address.js";
import { spell } from "../calculator/wording.js";

/**
 * `takes` has the wish that the GM has given them, by calculator id.
 * @typedef {{name: string, facts: Facts, takes?: Record<string, string>}} Member
 */
/**
 * It holds whatever was saved, known to the book or not. `wishes` are option ids by calculator id.
 * @typedef {{format: number, book: string, facts: Facts, members: Member[], wishes: Map<string, string[]>}} Party
 */
/** @typedef {"bad_party" | "newer_format" | "party_too_large" | "other_book"} Refusal Its message's key. */

export const MOST_MEMBERS = 12;
const PARTY_FORMAT = 1;

/**
 * @param {string} book
 * @returns {Party}
 */
export function emptyParty(book) {
  return { format: PARTY_FORMAT, book, facts: new Map(), members: [], wishes: new Map() };
}

/**
 * @param {Facts} facts
 * @param {Fact} fact
 */
export function valueIn(facts, fact) {
  if (overruledBy(fact, (id) => spell(facts.get(id)))) return false;
  return (facts.has(fact.id) ? readFact(fact, spell(facts.get(fact.id))) : undefined) ?? fact.default;
}

/**
 * @param {Party} party
 * @param {number} at
 * @param {Say} say
 */
export function memberName(party, at, say) {
  return party.members[at].name.trim() || say("new_member", { number: at + 1 });
}

/**
 * The member whom the GM has named for each wish, by the option's id.
 * @param {Party} party
 * @param {string} calculator
 */
export function takersIn({ members }, calculator) {
  return new Map(members.flatMap(({ takes }, at) => (takes?.[calculator] ? [[takes[calculator], at]] : [])));
}

/**
 * Gives a wish to one member, in place of any other that they had, or with no taker leaves it to anyone.
 * @param {Party} party
 * @param {string} calculator
 * @param {string} wish
 * @param {Member} [taker]
 */
export function setTaker({ members }, calculator, wish, taker) {
  for (const { takes } of members) if (takes?.[calculator] === wish) delete takes[calculator];
  if (taker) taker.takes = { ...taker.takes, [calculator]: wish };
}

/** @type {(value: unknown) => boolean} */
const isMapping = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
/** @type {(value: unknown) => boolean} */
const isFactValue = (value) => ["string", "number", "boolean"].includes(typeof value);
/** @type {(value: unknown) => boolean} */
const isIdList = (value) => Array.isArray(value) && value.every((id) => typeof id === "string");

/**
 * @param {unknown} saved
 * @param {(value: unknown) => boolean} isRight
 */
function savedMap(saved, isRight) {
  const entries = Object.entries(saved ?? {});
  if (!isMapping(saved ?? {}) || !entries.every(([, value]) => isRight(value))) throw new SyntaxError();
  return new Map(entries);
}

/**
 * @param {() => string} text Gives the JSON, and may throw if it can't.
 * @param {string} [book] The book that it must be of.
 * @returns {Party | Refusal}
 */
export function readParty(text, book) {
  try {
    const saved = JSON.parse(text());
    if (Number.isInteger(saved.format) && saved.format > PARTY_FORMAT) return "newer_format";
    if (saved.format !== PARTY_FORMAT || typeof saved.book !== "string") return "bad_party";
    /** @type {Member[]} */
    const members = saved.members.map((/** @type {Member} */ member) => {
      if (typeof member.name !== "string") throw new SyntaxError();
      return { ...member, facts: savedMap(member.facts, isFactValue) };
    });
    if (members.length > MOST_MEMBERS) return "party_too_large";
    if (book !== undefined && saved.book !== book) return "other_book";
    const [facts, wishes] = [savedMap(saved.facts, isFactValue), savedMap(saved.wishes, isIdList)];
    return { ...saved, facts, members, wishes };
  } catch {
    return "bad_party";
  }
}

/**
 * @param {Party} party
 * @param {number} [indent]
 */
export function partyJson(party, indent) {
  return JSON.stringify(
    party,
    (_, value) => (value instanceof Map ? Object.fromEntries(value) : value),
    indent,
  );
}

/**
 * Base64url, which chat programs take for one word.
 * @param {Party} party
 */
export function packParty(party) {
  const bytes = Array.from(new TextEncoder().encode(partyJson(party)), (byte) => String.fromCharCode(byte));
  return btoa(bytes.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} packed */
export function unpackParty(packed) {
  return readParty(() => {
    const letters = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(letters, (letter) => letter.charCodeAt(0));
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  });
}

/**
 * What a party holds that the book has no place for any more, each with the way to forget it.
 * @param {Party} party
 * @param {Model} model
 * @param {Say} say
 */
export function straysIn(party, model, say) {
  /** @type {{name: string, forget: () => void}[]} */
  const strays = [];
  for (const facts of [party.facts, ...party.members.map((member) => member.facts)]) {
    for (const [id, value] of facts) {
      const fact = model.facts.find((each) => each.id === id);
      const isInPlace = (fact?.whose === "member") === (facts !== party.facts);
      if (fact ? isInPlace && readFact(fact, spell(value)) !== undefined : model.bookFacts.includes(id))
        continue;
      const name = fact ? say("fact_is", { label: fact.label, value: spell(value) }) : id;
      strays.push({ name, forget: () => facts.delete(id) });
    }
  }
  const wished = party.wishes.get(model.key.split("/")[1]) ?? [];
  for (const name of wished.filter((id) => !model.options.some((option) => option.id === id)))
    strays.push({ name, forget: () => wished.splice(wished.indexOf(name), 1) });
  return strays;
}
