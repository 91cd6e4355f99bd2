/** Carries a change in JSON over to a value that has meanwhile changed in other ways. */

/** @type {(value: unknown) => boolean} */
const isMapping = (value) => value instanceof Object && !Array.isArray(value);
/** @type {(a: unknown, b: unknown) => boolean} */
const isSame = (a, b) => JSON.stringify(a) === JSON.stringify(b);
/** Items that have a `key` are told apart by that alone. @type {(a: unknown, b: unknown) => boolean} */
const isSameItem = (a, b) => isSame(Object(a).key ?? a, Object(b).key ?? b);
/** @type {(a: unknown, b: unknown) => boolean} */
const isNamesake = (a, b) =>
  !Object(a).key && Object(a).name !== undefined && Object(a).name === Object(b).name;

/**
 * `now`, with the change from `from` to `to` made in it. Where both changed one value, `to` holds.
 * @param {unknown} from
 * @param {unknown} to
 * @param {unknown} now
 * @returns {unknown}
 */
export function merged(from, to, now) {
  if (isSame(from, to)) return now;
  if (isSame(from, now) || isSame(to, now)) return to;
  if (Array.isArray(now) && Array.isArray(to)) return mergedList(Array.isArray(from) ? from : [], to, now);
  if (!isMapping(now) || !isMapping(to)) return to;
  const [old, wanted, result] = [from, to, now].map((each) => new Map(Object.entries(each ?? {})));
  for (const key of new Set([...old.keys(), ...wanted.keys()]))
    result.set(key, merged(old.get(key), wanted.get(key), result.get(key)));
  return Object.fromEntries([...result].filter(([, value]) => value !== undefined));
}

/**
 * An item that has been edited since is never dropped.
 * @param {unknown[]} from
 * @param {unknown[]} to
 * @param {unknown[]} now
 */
function mergedList(from, to, now) {
  const [going, result] = [[...from], [...now]];
  /** @type {(list: unknown[], item: unknown, matches: typeof isSame) => unknown[]} */
  const take = (list, item, matches) => {
    const at = list.findIndex((each) => matches(each, item));
    return at < 0 ? [] : list.splice(at, 1);
  };
  const coming = [...to.entries()].filter(([, item]) => !take(going, item, isSameItem).length);
  for (const arrival of coming) {
    const [old] = take(going, arrival[1], isNamesake);
    const [edited] = old && !take(result, old, isSame).length ? take(result, old, isNamesake) : [];
    if (edited) arrival[1] = merged(old, arrival[1], edited);
  }
  for (const item of going) take(result, item, isSameItem);
  for (const [at, item] of coming) result.splice(at, 0, item);
  return result;
}
