// Draws an action's fields from its entry in the legal-actions list.
import { fill, h } from "../dom.js";
import { costOf } from "../words.js";
import { field, number, pick, several } from "./controls.js";
import { schemaControl } from "./schema.js";

/**
 * @param {Wire.Param[]} params
 * @param {Record<string, Wire.Schema>} properties The action's schema, for values that the list cannot spell out.
 * @param {Names} names
 * @returns {Field[]}
 */
export function paramFields(params, properties, names) {
  // The choices of these two say all that their descriptions do.
  const about = (/** @type {Wire.Param} */ param) => (["target", "weapon"].includes(param.name) ? { ...param, description: "" } : param);
  return params.filter(leavesAChoice).map((param) => field(about(param), paramControl(param, properties[param.name] ?? {}, names)));
}

/**
 * An optional number that can only be 0 is a budget with nothing in it.
 * @param {Wire.Param} param
 */
const leavesAChoice = (param) => param.required || param.min !== 0 || param.max !== 0;

/** @param {Wire.Choice} choice */
const priced = (choice) => (choice.cost ? { ...choice, label: `${choice.label} (${costOf(choice.cost)})` } : choice);

/**
 * @param {Wire.Param} param
 * @param {Wire.Schema} schema
 * @param {Names} names
 * @returns {Control}
 */
function paramControl({ name, label, type, required, choices, items, min, max, default: usual }, schema, names) {
  if (choices.length === 0 && (type === "integer" || type === "number")) return number({ min, max, whole: type === "integer", required, usual });
  const sort = schema.items?.["x-names"];
  if (sort === "trait") return schemaControl(name, schema, required, names);
  if (items?.length && (sort === "power" || (sort === "combatant" && !required))) return several(items.map(priced));
  /** @type {Names} */
  const listed = (other) => (items?.length ? { choices: items } : names(other));
  if (choices.length === 0) return schemaControl(name, schema, required, listed);
  if (type !== "array" && type !== "object") return pick(choices.map(priced), required, usual);

  // For a list or an object the choices are only suggestions.
  const own = schemaControl(name, schema, true, listed);
  const suggested = pick([...choices.map(priced), { value: own, label: "Something else…" }], required, usual);
  suggested.element.setAttribute("aria-label", label);
  const below = h("div");
  suggested.element.addEventListener("input", () => fill(below, suggested.value() === own && own.element));
  return {
    element: h("div", { class: "list", role: "group" }, suggested.element, below),
    value: () => (suggested.value() === own ? own.value() : suggested.value()),
  };
}
