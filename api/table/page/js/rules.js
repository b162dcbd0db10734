// The fields that say which rules a fight is played by: its options and its supplements.
import { choicesOf, field, flag, group, menu, number, several } from "./forms/controls.js";
import { difference } from "./merge-patch.js";

/**
 * Each option, showing the value that it has. Only those that are changed are sent.
 * @param {Wire.System} system
 * @param {Record<string, unknown>} usual What each option is if it is left alone.
 * @param {object} [set] Changes that were made in an earlier drawing of the field.
 */
export function optionsField(system, usual, set = {}) {
  const { element, value } = optionControl({ properties: /** @type {Record<string, Wire.Schema>} */ (system.options) }, { ...usual, ...set });
  return field({ name: "options" }, { element, value: () => difference(usual, /** @type {Record<string, unknown>} */ (value())) });
}

/**
 * @param {Wire.Schema} schema
 * @param {any} value
 * @returns {Control}
 */
function optionControl({ properties, enum: names, type, minimum: min, maximum: max }, value) {
  if (properties) return group(Object.entries(properties).map(([name, part]) => field({ name, description: part.description }, optionControl(part, value?.[name]))));
  if (names) return menu(choicesOf(names), names.indexOf(value));
  return type === "boolean" ? flag(value) : number({ min, max, required: true, value });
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
