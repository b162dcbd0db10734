// The form for any sheet: a new one, a combatant's or a character's.
import { h } from "../dom.js";
import { changed, chips, choicesOf, field, flag, group, menu, number, text, valuesOf } from "../forms/controls.js";
import { grid, section } from "../forms/form.js";
import { addingMenu, list } from "../forms/lists.js";
import { difference } from "../merge-patch.js";
import { title } from "../words.js";
import { armorField, powersField, weaponsField } from "./gear.js";
import { tracksOf } from "./tracks.js";
import { traitColumns, traitField, traitGroups } from "./traits.js";

/** @typedef {import("./catalogue.js").Catalogue} Catalogue */

/**
 * @param {Catalogue} catalogue
 * @param {Sheet} sheet Empty for a new one.
 * @param {Field[]} [more] The caller's own fields, which go beside the name.
 */
export function sheetEditor(catalogue, sheet, more = []) {
  const { system } = catalogue;
  const { properties = {} } = /** @type {Wire.Schema} */ (system.combatant_schema);
  const head = [
    field({ name: "name" }, text({ required: true, value: sheet.name })),
    ...more,
    // A new sheet has no kind until one is picked, since the game's default may be a vampire.
    field({ name: "kind" }, chips(choicesOf(system.kinds), system.kinds.indexOf(sheet.kind ?? ""))),
  ];
  const state = stateFields(system, sheet);
  const traits = traitsField(system, sheet);
  const gear = [powersField(catalogue, sheet, traits.meet), weaponsField(catalogue, sheet), armorField(catalogue, sheet)];
  const pools = namedNumbers("pools", sheet.pools ?? {}, properties.pools?.propertyNames?.enum ?? [], 3, "For a quick NPC: dice in place of traits.");
  const rare = [
    namedNumbers("overrides", /** @type {Record<string, number>} */ (sheet.overrides ?? {}), system.overrides, 0, "Totals in place of those that the traits give."),
    houseTraits(sheet.custom_traits ?? {}),
    field({ name: "clan" }, text({ value: sheet.clan })),
    field({ name: "tags", description: "With commas between them." }, commaList(sheet.tags)),
    field({ name: "notes" }, text({ most: properties.notes?.maxLength, value: sheet.notes })),
  ];
  const values = () => valuesOf([...head, ...state, traits, ...gear, pools, ...rare]);
  const before = values();
  return {
    element: h("div", { class: "editor" },
      grid(head),
      state.length > 0 && section("Wounds and resources", true, grid(state)),
      traits.element,
      section("Powers and gear", true, grid(gear)),
      section("Dice pools", Object.keys(sheet.pools ?? {}).length > 0, grid([pools])),
      section("Overrides, house traits and notes", false, grid(rare))),
    /** Only what was changed, as a merge patch, since play goes on while the sheet is open. */
    changes: () => difference(before, values()),
  };
}

/**
 * @param {Wire.System} system
 * @param {Sheet} sheet
 */
function stateFields(system, sheet) {
  const most = /** @type {Record<string, number>} */ (sheet.resource_max ?? {});
  const tracks = tracksOf(sheet).map(([name, { damage, max }]) => {
    const marked = group(system.damage_types.toReversed().map((type) => field(type, number({ min: 0, required: true, value: damage[type.name] ?? 0 }))));
    marked.element.dataset.name = "damage";
    return field({ name, label: `${title(name)}: marked boxes, of ${max}` }, { element: marked.element, value: () => ({ damage: marked.value() }) });
  });
  const resources = Object.entries(sheet.resources ?? {}).map(([name, held]) =>
    field({ name, label: `${title(name)} now`, description: `Of ${most[name]}.` }, number({ min: 0, required: true, value: held })));
  return resources.length > 0 ? [...tracks, field({ name: "resources" }, group(resources))] : tracks;
}

/**
 * Every trait of the system, each once.
 * @param {Wire.System} system
 * @param {Sheet} sheet
 */
