// Dice and the terms of a pool. Which faces succeed is a rule, so none is marked: the roll says how many did.
import { h } from "../dom.js";
import { signed, words } from "../words.js";

/** @typedef {{hunger?: number, difficulty?: number, chance?: boolean}} Look */

/**
 * @param {number} face
 * @param {boolean} hunger
 */
export const die = (face, hunger) => h("span", { class: hunger ? "die hunger" : "die" }, face);

/**
 * Hunger dice are the last of a roll.
 * @param {number} position
 * @param {number[]} faces
 * @param {Look} look
 */
export const isHunger = (position, faces, { hunger = 0 }) => position >= faces.length - hunger;

/**
 * @param {number[]} faces
 * @param {Look} look
 */
export function dice(faces, look) {
  const label = faces.map((face, i) => (isHunger(i, faces, look) ? `${face} (Hunger)` : face)).join(", ");
  return h("span", { class: "dice", role: "img", "aria-label": label }, faces.map((face, i) => die(face, isHunger(i, faces, look))));
}

/**
 * How a pool was made up, as in "dexterity 3, firearms +2, armor −1 = 4".
 * @param {Look & {pool: number, terms: Wire.Term[], bonus?: Wire.Term[]}} roll
 */
export function terms({ pool, terms: parts, bonus, difficulty, chance }) {
  const sum = (bonus ?? parts).map(({ label, dice: n, assumed }) => h("span", {}, `${words(label)}${assumed ? " (assumed)" : ""} `, h("b", {}, signed(n))));
  return h("p", { class: "terms" },
    sum,
    !bonus && sum.length > 0 && h("span", {}, "= pool ", h("b", {}, pool)),
    chance && h("span", {}, "a chance die"),
    difficulty !== undefined && h("span", {}, "difficulty ", h("b", {}, difficulty)));
}
