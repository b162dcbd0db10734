// Traits as dots, grouped as on a character sheet.
import { h, newId } from "../dom.js";
import { changed, number } from "../forms/controls.js";
import { title } from "../words.js";
import { pips } from "./tracks.js";

/** The types of trait, in a sheet's order. Any other that a system has comes after them. */
const headings = new Map([["attribute", "Attributes"], ["skill", "Skills"], ["discipline", "Disciplines"], ["merit", "Merits"], ["advantage", "Advantages"]]);
const categories = ["physical", "social", "mental"];

/** How many dots a sheet prints beside a trait. A higher rating shows as its number. */
const printed = 5;

/**
 * A system's traits by type, and within a type by category.
 * @param {Wire.Trait[]} traits
 */
export function traitGroups(traits) {
  return [...new Set([...headings.keys(), ...traits.map((trait) => trait.type)])].flatMap((type) => {
    const members = traits.filter((trait) => trait.type === type).sort((a, b) => categories.indexOf(a.category ?? "") - categories.indexOf(b.category ?? ""));
    return members.length > 0 ? { type, heading: headings.get(type) ?? title(type), traits: members } : [];
  });
}

/**
 * Every trait for a menu, under its type.
 * @param {Wire.System} system
 * @returns {Pickable[]}
 */
export const traitChoices = (system) => traitGroups(system.traits).flatMap(({ heading, traits }) => traits.map(({ name }) => ({ value: name, label: title(name), group: heading })));

/**
 * Sets rows in columns: one for each category, or as many as fit where there are none.
 * @param {Wire.Trait[]} traits
 * @param {(trait: Wire.Trait) => HTMLElement} row
 */
export function traitColumns(traits, row) {
  const present = categories.filter((category) => traits.some((trait) => trait.category === category));
  if (present.length < 2 || traits.length <= categories.length) return h("div", { class: "traits" }, traits.map(row));
  return h("div", { class: "traits" }, [...present, undefined].map((category) => {
    const members = traits.filter((trait) => trait.category === category);
    return members.length > 0 && h("div", {}, h("small", {}, title(category ?? "other")), members.map(row));
  }));
}

/**
 * @param {string} name
 * @param {number} rating
 */
export const shownTrait = (name, rating) => h("div", { class: "trait" }, h("span", {}, title(name)), rating > printed ? h("b", {}, rating) : pips(rating, printed));

/**
 * A rating that is set by a tap on its dots, or typed. The number is what keyboards and screen readers use.
 * @param {{name: string, min?: number, max: number}} trait
 * @param {number} rating
 * @returns {Field}
 */
export function traitField({ name, min = 0, max }, rating) {
  const { element: input, value } = number({ min, max, required: true, value: rating });
  input.id = newId();
  const dots = Array.from({ length: Math.min(printed, max) }, (_, i) => h("span", { "data-dot": i + 1, onclick: () => set(i + 1) }));
  const draw = () => dots.forEach((dot, i) => dot.classList.toggle("full", i < input.valueAsNumber));
  /** @param {number} dot A tap on the last full one empties it, as an eraser would. */
  function set(dot) {
    input.valueAsNumber = Math.max(min, dot === input.valueAsNumber ? dot - 1 : dot);
    changed(input);
  }
  input.addEventListener("input", draw);
  draw();
  const element = h("div", { class: "trait", "data-name": name }, h("label", { for: input.id }, title(name)), h("span", { class: "dots", "aria-hidden": "true" }, dots), input);
  return { name, required: true, element, value };
}
