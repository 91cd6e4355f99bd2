/** How far what was typed is from a name. */

/**
 * How many slips are forgiven in so many letters.
 * @param {string} typed
 */
export function slipsForgiven(typed) {
  return typed.length < 3 ? 0 : typed.length < 8 ? 1 : 2;
}

/**
 * The letters of a text as bits, several letters to a bit.
 * @param {string} text
 */
export function letterBits(text) {
  let bits = 0;
  for (let at = 0; at < text.length; at++) bits |= 1 << (text.charCodeAt(at) & 31);
  return bits;
}

/**
 * Each typed letter that a name lacks takes a slip, which rules out most names at no cost.
 * @param {number} typed
 * @param {number} name
 * @param {number} most
 */
export function lacksMoreThan(typed, name, most) {
  let lacking = typed & ~name;
  for (let slip = 0; slip < most; slip++) lacking &= lacking - 1;
  return lacking !== 0;
}

/**
 * How many letters are wrong, missing, extra or swapped with the next: Infinity if more than `most`.
 * @param {string} typed
 * @param {string} name
 * @param {number} most
 * @param {boolean} [isStart] Whether the name may go on after what was typed.
 * @returns {number}
 */
export function slips(typed, name, most, isStart = false, i = 0, j = 0) {
  while (i < typed.length && typed[i] === name[j]) {
    i++;
    j++;
  }
  const [left, unmet] = [typed.length - i, name.length - j];
  if (!left && (isStart || !unmet)) return 0;
  if (!most || left - unmet > most || (!isStart && unmet - left > most)) return Infinity;
  const isSwap = left > 1 && typed[i] === name[j + 1] && typed[i + 1] === name[j];
  return (
    1 +
    Math.min(
      left && unmet ? slips(typed, name, most - 1, isStart, i + 1, j + 1) : Infinity,
      left ? slips(typed, name, most - 1, isStart, i + 1, j) : Infinity,
      unmet ? slips(typed, name, most - 1, isStart, i, j + 1) : Infinity,
      isSwap ? slips(typed, name, most - 1, isStart, i + 2, j + 2) : Infinity,
    )
  );
}
