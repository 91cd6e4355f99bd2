/** Shows dice as they fell. */

import { element } from "../shared/dom.js";

/** @import { RolledDie } from "./dice.js" */

/**
 * A box for each face. A die that exploded has a "!", and one that doesn't count is struck out.
 * @param {RolledDie[]} dice
 * @param {Say} say
 */
export function diceFaces(dice, say) {
  const boxes = dice.flatMap(({ die, faces, kept }) =>
    faces.map((face, at) => {
      const hasExploded = at < faces.length - 1 && face === Number(die.slice(1));
      const shown = die === "dF" ? ["−", "0", "+"][face + 1] : `${face}${hasExploded ? "!" : ""}`;
      const note = element("span", { class: "rb-unseen" }, kept ? ", " : ` (${say("dropped")}), `);
      return element("span", { class: "rb-die", title: die, "data-dropped": !kept }, shown, note);
    }),
  );
  return element("span", { class: "rb-dice" }, ...boxes);
}
