// Dice, marked as the server says they counted, and the terms of a pool.
import { h } from "../dom.js";
import { signed, words } from "../words.js";

/** @typedef {{hunger?: number, marks?: Wire.Roll["marks"], difficulty?: number, chance?: boolean}} Look */

/** Each mark's words. The style sheet gives each a shape or a sign too, so that none rests on colour. */
const markWords = { succeeded: "success", doubled: "counts twice", cancelled: "cancelled", cancelling: "counts against", exploded: "adds a die", added: "added" };

/**
 * @param {Wire.System} system
 * @param {number[]} faces
 * @param {number} position
 * @param {Look} look
 */
export function die(system, faces, position, { hunger = 0, marks = {} }) {
  const face = faces[position];
  const name = system.dice.faces.find(({ value }) => value === face)?.label ?? String(face);
  // Hunger dice are the last of a roll.
  const isHunger = position >= faces.length - hunger;
  const own = /** @type {(keyof typeof markWords)[]} */ (Object.keys(markWords)).filter((mark) => marks[mark]?.includes(position));
  const notes = [...(isHunger ? ["Hunger"] : []), ...own.map((mark) => markWords[mark])];
  const classes = ["die", name !== String(face) && "token", isHunger && "hunger", ...own].filter(Boolean).join(" ");
  return h("span", { class: classes, title: notes.length > 0 ? `${name} (${notes.join(", ")})` : name }, h("span", {}, name));
}

/**
 * @param {Wire.System} system
 * @param {number[]} faces
 * @param {Look & {automatic?: number}} look
 */
export function dice(system, faces, look) {
  const all = faces.map((_, i) => die(system, faces, i, look));
  const automatic = look.automatic ? `+${look.automatic} automatic` : "";
  const label = [...all.map((one) => one.title), automatic].filter(Boolean).join(", ");
  return h("span", { class: "dice", role: "img", "aria-label": label }, all, automatic && h("span", { class: "tag automatic" }, automatic));
}

/**
 * How a pool was made up, as in "dexterity 3, firearms +2, armor −1 = 4".
 * @param {Look & {pool: number, terms: Wire.Term[], bonus?: Wire.Term[], difficulty_terms?: Wire.Roll["difficulty_terms"]}} roll
 */
export function terms({ pool, terms: parts, bonus, difficulty, difficulty_terms: reasons = [], chance }) {
  const sum = (bonus ?? parts).map(({ label, dice: n, assumed }) => h("span", {}, `${words(label)}${assumed ? " (assumed)" : ""} `, h("b", {}, signed(n))));
  const why = reasons.length > 1 && ` (${reasons.map((term, i) => `${words(term.label)} ${i > 0 ? signed(term.difficulty) : term.difficulty}`).join(", ")})`;
  return h("p", { class: "terms" },
    sum,
    !bonus && sum.length > 0 && h("span", {}, "= pool ", h("b", {}, pool)),
    chance && h("span", {}, "a chance die"),
    difficulty !== undefined && h("span", {}, "difficulty ", h("b", {}, difficulty), why));
}
