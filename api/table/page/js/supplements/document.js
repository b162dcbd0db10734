// Edits a JSON document: its values in fields, or all of it as text.
import { basePath } from "../api.js";
import { button, fill, h } from "../dom.js";
import { choicesOf, field, flag, menu, valuesOf } from "../forms/controls.js";
import { addingMenu, rows } from "../forms/lists.js";

/** @typedef {Record<string, Wire.Schema>} Schemas Those of the OpenAPI document, which say what each part of a power may hold. */

/** @returns {Promise<Schemas>} */
export const readSchemas = async () => (await (await fetch(`${basePath}/openapi.json`)).json()).components.schemas;

/**
 * A schema with its reference followed. Of several forms it is the one that the value has, or else the first.
 * @param {Schemas} schemas
 * @param {Wire.Schema | boolean | undefined} schema
 * @param {unknown} [value]
 * @returns {Wire.Schema}
 */
function resolve(schemas, schema, value) {
  if (typeof schema !== "object") return {};
  const { $ref, anyOf, ...own } = schema;
  if ($ref) return { ...resolve(schemas, schemas[$ref.slice($ref.lastIndexOf("/") + 1)], value), ...own };
  const forms = anyOf?.map((form) => resolve(schemas, form, value)) ?? [];
  return { ...forms.find(({ type }) => type === (Array.isArray(value) ? "array" : typeof value)) ?? forms[0], ...own };
}

/**
 * What a part holds when it has just been added.
 * @param {Wire.Schema} schema
 */
const blank = ({ type, enum: names }) => names?.[0] ?? { boolean: true, array: [], object: {} }[String(type)] ?? "";

/**
 * A field for each value that the document has, so that a refusal is shown at the one that it is about.
 * @param {Schemas} schemas
 * @param {Wire.Schema} schema
 * @param {unknown} value
 * @returns {Control}
 */
function valueControl(schemas, schema, value) {
  if (typeof value === "boolean") return flag(value);
  if (Array.isArray(value)) return listControl(schemas, schema, value);
  if (typeof value === "object" && value !== null) return objectControl(schemas, schema, value);
  const start = String(value ?? "");
  if (schema.enum?.includes(start)) return menu([...choicesOf(schema.enum), { value: undefined, label: "Not set" }], schema.enum.indexOf(start));
  const element = start.length > 16 && start.includes(" ") ? h("textarea", { rows: 2 }, start) : h("input", { type: "text", value: start, autocomplete: "off", autocapitalize: "off" });
  // An amount is a whole number or an expression, and may be changed from one to the other.
  const read = (/** @type {string} */ typed) => (/^-?\d+$/.test(typed) ? Number(typed) : typed || undefined);
  return { element, value: () => (start && element.value === start ? value : read(element.value.trim())) };
}

/**
 * @param {Schemas} schemas
 * @param {Wire.Schema} schema
 * @param {unknown[]} items
 */
function listControl(schemas, schema, items) {
  /** @param {unknown} item */
  const add = (item) => list.add(valueControl(schemas, resolve(schemas, schema.items, item), item));
  const list = rows(() => button("Add", () => add(blank(resolve(schemas, schema.items))), { class: "small" }),
    (controls) => controls.forEach(({ element }, i) => element.setAttribute("aria-label", `No. ${i + 1}`)));
  items.forEach(add);
  return list;
}

/**
 * @param {Schemas} schemas
 * @param {Wire.Schema} schema
 * @param {object} value
 */
function objectControl(schemas, { properties = {}, additionalProperties }, value) {
  /** @type {Field[]} */
  const fields = [];
  const box = h("div", { class: "fields group" });
  const offered = Object.keys(properties);
  const adder = addingMenu("Add a part", choicesOf(offered), (name) => add([name, blank(resolve(schemas, properties[name]))]));
  /** @param {[string, unknown]} entry */
  function add([name, part]) {
    const schema = resolve(schemas, properties[name] ?? additionalProperties, part);
    const made = field({ name, description: schema.description }, valueControl(schemas, schema, part));
    fields.push(made);
    box.append(made.element);
    if (offered.includes(name)) adder.options[offered.indexOf(name) + 1].disabled = true;
  }
  // The plain values go first, so that a name and a text are not lost among the parts.
  Object.entries(value).sort(([, a], [, b]) => Number(typeof a === "object") - Number(typeof b === "object")).forEach(add);
  adder.hidden = fields.length >= offered.length;
  return { element: h("div", { class: "list", role: "group" }, box, adder), value: () => valuesOf(fields) };
}

/**
 * @param {string} label
 * @param {unknown} value
 * @returns {Control}
 */
export function jsonControl(label, value) {
  const source = JSON.stringify(value, null, 2);
  const element = h("textarea", { class: "json", rows: Math.min(24, source.split("\n").length + 1), spellcheck: "false", "aria-label": `${label} as JSON` }, source);
  function parsed() {
    try {
      return element.value.trim() ? JSON.parse(element.value) : undefined;
    } catch (error) {
      element.closest("details")?.setAttribute("open", "");
      element.focus();
      throw new Error(`${label} is not sound JSON: ${/** @type {Error} */ (error).message}`, { cause: error });
    }
  }
  return { element, value: parsed };
}

/**
 * @param {string} label
 * @param {object} start
 * @param {{schemas: Schemas, name: string}} type Its schema, by name.
 * @param {(task: () => Promise<unknown>) => unknown} run Shows why text cannot be turned back into fields.
 * @returns {Control}
 */
export function documentControl(label, start, { schemas, name }, run) {
  const inFields = (/** @type {unknown} */ value) => valueControl(schemas, schemas[name], value);
  let control = inFields(start);
  const slot = h("div", {}, control.element);
  const toggle = button("Edit as JSON", () => run(async () => {
    const toText = !control.element.matches(".json");
    control = toText ? jsonControl(label, control.value()) : inFields(control.value() ?? {});
    toggle.textContent = toText ? "Edit in fields" : "Edit as JSON";
    fill(slot, control.element);
  }), { class: "small" });
  return { element: h("div", { class: "document" }, slot, toggle), value: () => control.value() };
}
