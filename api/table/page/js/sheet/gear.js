// The editor's lists of powers, weapons and armor.
import { h } from "../dom.js";
import { checkbox, field, menu, number } from "../forms/controls.js";
import { addingMenu, rows } from "../forms/lists.js";
import { title } from "../words.js";
import { powerChoices, powersByDots } from "./catalogue.js";
import { powerLine } from "./view.js";

/** @typedef {import("./catalogue.js").Catalogue} Catalogue */
/** @typedef {import("./catalogue.js").Entry} Entry */

/**
 * @param {Catalogue} catalogue
 * @param {Sheet} sheet
 * @param {(needs: Record<string, number>[]) => void} onChange It is told the dots that each power needs, of those added in this form.
 */
export function powersField(catalogue, sheet, onChange) {
  /** @type {Set<import("./catalogue.js").Power>} */
  const added = new Set();
  const tell = () => onChange([...added].map((power) => power.needs ?? {}));
  const { system, powers } = catalogue;
  const offered = powers.filter((power) => system.lists_powers || power.from);
  /** @param {string} id */
  function add(id) {
    const power = powers.find((known) => known.id === id) ?? { id, name: title(id) };
    list.add({ element: powerLine(power), value: () => id, removed: () => added.delete(power) && tell() }, power.name);
  }
  /** @param {import("./catalogue.js").Power} power */
  function pick(power) {
    if (list.value().includes(power.id)) return;
    add(power.id);
    added.add(power);
    tell();
  }
  const list = rows(() => offered.length > 0 && addingMenu("Add a power", powerChoices(offered), pick));
  sheet.powers?.forEach(add);
  const given = powersByDots(catalogue, sheet).map((power) => power.name).join(", ");
  const byDots = `Dots give the game’s own powers${given ? `: now ${given}` : ""}. Only house powers are listed.`;
  return field({ name: "powers", description: system.lists_powers ? "Adding one also fills in the dots that it needs." : byDots }, list);
}

/**
 * @param {Catalogue} catalogue
 * @param {Sheet} sheet
 */
export function weaponsField({ weapons }, sheet) {
  /** @param {Entry} entry */
  function pick({ id, name }) {
    const taken = /** @type {Entry[]} */ (list.value()).map((weapon) => weapon.id);
    let free = id;
    for (let n = 2; taken.includes(free); n++) free = `${id}_${n}`;
    list.add({ element: h("b", {}, name), value: () => ({ id: free, base: id }) }, name);
  }
  const list = rows(() => addingMenu("Add a weapon", weapons.map((entry) => ({ value: entry, label: entry.name })), pick));
  for (const weapon of sheet.weapons ?? []) list.add(carried(weapon), weapon.name);
  return field({ name: "weapons" }, list);
}

/**
 * A weapon that the sheet has already. It keeps its own numbers.
 * @param {Wire.Weapon} weapon
 * @returns {Control}
 */
function carried({ ready, ammo, dropped, jammed, ...rest }) {
  const inHand = checkbox("In hand", ready);
  inHand.input.setAttribute("aria-label", `${rest.name} in hand`);
  const loaded = number({ min: 0, value: ammo });
  loaded.element.setAttribute("aria-label", `Rounds in ${rest.name}`);
  return {
    element: h("div", { class: "weapon" }, h("b", {}, rest.name), (dropped || jammed) && h("span", { class: "tag warn" }, dropped ? "Dropped" : "Jammed"), ammo !== null && loaded.element, inHand.element),
    // What is left out stays as play has it, which may be newer than this form.
    value: () => ({
      ...rest,
      ...(inHand.value() !== ready && { ready: inHand.value(), dropped: false }),
      ...(ammo !== null && loaded.value() !== ammo && { ammo: loaded.value() }),
    }),
  };
}

/**
 * @param {Catalogue} catalogue
 * @param {Sheet} sheet
 */
export function armorField({ armor }, { armor: worn }) {
  const others = armor.filter(({ id }) => id !== worn?.id).map(({ id, name }) => ({ value: id, label: name }));
  const choices = [...(worn ? [{ value: worn.id, label: worn.name }] : []), { value: undefined, label: "None" }, ...others];
  return field({ name: "armor" }, menu(choices));
}
