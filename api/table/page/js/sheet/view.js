// A sheet to read: a combatant's, or a character's between fights.
import { h } from "../dom.js";
import { costOf, inWords, prose, signed, title, words } from "../words.js";
import { powersByDots } from "./catalogue.js";
import { boxes, pips, tracksOf } from "./tracks.js";
import { shownTrait, traitColumns, traitGroups } from "./traits.js";

/** @typedef {import("./catalogue.js").Catalogue} Catalogue */

/**
 * @param {string} name
 * @param {...Child} value
 */
export const row = (name, ...value) => h("div", { "data-row": name }, h("dt", {}, title(name)), h("dd", {}, value));

/**
 * Health, any second track that a system adds, and resources.
 * @param {Wire.System} system
 * @param {Wire.FullCombatant | Wire.Character} c
 */
export function vitals(system, c) {
  const most = /** @type {Record<string, number>} */ (c.resource_max);
  return [
    tracksOf(c).map(([name, { track, penalty }]) =>
      row(name, boxes(track, system), penalty < 0 && h("span", { class: "penalty", title: `Penalty from ${words(name)}` }, signed(penalty)))),
    Object.entries(c.resources).map(([name, held]) => row(name, pips(held, most[name]))),
  ];
}

/**
 * @param {Catalogue} catalogue
 * @param {Wire.FullCombatant | Wire.Character} c
 */
export function sheetView(catalogue, c) {
  const { system } = catalogue;
  /** @param {Wire.Trait} trait */
  const rating = (trait) => c.traits[trait.name] ?? trait.default;
  const listed = (c.powers ?? []).map((id) => catalogue.powers.find((power) => power.id === id) ?? { id, name: title(id) });
  const powers = [...listed, ...powersByDots(catalogue, c)];
  const weapons = c.weapons.map((w) => [w.name, [w.ready ? "in hand" : w.dropped ? "dropped" : "carried", w.ammo !== null && `${w.ammo} loaded`].filter(Boolean)]);
  const states = [c.kind, c.clan, c.status !== "active" && c.status, ...c.conditions.map((condition) => condition.name)];
  return [
    h("ul", { class: "tags" }, states.map((state) => state && h("li", { class: "tag" }, title(state)))),
    h("dl", { class: "vitals" }, vitals(system, c)),
    traitGroups(system.traits).map(({ type, heading, traits }) => {
      const shown = traits.filter((trait) => type === "attribute" || c.traits[trait.name] > 0);
      return shown.length > 0 && [h("h2", { class: "part" }, heading), traitColumns(shown, (trait) => shownTrait(trait.name, rating(trait)))];
    }),
    figures("House traits", Object.entries({ ...c.merits, ...c.custom_traits })),
    figures("Pools", Object.entries(c.pools)),
    powers.length > 0 && [h("h2", { class: "part" }, "Powers"), h("ul", { class: "powers" }, powers.map((power) => h("li", {}, powerLine(power))))],
    figures("Gear", c.armor ? [...weapons, [c.armor.name, "worn"]] : weapons),
    derived(c),
    c.notes && [h("h2", { class: "part" }, "Notes"), h("p", { class: "summary" }, c.notes)],
  ];
}

/**
 * Those at 0 are mostly counters that a round has not yet touched.
 * @param {{derived: Record<string, number>}} c
 */
export const derived = (c) => figures("Derived", Object.entries(c.derived).filter(([, value]) => value !== 0));

/** @param {Pick<import("./catalogue.js").Power, "name" | "text" | "cost" | "use">} power */
export const powerLine = ({ name, text, cost, use }) =>
  h("div", { class: "power" }, h("b", {}, name), " ", (cost || use) && h("span", { class: "tag" }, use === "passive" ? "always on" : costOf(cost)), text && h("small", {}, prose(text)));

/**
 * @param {string} heading
 * @param {unknown[][]} entries
 */
function figures(heading, entries) {
  const rows = entries.filter(([, value]) => inWords(value)).map(([name, value]) => row(String(name), inWords(value)));
  return rows.length > 0 && [h("h2", { class: "part" }, heading), h("dl", { class: "figures" }, rows)];
}
