// What a sheet can be given: the game's powers, gear and stock NPCs, with those of the house rules over them.
import { everyPage } from "../api.js";
import { title } from "../words.js";

/** @typedef {import("../api.js").Client} Client */
/** @typedef {{id: string, name: string, from?: Wire.Supplement}} Entry `from` is set for one that a supplement gives. */
/** @typedef {Omit<Wire.PowerDocument, "name"> & Entry} Power */
/** @typedef {{system: Wire.System, powers: Power[], weapons: Entry[], armor: Entry[], stock: Entry[]}} Catalogue */

/**
 * @param {Client} client
 * @param {Wire.System} system
 * @param {Wire.Supplement[]} supplements
 * @returns {Promise<Catalogue>}
 */
export async function catalogueOf(client, system, supplements) {
  /**
   * @param {object[]} own
   * @param {"powers" | "weapons" | "armor" | "stock"} part
   * @returns {any[]}
   */
  function merged(own, part) {
    const all = /** @type {Entry[]} */ ([...own, ...supplements.flatMap((from) => (from[part] ?? []).map((entry) => ({ ...entry, from })))]);
    return [...new Map(all.map((entry) => [entry.id, { ...entry, name: entry.name || title(entry.id) }])).values()];
  }
  const powers = await gamePowers(client, system.id);
  return { system, powers: merged(powers, "powers"), weapons: merged(system.weapons, "weapons"), armor: merged(system.armor, "armor"), stock: merged(system.stock, "stock") };
}

/**
 * @param {Client} client
 * @param {string} system
 */
export const gamePowers = async (client, system) => (await client.get("/v1/systems/{system}/powers", { params: { system } })).items;

/**
 * The account's stored supplements.
 * @param {Client} client
 * @param {string} system
 */
export const storedSupplements = (client, system) => everyPage((cursor) => client.get("/v1/supplements", { params: { system, cursor } }));

/**
 * Powers for a menu, under the trait that each needs first.
 * @param {(Wire.PowerDocument & {from?: Wire.Supplement})[]} powers
 * @returns {Pickable[]}
 */
export function powerChoices(powers) {
  return powers.map((power) => {
    const [trait, dots] = Object.entries(power.needs ?? {}).sort(([a], [b]) => Number(b === power.discipline) - Number(a === power.discipline))[0] ?? ["other", 0];
    const group = power.from ? `House rules: ${power.from.name || "this fight’s"}` : title(trait);
    return { value: power, label: `${power.name || title(power.id)}${dots ? ` ${"●".repeat(dots)}` : ""}`, group, dots };
  }).sort((a, b) => a.group.localeCompare(b.group) || a.dots - b.dots);
}

/**
 * The game's powers that a sheet has by its dots alone.
 * @param {Catalogue} catalogue
 * @param {Sheet} sheet
 */
export function powersByDots({ system, powers }, { traits = {}, kind = "", powers: listed = [] }) {
  return system.lists_powers ? [] : powers.filter(({ id, from, needs = {}, kinds }) =>
    !from && !listed.includes(id) && Object.keys(needs).length > 0 && (!kinds || kinds.includes(kind)) && Object.entries(needs).every(([trait, dots]) => traits[trait] >= dots));
}
