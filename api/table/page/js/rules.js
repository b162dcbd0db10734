// The fields that say which rules a fight is played by: its options and its supplements.
import { field, group, several } from "./forms/controls.js";
import { schemaFields } from "./forms/schema.js";

/**
 * @param {Wire.System} system
 * @param {Record<string, unknown>} usual What each option is if it is left alone.
 * @param {object} [set] Values that were given in an earlier drawing of the field.
 */
export function optionsField(system, usual, set = {}) {
  const schemas = Object.entries(/** @type {Record<string, Wire.Schema>} */ (system.options));
  const properties = Object.fromEntries(schemas.map(([name, schema]) => [name, { ...schema, default: { ...usual, ...set }[name] }]));
  const { element, value } = group(schemaFields({ properties }, () => undefined));
  return field({ name: "options" }, { element, value: () => ({ ...set, .../** @type {object} */ (value()) }) });
}

/**
 * Its value is the supplements themselves, in a list that may be empty.
 * @param {Wire.Supplement[]} supplements
 * @param {Wire.Supplement[]} picked
 */
export function supplementsField(supplements, picked) {
  const { element, value } = several(supplements.map((s) => ({ value: s, label: s.name || "This fight’s own" })), picked);
  const made = field({ name: "supplements", label: "House rules" }, { element, value });
  made.element.hidden = supplements.length === 0;
  return { ...made, value: () => /** @type {Wire.Supplement[]} */ (value() ?? []) };
}