function traitsField(system, { traits: given = {}, pools = {} }) {
  const fields = new Map(system.traits.map((trait) => [trait.name, traitField(trait, given[trait.name] ?? trait.default)]));
  const parts = traitGroups(system.traits).map(({ type, heading, traits }) => {
    const usual = ["attribute", "skill"].includes(type) && Object.keys(pools).length === 0;
    return section(heading, usual || traits.some(({ name }) => given[name] > 0), traitColumns(traits, ({ name }) => /** @type {Field} */ (fields.get(name)).element));
  });
  /** @type {Map<string, {from: number, to: number}>} The dots that were filled in for a power. */
  const raised = new Map();
  return {
    name: "traits",
    required: true,
    element: h("div", { "data-name": "traits", "data-label": "" }, parts),
    value: () => valuesOf([...fields.values()]),
    /**
     * Fills in the dots that some powers need, and takes back those of a power that has gone, unless they were set by hand since.
     * @param {Record<string, number>[]} needs
     */
    meet(needs) {
      for (const name of new Set([...raised.keys(), ...needs.flatMap(Object.keys)])) {
        const input = fields.get(name)?.element.querySelector("input");
        if (!input) continue;
        const earlier = raised.get(name);
        const from = earlier?.to === input.valueAsNumber ? earlier.from : input.valueAsNumber;
        input.valueAsNumber = Math.max(from, ...needs.map((dots) => dots[name] ?? 0));
        raised.set(name, { from, to: input.valueAsNumber });
        input.closest("details")?.setAttribute("open", "");
        changed(input);
      }
    },
  };
}

/**
 * Optional numbers by name. A name that has a field leaves the menu, so none is given twice.
 * @param {string} name
 * @param {Record<string, number>} given
 * @param {string[]} keys
 * @param {number} first How many of the keys have a field from the start.
 * @param {string} description
 */
function namedNumbers(name, given, keys, first, description) {
  /** @param {string} key */
  const numberField = (key) => field({ name: key }, number({ min: 0, value: given[key] }));
  const fields = keys.filter((key, i) => i < first || key in given).map(numberField);
  const { element, value } = group(fields);
  const adder = addingMenu(`Add to ${name}`, choicesOf(keys), (key) => {
    fields.push(numberField(key));
    element.append(fields[fields.length - 1].element);
    element.lastElementChild?.querySelector("input")?.focus();
    closeTaken();
  });
  const closeTaken = () => keys.forEach((key, i) => (adder.options[i + 1].disabled = fields.some((f) => f.name === key)));
  closeTaken();
  return field({ name, description }, { element: h("div", { class: "list", role: "group" }, element, adder), value });
}

/** @param {Record<string, number>} given */
function houseTraits(given) {
  const entries = Object.entries(given);
  const rows = list("house trait", () => {
    const [name, dots] = entries.shift() ?? [];
    return group([field({ name: "trait" }, text({ required: true, value: name })), field({ name: "dots" }, number({ min: 0, required: true, value: dots }))]);
  }, { start: entries.length });
  function value() {
    const all = /** @type {{trait: string, dots: number}[]} */ (rows.value() ?? []);
    const twice = all.find(({ trait }, i) => all.findIndex((other) => other.trait === trait) !== i);
    if (twice) throw new Error(`The house trait “${twice.trait}” is there twice.`);
    return Object.fromEntries(all.map(({ trait, dots }) => [trait, dots]));
  }
  return field({ name: "custom_traits", label: "House traits" }, { element: rows.element, value });
}

/**
 * @param {string[]} [items]
 * @returns {Control}
 */
function commaList(items = []) {
  const { element, value } = text({ most: 500, value: items.join(", ") });
  return { element, value: () => String(value() ?? "").split(",").map((item) => item.trim()).filter(Boolean) };
}

/**
 * Whom someone fights for, and whether a player runs them.
 * @param {Sheet} sheet
 * @param {string[]} sides Those to suggest.
 */
export const seatFields = (sheet, sides) => [
  field({ name: "side", description: sheet.side ? undefined : "A side of their own, if left out." }, text({ value: sheet.side, hints: choicesOf(sides) })),
  field({ name: "player", label: "A player’s character", description: "The players see this sheet." }, flag(sheet.player ?? false)),
];

/** @param {number} [count] */
export const countField = (count = 1) => field({ name: "count", label: "How many" }, number({ min: 1, max: 200, required: true, value: count }));

/**
 * @param {Wire.System} system
 * @param {string} status
 */
export function statusField(system, status) {
  const all = /** @type {Wire.Schema} */ (system.combatant_schema).properties?.status?.enum ?? [];
  return field({ name: "status" }, menu(choicesOf(all), all.indexOf(status)));
}
